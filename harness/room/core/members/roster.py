"""Who is a member of the room."""

from collections.abc import Callable
from dataclasses import replace

from harness.room.core.members.rights import Member
from harness.room.errors import RoomError
from harness.room.names import AI, EVERYONE, name_key


class Roster:
    def __init__(self, owner: Member, on_change: Callable[[], None]) -> None:
        self.members = {owner.name: owner, AI: Member(AI, "ai")}
        self._on_change = on_change

    def put(self, member: Member) -> None:
        self.members[member.name] = member
        self._on_change()

    def change(self, name: str, **facts: bool) -> None:
        self.put(replace(self.members[name], **facts))  # type: ignore[arg-type]

    def remove(self, name: str) -> None:
        del self.members[name]
        self._on_change()

    def find(self, name: str) -> Member | None:
        key = name_key(name)
        return next((member for member in self.members.values() if name_key(member.name) == key), None)

    def drives(self, name: str) -> bool:
        return name in self.members and self.members[name].drives

    def everyone_else(self) -> list[Member]:
        return [member for member in self.members.values() if member.role != "owner"]

    def visitors(self) -> list[str]:
        """The guests and outside agents who are here now."""
        return [each.name for each in self.everyone_else() if each.role != "ai" and not each.away]

    def named(self, words: str) -> tuple[list[Member], str | None]:
        """The members that the words name, and what is wrong with the other names."""
        names = words.replace(",", " ").split()
        if not names:
            raise RoomError("Say who: a guest, ai or all.")
        if EVERYONE in map(name_key, names):
            return self.everyone_else(), None
        members, problem = [], None
        for name in names:
            member = self.find(name)
            if member is None:
                problem = f"Nobody called {name[:40]} is in the room. Name a guest who is here, ai or all."
            elif member.role == "owner":
                problem = "The owner always has drive."
            else:
                members.append(member)
        return members, problem
