"""Refuse a pull that would fill the disk."""

import shutil

from rich.filesize import decimal

from harness.models.errors import ModelError
from sandbox.paths import data_dir


def require_free_space(size: float) -> None:
    free = shutil.disk_usage(data_dir()).free
    if free < size:
        raise ModelError(
            f"This pull needs {decimal(int(size))} for a while, and {data_dir()} has {decimal(free)} free. "
            "Free some space, or set XDG_DATA_HOME."
        )
