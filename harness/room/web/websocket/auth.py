"""Checks a browser's token, limits wrong ones, and says why a login is refused."""

import hashlib
import ipaddress
import time
from collections.abc import Sequence
from contextlib import suppress

from harness.room import limits as room_limits
from harness.room.address import is_loopback, network_of
from harness.room.limits import RateLimit
from harness.room.storage.invites import Invite, Invites
from harness.room.web import limits
from harness.room.web.websocket.messages import Hello

_ASK_AGAIN = "Ask the room's owner for a new one."
REFUSAL_MESSAGES = {
    "missing": "Open the whole link that the room's owner sent you.",
    "unknown": f"It may be cut short, or belong to a room that has closed. {_ASK_AGAIN}",
    "expired": f"It was not opened in time. {_ASK_AGAIN}",
    "used": "A link works only in the browser that opened it first. Go back to that browser, or ask the"
    " room's owner for a new link.",
    "withdrawn": "The room's owner took this invite back.",
    "replaced": "A newer link was made in your name. Open that one.",
    "kicked": "The owner removed you from the room.",
    "owners": "This page is for the owner.",
    "garbled": "The room did not understand the page. Reload it.",
    "busy": "There were too many tries to join. Wait a minute.",
}


class LoginRefused(Exception):
    def __init__(self, reason: str) -> None:
        self.reason, self.words = reason, REFUSAL_MESSAGES[reason]


class Authenticator:
    def __init__(self, invites: Invites) -> None:
        self._invites = invites
        self._failures: dict[str, RateLimit] = {}
        self._joins: dict[str, RateLimit] = {}

    def admit(self, hello: Hello, address: str) -> Invite:
        """The first browser to come with a link is pinned to it."""
        now, moment = time.time(), time.monotonic()
        invite = self._invites.find(hello.token, way="web")
        key = hashlib.sha256(hello.key.encode()).hexdigest()
        # A class shares one address, and must not be shut out by one of them.
        comes_back = invite is not None and (invite.roaming or invite.key == key)
        if not comes_back and address in self._failures and self._failures[address].reached(moment):
            raise LoginRefused("busy")
        if invite is None:
            if not hello.token:
                raise LoginRefused("missing")
            if not (outcome := self._invites.ended(hello.token)):
                failures = room_limits.FAILED_LOGINS, room_limits.FAILED_LOGINS_SECONDS
                _limit(self._failures, address, *failures).count(moment)
            raise LoginRefused(outcome or "unknown")
        if not invite.admits(key, now, present=False):
            raise LoginRefused("expired" if invite.is_expired(now) else "used")
        joins = _limit(self._joins, invite.digest, limits.JOINS, limits.JOINS_SECONDS)
        if joins.reached(moment):
            raise LoginRefused("busy")
        joins.count(moment)
        if not comes_back:
            self._invites.pin(invite, key)
        return invite


def client_address(peer: str, forwarded_for: Sequence[str]) -> str:
    """Whom wrong tokens count against. Anyone can send X-Forwarded-For, so only a proxy on loopback is
    believed, and only for the last entry, which is the one that it added.
    """
    if forwarded_for and is_loopback(peer):
        with suppress(ValueError):
            peer = str(ipaddress.ip_address(forwarded_for[-1].rpartition(",")[2].strip()))
    return network_of(peer)


def _limit(known: dict[str, RateLimit], name: str, count: int, seconds: float) -> RateLimit:
    if name not in known:
        for stale in [other for other, limit in known.items() if limit.forgotten(time.monotonic())]:
            del known[stale]
        known[name] = RateLimit(count, seconds)
    return known[name]
