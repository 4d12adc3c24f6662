"""From a sandbox that was set up to an image and files, and from those to a new sandbox's copy. Blocking."""

from collections.abc import Callable, Sequence
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

from sandbox.container.container import instruction
from sandbox.container.git_setup import OUR_FILES, replace_file
from sandbox.container.state_folder import LABEL
from sandbox.lifecycle.running import Running
from sandbox.podman.host import Host
from sandbox.results import Prepared
from sandbox.workspace import WorkingCopy
from sandbox.workspace.inbound.setup_files import FILES


def save_prepared(
    running: Running, copy: WorkingCopy | None, prepared: Prepared, instructions: Sequence[str]
) -> str:
    """This uses the sandbox up. Returns the id of the image that it began with."""
    running.inside.kill_all()
    for path in OUR_FILES:  # each sandbox gets them afresh
        replace_file(running.inside.root, path, b"", 0)
    if copy:
        copy.give_products(prepared.place, running.container.host)
    repository, _, tag = prepared.image.rpartition(":")
    running.container.commit(repository, tag, [*instructions, instruction("LABEL", LABEL, "")])
    return running.container.image_id


def copy_with_products(
    copy_in: Callable[[], WorkingCopy], prepared: Prepared | None, scratch: Path, host: Host
) -> WorkingCopy:
    if not (prepared and (prepared.place / FILES).exists()):
        return copy_in()
    try:
        with ThreadPoolExecutor(1) as pool:
            duplicating = pool.submit(host.copy_folder, prepared.place / FILES, scratch)
            copy = copy_in()
            duplicating.result()
        return copy.with_products(prepared.place, scratch, host)
    finally:
        host.remove_folder(scratch)
