"""The kept results of set-ups: for each machine of a project, only the latest image and files. Blocking."""

import fcntl
import hashlib
import json
import os
import secrets
import time
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from sandbox.container.images import list_images, release_image
from sandbox.container.spec import stored_specs
from sandbox.errors import SandboxError
from sandbox.lifecycle.manage import remove_sandbox
from sandbox.paths import state_dir
from sandbox.podman.host import PodmanHost
from sandbox.podman.service import PodmanService
from sandbox.results import SetupResult
from sandbox.setup import inputs
from sandbox.setup.recipe import Setup
from sandbox.workspace.files.tree import Tree
from sandbox.workspace.inbound.setup_files import SetupFiles

REPOSITORY = "localhost/codriver-setup"
LABEL = "codriver.setup"
"""Holds the image's folder, so that an image whose folder was deleted can be told from one in use."""
UNUSED_DAYS = 30
_VERSION = 1
_RECORD = "setup.json"
_FIELDS = {"version", "workspace", "key", "base", "packages", "with_packages", "result"}


@dataclass(frozen=True)
class CacheSlot:
    folder: Path

    @classmethod
    def of(cls, setup: Setup) -> "CacheSlot":
        whose = os.fsencode(f"{state_dir()}\0{setup.workspace}\0{setup.role}")
        return cls(state_dir() / "setups" / hashlib.sha256(whose).hexdigest()[:12])

    @property
    def sandbox_name(self) -> str:
        return f"setup-{self.folder.name}"

    @contextmanager
    def lock(self) -> Iterator[bool]:
        """Says whether it is ours. It does not wait."""
        self.folder.mkdir(mode=0o700, parents=True, exist_ok=True)
        with open(self.folder / "lock", "a") as file:
            try:
                fcntl.flock(file, fcntl.LOCK_EX | fcntl.LOCK_NB)
                is_ours = os.fstat(file.fileno()).st_nlink > 0  # or its last holder removed the slot
            except BlockingIOError:
                is_ours = False
            yield is_ours

    def find(self, setup: Setup, key: str) -> SetupResult | None:
        record = self._record()
        if record.get("key") != key:
            return None
        prepared = self._prepared(record["result"])
        if not _is_current(prepared, setup, record["base"]):
            return None
        with suppress(SandboxError, OSError), Tree(setup.workspace) as folder:
            rewritten = SetupFiles.load(prepared.place).rewritten
            if all(inputs.fingerprint(folder, path) == before for path, before in rewritten.items()):
                (self.folder / _RECORD).touch()
                return prepared
        return None

    def find_packages(self, setup: Setup) -> tuple[SetupResult, str] | None:
        """The image with only the packages, which outlasts a change of the rest, and its base's id."""
        record = self._record()
        if not (record.get("with_packages") and record["packages"] == list(setup.packages)):
            return None
        prepared = self._prepared(record["with_packages"])
        return (prepared, record["base"]) if _is_current(prepared, setup, record["base"]) else None

    def draft(self) -> SetupResult:
        prepared = self._prepared(secrets.token_hex(4))
        prepared.place.mkdir()
        return prepared

    def keep(
        self, setup: Setup, key: str, base: str, with_packages: SetupResult | None, result: SetupResult
    ) -> None:
        record = {
            "version": _VERSION,
            "workspace": str(setup.workspace),
            "key": key,
            "base": base,
            "packages": setup.packages,
            "with_packages": with_packages and with_packages.place.name,
            "result": result.place.name,
        }
        (draft := self.folder / "draft").write_text(json.dumps(record))
        draft.replace(self.folder / _RECORD)

    def tidy(self, host: PodmanHost, *, keep_current: bool) -> None:
        """Delete the folders of earlier and unfinished results. The lock must be ours."""
        if not (record := self._record() if keep_current else None):
            host.remove_folder(self.folder)
            return
        for place in self.folder.iterdir():
            if place.is_dir() and place.name not in (record["result"], record["with_packages"]):
                host.remove_folder(place)

    def is_wanted(self) -> bool:
        if not (workspace := self._record().get("workspace")):
            return False
        idle = time.time() - (self.folder / _RECORD).stat().st_mtime
        return os.path.isdir(workspace) and idle < UNUSED_DAYS * 86400

    def _prepared(self, result: str) -> SetupResult:
        return SetupResult(f"{REPOSITORY}:{self.folder.name}-{result}", self.folder / result)

    def _record(self) -> dict[str, Any]:
        """One that cannot be read only means that the set-up runs again."""
        with suppress(OSError, ValueError):
            record = json.loads((self.folder / _RECORD).read_bytes())
            if isinstance(record, dict) and record.keys() == _FIELDS and record["version"] == _VERSION:
                return record
        return {}


def _is_current(prepared: SetupResult, setup: Setup, base: str) -> bool:
    """Whether podman still has the image, and the one that it was made from has not been replaced."""
    found = PodmanHost.find().inspect_images(setup.image, prepared.image)
    return found is not None and found[0]["Id"] == base


def prune(*, everything: bool = False) -> int:
    """Remove what was replaced, cut short or long unused, or whose project is gone. Counts the images."""
    host, sandboxes = PodmanHost.find(), {spec.name for spec in stored_specs()}
    for slot in map(CacheSlot, (state_dir() / "setups").glob("*/")):
        with suppress(FileNotFoundError), slot.lock() as is_ours:
            if is_ours:
                if slot.sandbox_name in sandboxes:  # its set-up was killed
                    remove_sandbox(slot.sandbox_name)
                slot.tidy(host, keep_current=slot.is_wanted() and not everything)
    with PodmanService(host) as service:
        images = list_images(service, REPOSITORY)
        orphans = [image for image in images if not os.path.isdir(image.labels.get(LABEL, "/"))]
        tags = [tag for image in orphans for tag in image.tags if tag.startswith(f"{REPOSITORY}:")]
        for tag in tags:
            release_image(service, tag)
    return len(tags)
