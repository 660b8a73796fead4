from dataclasses import replace
from pathlib import PurePosixPath

import pytest

from app.settings import Settings
from container.disks import is_temporary

CONTAINER = "600 500 0:50 / / rw,relatime master:1 - overlay overlay rw,lowerdir=/a\n"


@pytest.mark.parametrize(
    ("source", "place", "kind", "vanishes"),
    [
        ("/var/lib/docker/volumes/switch-or-stay_classes/_data", "/data", "ext4", False),
        ("/", "/data", "ext4", False),
        ("/home/ms\\040lee", "/data/classes", "xfs", False),
        (f"/var/lib/docker/volumes/{'ab' * 32}/_data", "/data", "ext4", True),
        ("/var/lib/kubelet/pods/1/volumes/kubernetes.io~empty-dir/data", "/data", "ext4", True),
        ("/", "/data", "tmpfs", True),
        ("/", "/database", "ext4", True),
    ],
)
def test_only_a_disk_that_someone_chose_outlives_the_container(source, place, kind, vanishes):
    mounts = f"{CONTAINER}601 600 8:1 {source} {place} rw - {kind} /dev/sda1 rw\n"
    assert is_temporary(PurePosixPath("/data/classes"), mounts) == vanishes


def test_a_teacher_is_warned_before_making_a_class(visitor, services):
    assert not visitor.open("/teach").has("#temporary-disk")
    services.settings = replace(services.settings, temporary_disk=True)
    assert visitor.open("/teach").has("#temporary-disk")


def test_nothing_is_lost_with_a_database_elsewhere():
    assert not Settings(temporary_disk=True, database_url="postgresql:///a").will_lose_classes
