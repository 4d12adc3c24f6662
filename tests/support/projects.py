"""Project folders, and what their set-ups leave in podman."""

from sandbox.paths import state_dir
from tests.support.containers import podman


def write(folder, files):
    for name, text in files.items():
        (folder / name).parent.mkdir(parents=True, exist_ok=True)
        (folder / name).write_text(text)


def setup_images():
    """Those of this test's state folder."""
    tags = podman("images", "--format={{.Repository}}:{{.Tag}}", "localhost/codriver-setup").split()
    label = '--format={{index .Labels "codriver.setup"}}'
    found = podman("image", "inspect", label, *tags).splitlines() if tags else []
    return [tag for tag, place in zip(tags, found, strict=True) if place.startswith(str(state_dir()))]
