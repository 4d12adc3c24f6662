"""The files that tell a sandbox's programs of the proxy and the host's mirrors.

They lie in /dev, which is in memory, so they are in no diff, snapshot, fork or image.
"""

from collections.abc import Mapping

FOLDER = "/dev/codriver"
SCRIPT = f"{FOLDER}/variables"
PRELUDE = f"[[ ! -r {SCRIPT} ]] || \\builtin . {SCRIPT} || \\builtin :"
"""Bash that exports the proxy's variables, if there is a proxy. It is quick when it has nothing new."""
MARK = "__codriver_network"
"""An export that lists the names which the script has set."""


def without_ours(exports: Mapping[str, str]) -> dict[str, str]:
    """They hold for one container only, so they do not pass to the next shell, a fork or a snapshot."""
    ours = {MARK, *exports.get(MARK, "").split()}
    return {name: value for name, value in exports.items() if name not in ours}
