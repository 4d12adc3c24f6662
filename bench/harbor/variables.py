"""Harbor's `env` tables. Harbor fills `${NAME}` from the host; here only the user's --env does."""

import re
from collections.abc import Mapping

from bench.tasks.task import TaskRefused

NAME = re.compile(r"[A-Za-z_][A-Za-z0-9_]*")
_TEMPLATE = re.compile(r"\$\{([^}:]+)(?::-(.*))?\}")


def resolve(table: Mapping[str, str], given: Mapping[str, str]) -> dict[str, str]:
    """As in Harbor, a template is the whole value: `${HOME}/bin` stays as it is."""
    resolved = {}
    for name, value in table.items():
        if not NAME.fullmatch(name) or "\0" in value:
            raise TaskRefused(
                f"A shell cannot hold the variable {name[:60]!r}. Rename it, or take out its NUL."
            )
        if template := _TEMPLATE.fullmatch(value):
            wanted, default = template.groups()
            if wanted not in given and default is None:
                raise TaskRefused(f"It asks for your variable {wanted}. To hand it over, add --env {wanted}.")
            value = given.get(wanted, default)
        resolved[name] = value
    return resolved
