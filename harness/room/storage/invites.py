"""Invites: who may come in, with which key, and until when."""

import hashlib
import re
import secrets
from collections.abc import Callable, Collection
from pathlib import Path
from typing import Literal, get_args

from harness.room import limits
from harness.room.errors import RoomError
from harness.room.names import name_key
from harness.room.storage.folder import read_stored, write_stored
from harness.value import Value

_UNITS = {"": 1, "s": 1, "m": 60, "h": 3600, "d": 86400}

Way = Literal["ssh", "web"]
"""How a guest connects."""
Ending = Literal["withdrawn", "kicked", "replaced", "expired"]
_ENDINGS_KEPT = 500


class Invite(Value):
    guest: str
    digest: str
    """Of the token, which is stored nowhere."""
    expires: float
    key: str | None = None
    """The fingerprint of the key that first used it."""
    way: Way = "ssh"
    roaming: bool = False
    """It is never pinned and never lapses: whoever has the token gets in, from any device."""

    def is_expired(self, now: float) -> bool:
        return not self.roaming and self.key is None and now >= self.expires

    def admits(self, key: str | None, now: float, *, present: bool) -> bool:
        """Until a key is pinned, only the guest's presence keeps a second user of the token out."""
        if self.key is not None:
            return key == self.key
        return self.roaming or not (self.is_expired(now) or present)


class _Stored(Value):
    version: Literal[1] = 1
    invites: tuple[Invite, ...] = ()
    endings: dict[str, Ending] = {}
    """By digest, for the latest invites that are gone."""


class Invites:
    """Kept in a file, so that a room that was killed lets the same guests back in."""

    def __init__(self, file: Path) -> None:
        self._file = file
        stored = read_stored(file, _Stored) if file.exists() else _Stored()
        self._invites = {_slot(invite.guest, invite.way): invite for invite in stored.invites}
        self._endings = stored.endings
        self.on_replaced: list[Callable[[Invite], None]] = []
        """Each server disconnects whoever came with the old invite."""

    def guests(self) -> set[str]:
        return {invite.guest for invite in self._invites.values()}

    def issue(
        self,
        guests: list[str],
        now: float,
        seconds: float,
        present: Collection[str] = (),
        *,
        way: Way = "ssh",
        roaming: bool = False,
    ) -> list[str]:
        """One token a guest. It replaces any that they had for that `way`."""
        kept = {
            slot: invite
            for slot, invite in self._invites.items()
            if invite.guest in present or not invite.is_expired(now)
        }
        names = {name_key(guest) for guest in guests}
        if len(names) < len(guests):
            raise RoomError("A name is given twice. Each guest needs their own.")
        if len(names | {name for name, _ in kept}) > limits.GUESTS:
            raise RoomError(f"A room takes {limits.GUESTS} guests. Invite fewer, or withdraw some invites.")
        tokens = [
            f"{re.sub('[^A-Za-z0-9]', '', guest) or 'guest'}-{secrets.token_hex(12)}" for guest in guests
        ]
        for guest, token in zip(guests, tokens, strict=True):
            # One guest has one spelling, whichever way they come.
            twins = [
                each.guest for (name, _), each in kept.items() if name == name_key(guest) and each.way != way
            ]
            kept[_slot(guest, way)] = Invite(
                guest=[*twins, guest][0],
                digest=_digest(token),
                expires=now + seconds,
                way=way,
                roaming=roaming,
            )
        gone = [each for slot, each in self._invites.items() if kept.get(slot) is not each]
        self._save(kept, {each.digest: "expired" if each.is_expired(now) else "replaced" for each in gone})
        for each in gone:
            for disconnect in self.on_replaced:
                disconnect(each)
        return tokens

    def find(self, token: str, way: Way = "ssh") -> Invite | None:
        wanted = (_digest(token), way)
        return next((each for each in self._invites.values() if (each.digest, each.way) == wanted), None)

    def of(self, guest: str, way: Way | None = None) -> Invite | None:
        found = (self._invites.get(_slot(guest, each)) for each in ([way] if way else get_args(Way)))
        return next(filter(None, found), None)

    def is_valid(self, invite: Invite) -> bool:
        """False once it was withdrawn or replaced."""
        current = self.of(invite.guest, invite.way)
        return current is not None and current.digest == invite.digest

    def pin(self, invite: Invite, key: str) -> None:
        if not invite.roaming:
            self._change(invite, key=key)

    def prolong(self, invite: Invite, until: float) -> None:
        """Unless it was withdrawn or pinned meanwhile."""
        if self.of(invite.guest, invite.way) == invite and invite.is_expired(until):
            self._change(invite, expires=until)

    def withdraw(self, guest: str, why: Ending = "withdrawn") -> None:
        # First in memory, so that a full disk keeps nobody in.
        gone = [self._invites.pop(slot) for slot in list(self._invites) if slot[0] == name_key(guest)]
        self._save(self._invites, {each.digest: why for each in gone})

    def ended(self, token: str) -> Ending | None:
        """What became of an invite that `find` no longer knows."""
        return self._endings.get(_digest(token))

    def _change(self, invite: Invite, **fields: object) -> None:
        self._save(self._invites | {_slot(invite.guest, invite.way): invite.model_copy(update=fields)}, {})

    def _save(self, invites: dict[tuple[str, Way], Invite], ended: dict[str, Ending]) -> None:
        endings = dict(list((self._endings | ended).items())[-_ENDINGS_KEPT:])
        write_stored(self._file, _Stored(invites=tuple(invites.values()), endings=endings))
        self._invites, self._endings = invites, endings


def _slot(guest: str, way: Way) -> tuple[str, Way]:
    return name_key(guest), way


def _digest(token: str) -> str:
    return hashlib.sha256(token.encode(errors="replace")).hexdigest()


def parse_duration(text: str) -> float:
    match = re.fullmatch(r"([0-9]{1,6}(?:\.[0-9]{1,3})?) ?([smhd]?)", text.strip().lower())
    if not match or not float(match[1]):
        raise RoomError(f"{text[:40]!r} is not a length of time. Write it like 90s, 30m, 2h or 7d.")
    return float(match[1]) * _UNITS[match[2]]
