"""One script for each figure in docs/performance.md. Run them as `python -m benchmarks.NAME`."""
