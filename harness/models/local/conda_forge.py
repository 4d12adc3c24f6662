"""Install Ollama and other programs from conda-forge, with no conda on the machine."""

import asyncio
import shutil
import subprocess
import tempfile
from pathlib import Path

from harness.models.errors import ModelError
from harness.models.local.progress import ProgressReporter
from sandbox.paths import data_dir

# The release that the import of models and the tokenizer's repair were tested with.
_RELEASE = "0.24"


def installed_program() -> Path | None:
    program = _prefix() / "bin" / "ollama"
    return program if (_prefix() / ".complete").exists() and program.exists() else None


def ollama_for_converting(report: ProgressReporter) -> Path:
    """An Ollama of the tested release. Others may serve a model, but import it differently."""
    if theirs := shutil.which("ollama"):
        said = subprocess.run([theirs, "--version"], capture_output=True, text=True).stdout.split()
        if said and said[-1].startswith(f"{_RELEASE}."):
            return Path(theirs)
    return installed_program() or install_ollama(report)


def install_ollama(report: ProgressReporter) -> Path:
    shutil.rmtree(_prefix(), ignore_errors=True)
    hint = "Check the network, or install Ollama yourself."
    install_packages(f"Ollama {_RELEASE}", [f"ollama {_RELEASE}.* cpu*"], _prefix(), report, hint)
    (_prefix() / ".complete").touch()
    return _prefix() / "bin" / "ollama"


def install_packages(title: str, specs: list[str], prefix: Path, report: ProgressReporter, hint: str) -> None:
    from rattler import exceptions

    try:
        asyncio.run(_install(title, specs, prefix, report))
    except (  # they share no base class
        exceptions.DetectVirtualPackageError,
        exceptions.FetchRepoDataError,
        exceptions.GatewayError,
        exceptions.InstallerError,
        exceptions.IoError,
        exceptions.SolverError,
        exceptions.TransactionError,
    ) as error:
        cause = " ".join(str(error).split())[:200]
        raise ModelError(f"Can't install {title} from conda-forge ({cause}). {hint}") from None


def package_cache() -> Path:
    """Not in /tmp, which may be small or in memory. A pull clears it of what a killed one left."""
    return data_dir() / "conda-cache"


async def _install(title: str, specs: list[str], prefix: Path, report: ProgressReporter) -> None:
    import rattler

    package_cache().mkdir(parents=True, exist_ok=True)
    with tempfile.TemporaryDirectory(dir=package_cache()) as cache:
        packages = await rattler.solve(
            ["conda-forge"],
            specs,
            gateway=rattler.Gateway(cache_dir=Path(cache, "index")),
            virtual_packages=rattler.VirtualPackage.detect(),
        )
        megabytes = sum(package.size or 0 for package in packages) / 1e6
        with report.step(f"Installing {title} from conda-forge ({megabytes:.0f} MB)"):
            await rattler.install(packages, prefix, cache_dir=Path(cache, "packages"), show_progress=False)


def _prefix() -> Path:
    return data_dir() / "programs" / "ollama"
