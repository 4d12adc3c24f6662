"""The part of a case that podman keeps. It is too large to commit, so it is described, and made again.

A container is its name, label and options, and the files that it has in /root. An image is the same,
committed. Both are made again on this machine's localhost/codriver.

A sandbox's mark.json names the image's layers by their paths, and lists some of the image's folders with
times and inodes. Neither holds on another machine. So the archive has no layers, and `recreate` fills in
this machine's, and reads the entries outside /workspace again. The format, the names and the digests stay the
release's. The entries of /workspace only get this user as their owner, so their inodes and times are stale.
"""

import json
import os
import resource
import secrets
import shutil
from contextlib import suppress
from pathlib import Path

from sandbox.podman.host import PodmanHost
from tests.support.containers import podman

_LABEL = "codriver.sandbox"
_BASE = "localhost/codriver"


def record(folder):
    """Describe the case's containers and images, and copy their files into its folder."""
    made = []
    for number, found in enumerate(_inspect("container", folder) + _inspect("image", folder)):
        files = f"layer-{number}"
        shutil.copytree(Path(found["GraphDriver"]["Data"]["UpperDir"], "root"), folder / files)
        label = f"--label={_LABEL}={found['Config']['Labels'][_LABEL]}"
        made.append(
            {"files": files, "label": label, **(_image if "RepoTags" in found else _container)(found)}
        )
    for file in _marks(folder):
        file.write_text(json.dumps(json.loads(file.read_text()) | {"layers": []}))
    return made


def recreate(folder, made):
    """Leaves a container running, as an upgrade finds it."""
    name = made.get("container") or f"test-{secrets.token_hex(4)}"
    caps = (flag for controller in PodmanHost.find().controllers for flag in made["caps"].get(controller, ()))
    ulimits = (_ulimit(kind, value) for kind, value in made["ulimits"].items())
    options = (f"--name={name}", made["label"], *made["options"], *caps, *ulimits)
    podman("run", "--detach", "--http-proxy=false", *options, _BASE, *made["command"])
    [container] = json.loads(podman("container", "inspect", name))
    root = Path(f"/proc/{container['State']['Pid']}/root")
    shutil.copytree(folder / made["files"], root / "root", dirs_exist_ok=True)
    for file in _marks(folder):
        _move_mark(file, root, container["GraphDriver"]["Data"]["LowerDir"].split(":"))
    if "image" in made:
        podman("commit", "--quiet", "--pause=false", name, made["image"])
        podman("rm", "--force", "--time=0", name)
    else:
        for file in folder.glob("state/codriver/sandboxes/*/disk.json"):
            file.write_text(file.read_text().replace(made["id"], container["Id"]))


def remove(folder):
    """All containers and images of sandboxes whose home is in the folder, whoever made them."""
    for found in _inspect("container", folder):
        podman("rm", "--force", "--time=0", found["Id"])
    for found in sorted(_inspect("image", folder), key=lambda image: image["Created"], reverse=True):
        podman("rmi", "--force", "--ignore", found["Id"])


def _inspect(kind, folder):
    rows = json.loads(podman(kind, "list", "--all", f"--filter=label={_LABEL}", "--format=json"))
    ours = {row["Id"] for row in rows if f"{folder}/" in row["Labels"][_LABEL]}
    return json.loads(podman(kind, "inspect", *ours)) if ours else []


def _container(found):
    host = found["HostConfig"]
    options = [
        *_process_options(found["Config"], [found["Path"], *found["Args"][:-1]]),
        f"--hostname={found['Config']['Hostname']}",
        f"--stop-signal={found['Config']['StopSignal']}",
        f"--network={host['NetworkMode']}",
        f"--log-driver={host['LogConfig']['Type']}",
        *(f"--security-opt={option}" for option in host["SecurityOpt"]),
        *(f"--volume={mount['Source']}:{mount['Destination']}:z" for mount in found["Mounts"]),
    ]
    return {
        "container": found["Name"],
        "id": found["Id"],
        "options": options,
        "command": found["Config"]["Cmd"],
        "caps": {
            "memory": [f"--memory={host['Memory']}", f"--memory-swap={host['MemorySwap']}"],
            "pids": [f"--pids-limit={host['PidsLimit']}"],
            "cpu": [f"--cpu-period={host['CpuPeriod']}", f"--cpu-quota={host['CpuQuota']}"],
        },
        "ulimits": {each["Name"]: each["Hard"] for each in host["Ulimits"]},
    }


def _image(found):
    config = found["Config"]
    return {
        "image": found["RepoTags"][0],
        "options": [*_process_options(config, config["Entrypoint"]), "--network=none"],
        "command": config["Cmd"],
        "caps": {},
        "ulimits": {"RLIMIT_NOFILE": 1024, "RLIMIT_NPROC": 2560},  # podman's own may be above the host's
    }


def _process_options(config, entrypoint):
    return [
        f"--entrypoint={json.dumps(entrypoint)}",
        f"--user={config['User']}",
        f"--workdir={config['WorkingDir']}",
    ]


def _ulimit(kind, value):
    hard = resource.getrlimit(getattr(resource, kind))[1]
    value = value if hard == resource.RLIM_INFINITY else min(value, hard)
    return f"--ulimit={kind.removeprefix('RLIMIT_').lower()}={value}:{value}"


def _marks(folder):
    return folder.glob("state/codriver/sandboxes/*/mark.json")


def _move_mark(file, root, layers):
    """Sound because no case changes a file of the image."""
    mark = json.loads(file.read_text())
    for folder, names in mark["folders"].items():
        if folder.startswith("/workspace/"):
            for entry in names.values():
                entry[1:3] = os.geteuid(), os.getegid()
        else:
            mark["folders"][folder] = entries = {}
            for name in names:
                with suppress(FileNotFoundError):  # this machine's image has another base
                    entries[name] = _entry(os.lstat(f"{root}{folder}{name}"))
    file.write_text(json.dumps(mark | {"layers": layers}))


def _entry(status):
    fields = ("mode", "uid", "gid", "size", "mtime_ns", "ctime_ns", "ino", "blocks")
    return [getattr(status, f"st_{field}") for field in fields]
