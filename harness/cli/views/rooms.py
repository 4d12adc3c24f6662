"""What `codriver room` and `codriver lab` print alike."""

from collections.abc import Iterable, Sequence

from harness.cli.console import at_terminal, err, out, printable


def print_listing(headings: Sequence[str], rows: Iterable[Sequence[object]]) -> None:
    from rich.table import Column, Table

    table = Table(*(Column(heading, overflow="fold") for heading in headings), box=None, pad_edge=False)
    for row in rows:
        table.add_row(*(printable("-" if cell is None else str(cell)) for cell in row))
    out.print(table)


def print_ssh_invites(lines: Sequence[str], *, is_local_only: bool, kind: str, people: str) -> None:
    print(*lines, sep="\n", flush=True)
    if at_terminal() and is_local_only:
        fix = f"For {people} elsewhere, open the {kind} with --listen 0.0.0.0:2222."
        err.print(f"This works only on this machine. {fix}", style="yellow")
