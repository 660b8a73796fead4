ARG BASE=python:3.13-slim-trixie

FROM ${BASE} AS build
RUN python3 -m venv /opt/switch-or-stay
ENV PATH=/opt/switch-or-stay/bin:$PATH PIP_NO_CACHE_DIR=1
WORKDIR /source
COPY requirements/image.txt .
RUN pip install --no-deps --only-binary :all: --requirement image.txt
COPY . .
RUN pip install --no-deps . && pip uninstall --yes pip setuptools && chmod -R a+rX container

FROM ${BASE}
RUN useradd --uid 10001 switch-or-stay && install -d -o switch-or-stay -m 700 /data
COPY --from=build /opt/switch-or-stay /opt/switch-or-stay
COPY --from=build /source/container /srv/container
WORKDIR /srv
# Caddy, or a hosting service's own proxy, always stands in front.
ENV PATH=/opt/switch-or-stay/bin:$PATH \
    SWITCH_OR_STAY_DATA_DIR=/data \
    SWITCH_OR_STAY_HOST=0.0.0.0 \
    SWITCH_OR_STAY_PORT=8000 \
    SWITCH_OR_STAY_PROXIES=1
USER 10001
VOLUME /data
EXPOSE 8000
HEALTHCHECK --interval=15s --timeout=10s --start-period=60s CMD ["python", "-m", "container.health"]
CMD ["python", "-m", "container.start"]
