"""The command that a guest runs."""

import shlex

_HOST_ALIAS = "codriver"
# The command line wins over a guest's ssh config. Not `-F none`, which would also drop their route and keys.
_SESSION_OPTIONS = (
    # A window of its own, in the foreground
    "ControlPath=none",
    "RemoteCommand=none",
    "SessionType=default",
    "StdinNull=no",
    "ForkAfterAuthentication=no",
    "ExitOnForwardFailure=no",
    # Their key if they have one, or else no prompt
    "PreferredAuthentications=publickey,keyboard-interactive",
    "KbdInteractiveAuthentication=yes",
    "NumberOfPasswordPrompts=1",
    "BatchMode=no",
    # The room's key, and none from an earlier room at that address
    "HostKeyAlgorithms=ssh-ed25519",
    "CheckHostIP=no",
    "StrictHostKeyChecking=yes",
    f"HostKeyAlias={_HOST_ALIAS}",
)


def ssh_command(token: str, host: str, port: int, host_key: str) -> str:
    """It carries the host key, so there is no trust prompt and nothing lands in known_hosts."""
    options = (*_SESSION_OPTIONS, f"KnownHostsCommand=/bin/echo {_HOST_ALIAS} {host_key}")
    flags = [word for option in options for word in ("-o", option)]
    return shlex.join(["ssh", "-t", "-p", str(port), *flags, f"{token}@{host}"])
