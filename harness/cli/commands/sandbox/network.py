"""`codriver sandbox allow`, `publish` and `connections`."""

from dataclasses import asdict
from typing import Annotated

import typer
from typer import Argument

from harness.cli import flags
from harness.cli.commands.sandbox.common import Name
from harness.cli.console import out, print_json

app = typer.Typer()


@app.command(epilog="Example: codriver sandbox allow lab example.org")
def allow(
    name: Name,
    hosts: Annotated[list[str], Argument(metavar="HOST[:PORT]...", help="A name, *.name or an address.")],
) -> None:
    """Let its proxy through to a host, also while it is in use."""
    from sandbox.lifecycle.access import running_container
    from sandbox.network import control, rules

    wanted = [str(rules.parse_allow(host)) for host in hosts]
    with running_container(name) as (container, inside):
        for host in wanted:
            out.print(f"{name} may now reach {control.allow(container.spec, inside, host)}.")


@app.command(epilog="Example: codriver sandbox publish lab 8000")
def publish(
    name: Name,
    ports: Annotated[list[str], Argument(metavar="[HOST_PORT:]PORT...", help="A TCP port in the sandbox.")],
) -> None:
    """Bring one of its servers to this machine's loopback, also while it is in use."""
    from sandbox.lifecycle.access import running_container
    from sandbox.network import control, rules

    wanted = rules.clean_publish(ports)
    with running_container(name) as (container, inside):
        for port in wanted:
            out.print(f"The sandbox's {control.publish(container.spec, inside, port)}")


@app.command(epilog="Example: codriver sandbox connections lab")
def connections(name: Name, as_json: flags.Json = False) -> None:
    """List what its proxy was asked for, oldest first."""
    from sandbox.lifecycle.manage import logged_connections
    from sandbox.network.rules import authority

    found = logged_connections(name)
    if as_json:
        print_json({"connections": [asdict(each) for each in found]})
        return
    for each in found:
        target = authority(each.host, each.port)
        out.print(f"{each.time}  {each.outcome:<9}  {target}  {each.address or each.reason}")
    if not found:
        out.print(f"{name} has asked for no connection.")
