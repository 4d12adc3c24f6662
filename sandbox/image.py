"""Builds the default image from the Containerfile: on Kali, or on a Debian base made here. Blocking."""

import hashlib
import re
import shutil
import subprocess
import sys
import tempfile
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from pathlib import Path

from sandbox.container.images import DEFAULT_IMAGE, release_image
from sandbox.errors import SandboxError
from sandbox.limits import Limits
from sandbox.podman.host import PodmanHost
from sandbox.podman.service import PodmanService

CONTAINERFILE = Path(__file__).with_name("Containerfile")
KALI = "docker.io/kalilinux/kali-rolling"
DEBIAN = "localhost/codriver-base:debian"
DEBIAN_TESTING = "localhost/codriver-base:debian-testing"
_BASE_ALIASES = {"kali": KALI, "debian": DEBIAN, "debian-testing": DEBIAN_TESTING}
_SUITES = {DEBIAN: "bookworm", DEBIAN_TESTING: "testing"}
_RECIPE_LABEL, _BASE_LABEL = "codriver.recipe", "codriver.base"
PACKAGES_LABEL = "codriver.packages"
_LEFT_OUT = ("/usr/share/doc/*", "/usr/share/info/*", "/usr/share/locale/*", "/usr/share/man/*")
# How this machine's apt gets at a mirror. mmdebstrap reads none of its configuration.
_APT_SETTINGS = ("Acquire::http::Proxy", "Acquire::Check-Valid-Until", "Acquire::Check-Date")

OnMessage = Callable[[str], None]


@dataclass(frozen=True)
class _LocalImage:
    id: str
    size: int
    labels: dict[str, str]
    tags: list[str]


def packages() -> list[str]:
    listed = re.search(r'^ARG PACKAGES="(.*?)"', CONTAINERFILE.read_text(), re.MULTILINE | re.DOTALL)
    assert listed
    return listed[1].replace("\\", " ").split()


def added_packages(tag: str) -> list[str]:
    """Those that `--package` has put into an image."""
    found = _inspect(PodmanHost.find(), tag)
    return found.labels.get(PACKAGES_LABEL, "").split() if found else []


def build(base: str | None, say: OnMessage, *, force: bool = False, tag: str = DEFAULT_IMAGE) -> None:
    """`base` is `kali`, `debian`, `debian-testing` or an image. With None: Kali, or else Debian."""
    host, recipe = PodmanHost.find(), _digest(CONTAINERFILE.read_text())
    wanted = _BASE_ALIASES.get(base.strip().lower(), base.strip()) if base else None
    if not re.fullmatch(r"[a-z0-9][a-zA-Z0-9._/:-]*", tag):
        raise SandboxError(f"{tag!r} cannot name an image. Use a name such as localhost/mine.")
    old = _inspect(host, tag)
    is_current = old and old.labels.get(_RECIPE_LABEL) == recipe
    if old and is_current and not force and wanted in (None, old.labels.get(_BASE_LABEL)):
        say(f"The image {tag} is up to date ({_size(old)}).")
        return
    chosen = _get_base(host, wanted, say, force)
    say(f"Building {tag} on {chosen}.")
    labels = (f"--label={_RECIPE_LABEL}={recipe}", f"--label={_BASE_LABEL}={chosen}")
    options = ("--layers=false", "--force-rm", "--pull-never", f"--build-arg=BASE={chosen}", f"--tag={tag}")
    network = "--network=none" if chosen in _SUITES else "--network=host"
    with tempfile.TemporaryDirectory(prefix="codriver-") as context:
        command = (
            "build",
            *options,
            *labels,
            network,
            *host.ulimit_flags(Limits()),
            f"--file={CONTAINERFILE}",
        )
        if not _run_with_progress([*host.podman, *command, context]):
            fix = "" if chosen in _SUITES else " If packages could not be fetched, try `--base debian`."
            raise SandboxError(f"The image could not be built; podman says why above.{fix}")
    if old and (replaced := _inspect(host, old.id)) and not replaced.tags:
        with PodmanService(host) as service:
            release_image(service, old.id)
    say(f"Built {tag} ({_size(_inspect(host, tag))}).")


def _get_base(host: PodmanHost, wanted: str | None, say: OnMessage, force: bool) -> str:
    if wanted not in _SUITES:
        image = wanted or KALI
        if _inspect(host, image) and not (force and image == KALI):
            return image
        say(f"Fetching {image}.")
        if _run_with_progress([*host.podman, "pull", "--", image]):
            return image
        if wanted:
            raise SandboxError(
                f"The base {image} could not be fetched. Check its name, or use `--base debian`."
            )
        say("Kali could not be fetched from its registry, so the base will be Debian.")
    _bootstrap(host, wanted or DEBIAN, say, force)
    return wanted or DEBIAN


def _bootstrap(host: PodmanHost, image: str, say: OnMessage, force: bool) -> None:
    """mmdebstrap installs the packages itself, so that the build needs no network in a container."""
    arguments = [
        "--variant=minbase",
        f"--include={','.join(packages())}",
        *(f"--dpkgopt=path-exclude={path}" for path in _LEFT_OUT),
        "--dpkgopt=path-include=/usr/share/doc/*/copyright",
        '--customize-hook=truncate --size=0 "$1/etc/resolv.conf" "$1/etc/hostname"',  # copies of the host's
        "--format=tar",
        _SUITES[image],
    ]
    recipe, base = _digest(" ".join(arguments)), _inspect(host, image)
    if base and base.labels.get(_RECIPE_LABEL) == recipe and not force:
        return
    if not shutil.which("mmdebstrap"):
        raise SandboxError("The Debian base needs mmdebstrap. Run `sudo apt install mmdebstrap`.")
    say(f"Bootstrapping Debian {_SUITES[image]} with mmdebstrap: about 350 MB, in a minute or two.")
    with tempfile.TemporaryDirectory(prefix="codriver-") as folder:
        archive = f"{folder}/base.tar"
        if not _run_with_progress(["mmdebstrap", *_host_apt_options(), *arguments, archive]):
            raise SandboxError(
                "mmdebstrap failed; it says why above. "
                "Check your connection, and that debian-archive-keyring is installed."
            )
        host.check_output("import", f"--change=LABEL={_RECIPE_LABEL}={recipe}", archive, image)


def _host_apt_options() -> list[str]:
    """For the bootstrap only: the image keeps apt's defaults."""
    if not shutil.which("apt-config"):
        return []
    dump = subprocess.run(["apt-config", "dump", *_APT_SETTINGS], capture_output=True, text=True).stdout
    forget = '--customize-hook=rm -f "$1/etc/apt/apt.conf.d/99mmdebstrap"'
    return [*(f"--aptopt={line}" for line in dump.splitlines()), forget]


def _run_with_progress(command: Sequence[str]) -> bool:
    """These programs draw their own progress. Ctrl-c reaches them too, and they get to clean up."""
    with subprocess.Popen(command, stdin=subprocess.DEVNULL, stdout=sys.__stderr__) as process:
        try:
            return process.wait() == 0
        except KeyboardInterrupt:
            process.wait()
            raise


def _inspect(host: PodmanHost, image: str) -> _LocalImage | None:
    if not (inspected := host.inspect_images(image)):
        return None
    [found] = inspected
    return _LocalImage(found["Id"], found["Size"], found["Labels"] or {}, found["RepoTags"] or [])


def _digest(text: str) -> str:
    return hashlib.sha256(text.encode()).hexdigest()[:16]


def _size(image: _LocalImage | None) -> str:
    return f"{image.size / 1e6:.0f} MB" if image else "size unknown"
