"""Libraries that only a pull needs. They would double the size of the install, so a pull borrows them."""

import importlib
import importlib.util
import shutil
import subprocess
import sys
import tempfile
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from harness.models.errors import ModelError
from harness.models.local.progress import Report
from harness.paths import data_dir

# The `pull` extra, held to the releases that were tested.
_REQUIREMENTS = {"gguf": "gguf>=0.19,<0.20", "rattler": "py-rattler>=0.20,<0.31"}


def borrowed_folder() -> Path:
    return data_dir() / "borrowed"


@contextmanager
def borrowed(module: str, report: Report) -> Iterator[None]:
    """Inside the block, the module can be imported. The user's environment is never changed."""
    if importlib.util.find_spec(module):
        yield
        return
    borrowed_folder().mkdir(parents=True, exist_ok=True)
    with tempfile.TemporaryDirectory(dir=borrowed_folder()) as folder:
        with report.step(f"Borrowing the Python library {module}"):
            _install(_REQUIREMENTS[module], folder)
        sys.path.append(folder)
        importlib.invalidate_caches()
        try:
            yield
        finally:
            sys.path.remove(folder)


def _install(requirement: str, folder: str) -> None:
    cure = f"Check the network, or install '{requirement}' beside codriver."
    installer = _installer()
    if installer is None:
        raise ModelError(f"This pull needs {requirement}, and there is no pip or uv to fetch it. {cure}")
    command = [*installer, "--quiet", "--only-binary", ":all:", "--target", folder, requirement]
    # In the empty folder, so that the user's current one can't lend it a module or a settings file.
    done = subprocess.run(command, cwd=folder, stdin=subprocess.DEVNULL, capture_output=True, text=True)
    if done.returncode:
        cause = done.stderr.strip().rpartition("\n")[2].strip()[:200]
        raise ModelError(f"Can't fetch {requirement} ({cause}). {cure}")


def _installer() -> list[str] | None:
    """Environments that uv makes have no pip."""
    if importlib.util.find_spec("pip"):
        return [sys.executable, "-m", "pip", "install", "--no-compile"]
    if uv := shutil.which("uv"):
        return [uv, "pip", "install", "--python", sys.executable]
    if pip := shutil.which("pip3") or shutil.which("pip"):
        return [pip, "--python", sys.executable, "install", "--no-compile"]
    return None
