# A server with HTTPS. Put the two settings in a file named .env, as docs/hosting.md shows.
name: switch-or-stay # So that the volumes are found again if this folder is renamed.

services:
  app:
    build:
      context: .
      pull: true # Or the base image of the first build would be used for ever.
    pull_policy: build
    restart: unless-stopped
    environment:
      SWITCH_OR_STAY_PUBLIC_URL: https://${DOMAIN:?Set it in .env to this server's domain name.}
      SWITCH_OR_STAY_TEACHER_PASSWORD: ${TEACHER_PASSWORD:?Set it in .env. Teachers need it to make a class.}
    volumes:
      - classes:/data

  caddy:
    image: caddy:2.11.2
    pull_policy: always
    restart: unless-stopped
    depends_on:
      app:
        condition: service_healthy
    environment:
      DOMAIN: ${DOMAIN}
    ports:
      - "80:80"
      - "443:443"
    volumes:
      - ./Caddyfile:/etc/caddy/Caddyfile:ro
      - certificates:/data

volumes:
  classes:
  certificates:
