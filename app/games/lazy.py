"""NumPy, imported when it is first used.

It is a sixth of a worker's memory, and games that are played by hand never need it.
"""

from typing import TYPE_CHECKING, Any

__all__ = ["np"]


class _NumPy:
    def __getattr__(self, name: str) -> Any:
        import numpy

        return getattr(numpy, name)


if TYPE_CHECKING:
    import numpy as np
else:
    np = _NumPy()
