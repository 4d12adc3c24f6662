"""A lab's flags. They follow from a student's secret, so they are the same after a reset or a restart."""

import hmac
import re
import secrets
from collections.abc import Iterable

from harness.project.schema import Flag, Goal

FLAG = re.compile(r"flag\{[0-9a-f]{32}\}")


def new_secret() -> str:
    return secrets.token_hex(16)


def flag_of(secret: str, flag: Flag) -> str:
    """It depends on the flag's target and path, so that goals can be renamed or put in another order."""
    digest = hmac.digest(secret.encode(), f"{flag.target or ''}:{flag.path}".encode(), "sha256")
    return f"flag{{{digest.hex()[:32]}}}"


def flag_files(secret: str, goals: Iterable[Goal], target: str | None) -> dict[str, str]:
    """By their path in that target, or in the student's own machine."""
    flags = (goal.flag for goal in goals if goal.flag and goal.flag.target == target)
    return {flag.path: f"{flag_of(secret, flag)}\n" for flag in flags}


def is_in(flag: str, answer: str) -> bool:
    """As people paste it: in any letter case, among other text, broken over lines, or without its braces."""
    return flag.removeprefix("flag{").removesuffix("}") in "".join(answer.lower().split())
