"""What the Docker image runs. It is not part of the installed package."""
