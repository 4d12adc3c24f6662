"""What `codriver room` and `codriver lab` print alike."""

from collections.abc import Sequence
from typing import TYPE_CHECKING, NamedTuple

from harness.cli.console import at_terminal, err, out, print_json, printable

if TYPE_CHECKING:
    from harness.value import Value


class Terms(NamedTuple):
    """What the output of one differs in from the other's."""

    kind: str
    people: str
    """Also the listings' field that names them."""
    folder: str
    how_to_open: str


ROOM = Terms("room", "guests", "workspace", "Open one with: codriver room open NAME")
LAB = Terms("lab", "students", "lesson", "Try one with: codriver lab open NAME --workspace shell")


def print_listings(listings: Sequence["Value"], terms: Terms, *, with_closed: bool, as_json: bool) -> None:
    from rich.table import Column, Table

    rows = [
        row for row in (each.model_dump() for each in listings) if with_closed or row["state"] != "closed"
    ]
    if as_json:
        print_json({f"{terms.kind}s": rows})
    elif not rows:
        out.print(f"No {terms.kind} is open. {terms.how_to_open}")
    else:
        headings = ("name", "state", "address", terms.people, terms.folder)
        table = Table(*(Column(each.upper(), overflow="fold") for each in headings), box=None, pad_edge=False)
        for row in rows:
            people, folder = str(len(row[terms.people])), printable(row["workspace"] or "-")
            table.add_row(row["name"], row["state"], row["address"], people, folder)
        out.print(table)


def print_ssh_invites(lines: Sequence[str], terms: Terms, *, is_local_only: bool) -> None:
    print(*lines, sep="\n", flush=True)
    if at_terminal() and is_local_only:
        fix = f"For {terms.people} elsewhere, open the {terms.kind} with --listen 0.0.0.0:2222."
        err.print(f"This works only on this machine. {fix}", style="yellow")
