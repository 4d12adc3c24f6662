"""Before each task: bring the user's own edits into the copy, restart what has died, and say so."""

from sandbox import Sandbox
from sandbox.display import some_of
from sandbox.errors import SandboxError
from sandbox.workspace import Synced


async def refresh(box: Sandbox, task: str = "", *, apply_command: str | None = None) -> list[str]:
    if box.workspace is None:
        return await box.start_services()
    try:
        lines = describe_sync(await box.sync(), apply_command or f"codriver sandbox apply {box.name}")
    except SandboxError as error:
        lines = [f"The copy may be out of date. {error}"]
    return lines + await box.start_services() + box.left_out_mentions(task)


def describe_sync(synced: Synced, apply_command: str) -> list[str]:
    lines = []
    if synced.brought:
        lines.append(f"Brought in from your folder: {some_of(synced.brought)}.")
    if synced.merged:
        lines.append(f"Merged your edits with the sandbox's: {some_of(synced.merged)}.")
    if synced.conflicts:
        lines.append(
            f"Conflict: you and the sandbox both changed {some_of(synced.conflicts)}, so the copy lacks your"
            f" edit. Settle it with `{apply_command} --keep mine`, `--keep sandbox` or `--keep both`."
            " If the diff shows it as held back, add its path."
        )
    if synced.in_use:
        lines.append(
            f"The copy lacks your edit of {some_of(synced.in_use)} until its program there closes it."
        )
    if synced.withdrawn:
        lines.append(
            f"Taken out of the copy, since it is ignored and you changed it: {some_of(synced.withdrawn)}."
        )
    return lines
