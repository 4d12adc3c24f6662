"""What `lab open` makes of its flags. A lab that was killed comes back as it was."""

from pathlib import Path

from harness.first_run import is_model_installed
from harness.lab import crash_recovery
from harness.lab.definition import LabDefinition, folder_of, is_shipped
from harness.lab.plan import LabFolder, require_shareable
from harness.sandbox_source import SandboxSource


def is_new_class(folder: LabFolder) -> bool:
    return not folder.exists() or folder.state() == "closed"


def workspace_for(given: Path | None, folder: LabFolder) -> tuple[Path | None, bool]:
    """Also whether it is trusted unasked, as the labs that come with codriver are."""
    if not (word := given or crash_recovery.earlier_workspace(folder)):
        return None, False
    path = folder_of(word)
    return path, is_shipped(path)


def class_source(given: SandboxSource, folder: LabFolder) -> SandboxSource:
    """What each student's sandbox is made from."""
    source = LabDefinition(crash_recovery.with_earlier_flags(given, folder)).source
    require_shareable(source)
    return source


def has_tutor_model(model: str | None, base_url: str | None, folder: LabFolder) -> bool:
    if not (is_new_class(folder) or model or base_url):
        model, base_url = folder.record().model, folder.record().base_url
    return is_model_installed(model, base_url)
