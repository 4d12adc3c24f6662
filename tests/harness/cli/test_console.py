"""What the commands print."""

from harness.cli.console import warn


def test_a_warning_sends_no_escape_sequence_to_the_terminal(capsys):
    warn("\x1b]52;c;aGk=\x07\x1b[2J\x9b2J[red]name")
    printed = capsys.readouterr().err
    assert "]52;c;aGk=" in printed and "[red]name" in printed
    assert not set(printed) & set("\x1b\x07\x9b")
