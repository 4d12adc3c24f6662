"""`image build --package`: more packages on top of the image that was built."""

from collections.abc import Sequence
from pathlib import Path

from sandbox.container.images import containerfile_instruction
from sandbox.image import PACKAGES_LABEL, added_packages
from sandbox.network.rules import EVERY_PUBLIC_HOST
from sandbox.results import SetupResult
from sandbox.sandbox import Sandbox
from sandbox.setup.packages import check_package, install_command
from sandbox.setup.steps import OnProgress, run_step

_AS_BEFORE = ("ENTRYPOINT []", 'CMD ["bash"]', "WORKDIR /root")


def wanted_packages(image: str, new: Sequence[str], *, afresh: bool) -> list[str]:
    """Those that were added before stay, unless it is built afresh."""
    return sorted({*map(check_package, new), *([] if afresh else added_packages(image))})


async def add_packages(image: str, packages: Sequence[str], on_progress: OnProgress) -> None:
    """In a sandbox, so that they come through the host's mirrors. `packages` is all that it is to have."""
    tagged = image if ":" in image.rpartition("/")[2] else f"{image}:latest"
    names = " ".join(packages)
    async with Sandbox.start(image=image, allow=[EVERY_PUBLIC_HOST]) as box:
        await run_step(box, f"Adding to {image}: {names}", install_command(packages), on_progress)
        await box.commit_setup(
            SetupResult(tagged, Path()),
            [*_AS_BEFORE, containerfile_instruction("LABEL", PACKAGES_LABEL, names)],
        )
