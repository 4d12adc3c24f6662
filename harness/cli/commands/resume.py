"""`codriver resume`."""

from typing import Annotated

import typer
from typer import Option

from harness.cli import flags

app = typer.Typer()


@app.command()
def resume(
    run: flags.RunName,
    approve_call: Annotated[bool, Option("--approve-call", help="Run the call that is waiting.")] = False,
    reject_call: Annotated[bool, Option("--reject-call", help="Refuse the call that is waiting.")] = False,
    comment: Annotated[str, Option(help="A word for the model, with either of those.")] = "",
    base_url: Annotated[
        str | None, Option(metavar="URL", help="The run's address again, if it had a password or a query.")
    ] = None,
    as_json: flags.Json = False,
) -> None:
    """Go on with a run that was paused, cancelled or killed.

    Example: codriver resume last --reject-call --comment "keep the logs"
    """
    from harness.agent import Decision
    from harness.agent.runs import session, store
    from harness.cli.follow_run import follow_run
    from sandbox.errors import CodriverError

    if approve_call and reject_call:
        raise CodriverError("--approve-call and --reject-call contradict each other. Give one.")
    decision = None
    if approve_call or reject_call:
        decision = Decision(action="approve" if approve_call else "reject", comment=comment)
    elif comment:
        raise CodriverError("--comment goes with a decision. Add --reject-call or --approve-call.")
    folder = store.find(run)
    follow_run(lambda callbacks: session.resume(folder, decision, callbacks, base_url), as_json=as_json)
