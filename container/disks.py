"""Whether a folder will outlive its container."""

import re
from pathlib import PurePosixPath

_IN_MEMORY = {"tmpfs", "ramfs"}
# A volume with no name, and Kubernetes' emptyDir, are not given to the next container.
_MADE_FOR_ONE_CONTAINER = re.compile(r"/volumes/[0-9a-f]{64}\b|kubernetes\.io~empty-dir")


def is_temporary(folder: PurePosixPath, mountinfo: str) -> bool:
    """Judge by the mount that holds the folder, from the text of /proc/self/mountinfo."""
    mounts = {}
    for line in mountinfo.splitlines():
        _, _, _, source, place, *_ = line.split()
        kind = line.partition(" - ")[2].split()[0]
        mounts[PurePosixPath(place)] = source, kind
    for above in (folder, *folder.parents)[:-1]:  # Not /, which is the container's own disk.
        if above in mounts:
            source, kind = mounts[above]
            return kind in _IN_MEMORY or bool(_MADE_FOR_ONE_CONTAINER.search(source))
    return True
