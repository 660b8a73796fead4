"""What blueprints build their replies from: pages, regions, downloads, links and redirects."""
