"""Puts the proxy on a container's loopback, and tells its programs so. Blocking."""

import os
import secrets
from collections.abc import Iterable
from contextlib import suppress

from sandbox.container.procfs import ContainerView
from sandbox.container.spec import SandboxSpec
from sandbox.errors import SandboxError
from sandbox.network import certificates, client_config
from sandbox.network.dialer import Dialer
from sandbox.network.host_settings import HostSettings
from sandbox.network.log import ConnectionLogWriter
from sandbox.network.namespace import Namespace
from sandbox.network.policy import Policy
from sandbox.network.proxy import MOST_CONNECTIONS, Proxy
from sandbox.network.relay import Server
from sandbox.network.rules import PROXY_PORT, stored_rule
from sandbox.network.variables import FOLDER
from sandbox.workspace.files.tree import Tree

_IMAGES_BUNDLE = "etc/ssl/certs/ca-certificates.crt"
_LARGEST_BUNDLE = 2 * 1024 * 1024


class Egress:
    def __init__(self, spec: SandboxSpec, view: ContainerView, namespace: Namespace) -> None:
        self._spec, self._view = spec, view
        self._settings = settings = HostSettings.read()
        self.warnings = settings.warnings
        hosts_own = certificates.read_all(settings.ca_files)
        locked = {each.host for each in settings.mirrors if each.login and each.url.scheme == "https"}
        ours, as_mirror = certificates.issue_mirror_certificate(locked) if locked else (b"", None)
        self._authorities = certificates.bundle([hosts_own, self._images_authorities(), ours])
        self._dialer = Dialer(
            Policy(()), ConnectionLogWriter(spec.state_folder).add, settings.upstreams, hosts_own
        )
        try:
            listener = namespace.listen(PROXY_PORT)
        except OSError as error:
            raise SandboxError(
                f"The proxy cannot listen on port {PROXY_PORT} in the sandbox: {error.strerror}. "
                "End the program that has that port."
            ) from error
        Server(listener, Proxy(self._dialer, namespace.connect, as_mirror).serve, MOST_CONNECTIONS)

    def allow(self, rules: Iterable[str]) -> None:
        """These take the place of the earlier ones."""
        policy = Policy.of(map(stored_rule, rules), self._settings.mirrors)
        neighbours = (*self._spec.neighbours, *self._spec.neighbours.values())
        try:
            self._write(client_config.files(policy, self._settings, self._authorities, neighbours))
        except OSError as error:
            self._view.require_alive()
            raise SandboxError(
                f"Cannot write to {FOLDER} in the sandbox: {error.strerror}. Remove it there, or make room."
            ) from error
        self._dialer.policy = policy

    def _images_authorities(self) -> bytes:
        """Only the sandbox's own programs get to trust these."""
        with suppress(OSError), Tree(f"{self._view.root}/.") as tree:
            return b"".join(tree.chunks(_IMAGES_BUNDLE, _LARGEST_BUNDLE))
        return b""

    def _write(self, files: dict[str, bytes]) -> None:
        with Tree(f"{self._view.root}/.") as tree:
            self._view.require_alive()
            parent, name = tree.locate(FOLDER[1:])
            with suppress(FileExistsError):
                os.mkdir(name, dir_fd=parent)
            folder = tree.folder(FOLDER[1:])
            os.fchmod(folder, 0o755)
            for name, content in files.items():
                draft = secrets.token_hex(8)
                with open(os.open(draft, os.O_WRONLY | os.O_CREAT | os.O_EXCL, dir_fd=folder), "wb") as file:
                    os.fchmod(file.fileno(), 0o644)
                    file.write(content)
                os.replace(draft, name, src_dir_fd=folder, dst_dir_fd=folder)
