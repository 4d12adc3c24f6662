"""A program that joins a container's network namespace, and makes TCP sockets there for whoever started it.

A socket stays in the namespace where it was made, so the container needs no program of ours and no mount.
Its input is a unix socket. Each message names an address family and a count; the answer carries them.
It joins no other namespace but the one that owns the network, so nothing in the container can see it.
"""

import ctypes
import os
import socket
import sys


def _join(namespace: int) -> None:
    if ctypes.CDLL(None, use_errno=True).setns(namespace, 0):
        sys.exit(os.strerror(ctypes.get_errno()))


def main(user: int, network: int) -> None:
    if not os.path.samestat(os.fstat(user), os.stat("/proc/self/ns/user")):
        _join(user)
    _join(network)
    channel = socket.socket(fileno=0)
    while request := channel.recv(2):
        try:
            made = [socket.socket(request[0]) for _ in range(request[1])]
        except OSError:  # a kernel without IPv6
            made = []
        for each in made:
            each.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
            each.setsockopt(socket.IPPROTO_TCP, socket.TCP_CONGESTION, b"reno")  # as in relay.Server
        socket.send_fds(channel, [b"."], [each.fileno() for each in made])
        for each in made:
            each.close()


if __name__ == "__main__":
    main(*map(int, sys.argv[1:]))
