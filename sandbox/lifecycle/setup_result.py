"""From a sandbox that was set up to an image and files, and from those to a new sandbox's copy. Blocking."""

from collections.abc import Callable, Sequence
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

from sandbox.container.git_setup import OUR_FILES, replace_file
from sandbox.container.images import containerfile_instruction
from sandbox.container.spec import LABEL
from sandbox.lifecycle.running import RunningContainer
from sandbox.podman.host import PodmanHost
from sandbox.results import SetupResult
from sandbox.workspace import WorkingCopy
from sandbox.workspace.inbound.setup_files import FILES


def save_setup_result(
    running: RunningContainer, copy: WorkingCopy | None, prepared: SetupResult, instructions: Sequence[str]
) -> str:
    """This uses the sandbox up. Returns the id of the image that it began with."""
    running.view.kill_all()
    for path in OUR_FILES:  # each sandbox gets them afresh
        replace_file(running.view.root, path, b"", 0)
    if copy:
        copy.export_setup_files(prepared.place, running.container.host)
    repository, _, tag = prepared.image.rpartition(":")
    running.container.commit(repository, tag, [*instructions, containerfile_instruction("LABEL", LABEL, "")])
    return running.container.image_id


def copy_with_setup_files(
    copy_in: Callable[[], WorkingCopy], prepared: SetupResult | None, scratch: Path, host: PodmanHost
) -> WorkingCopy:
    if not (prepared and (prepared.place / FILES).exists()):
        return copy_in()
    try:
        with ThreadPoolExecutor(1) as pool:
            duplicating = pool.submit(host.copy_folder, prepared.place / FILES, scratch)
            copy = copy_in()
            duplicating.result()
        return copy.with_setup_files(prepared.place, scratch, host)
    finally:
        host.remove_folder(scratch)
