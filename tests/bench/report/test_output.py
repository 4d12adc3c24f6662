import io
import json
import re
from html.parser import HTMLParser

import pytest
from rich.console import Console

from bench.report import tables
from bench.report.page import page
from bench.report.text import markdown, print_tables
from bench.report.transcript import plain_transcript
from bench.results import store
from harness.agent.journal import events as ev
from harness.calls import Call, Fault
from harness.models import Turn
from tests.support.bench import bench, results, saved, trial

HOSTILE = "[bold]<script>x</script>\"'|`a`\x1b]0;t\x07"


def eventful(name, verdict, text):
    call = Call(name="run_shell", arguments={"command": f"echo {text}"})
    events = [
        ev.Rehearsed(command="rm x", objection="deletes x"),
        ev.Proposed(turn=Turn(text=text), faults=(Fault(kind="cut_off", problem="too long", raw=""),)),
        ev.CallFinished(call=call, failed=True, observation="", output="one\ntwo\n", exit_code=3),
        ev.Nudged(text="try again", number=1, budget=2),
    ]
    stored = (*(event.model_dump(mode="json") for event in events), {"type": "novel", "n": 1})
    return trial(name, verdict, events=stored, instruction=text, category=text, detail=text, claimed=True)


def test_a_transcript_tells_the_trial_in_order():
    assert plain_transcript(eventful("t", "fail", "hi")).splitlines() == [
        "=== FAIL  t (false_claim, hi/easy, 2.0 s)",
        "     task | hi",
        "     fork | rm x",
        " rejected | deletes x",
        "    model | hi",
        "    fault | cut_off: too long",
        "      run | $ echo hi",
        "   exit 3 | one",
        "          | two",
        "    nudge | try again",
        '    novel | {"n": 1}',
        "   grader | hi",
    ]


def test_text_stays_text_in_the_terminal_and_in_markdown():
    run = results(eventful(HOSTILE, "fail", HOSTILE), name=HOSTILE)
    print_tables(tables.run_tables(run), Console(file=(screen := io.StringIO()), width=200))
    for text in (screen.getvalue(), plain_transcript(run.trials[0])):
        assert "[bold]<script>" in text
        assert "\x1b" not in text
    row = next(line for line in markdown(tables.run_tables(run)).splitlines() if line.startswith("| \\["))
    assert len(re.findall(r"(?<!\\)\|", row)) == 5
    assert not re.search(r"(?<!\\)[<`\[]", row)


def test_markdown_leaves_only_the_underscores_that_cannot_start_emphasis():
    table = tables.Table("t", (), [("false_claim", "__init__.py")])
    assert r"- false_claim: \_\_init\_\_.py" in markdown([table])


def test_the_page_is_self_contained_and_every_square_links_to_a_transcript():
    hostile = results(eventful(HOSTILE, "fail", HOSTILE), trial("b"), trial("c", "error"), name=HOSTILE)
    tags, parser = [], HTMLParser()
    parser.handle_starttag = lambda name, attributes: tags.append((name, dict(attributes)))
    parser.feed(page([hostile, results(trial("b"))]))
    assert not [name for name, attributes in tags if name in ("script", "link") or "src" in attributes]
    links = [attributes["href"] for name, attributes in tags if name == "a"]
    assert len(set(links)) == 4
    assert sorted(links) == sorted(f"#{attributes['id']}" for name, attributes in tags if name == "dl")


@pytest.mark.long
def test_report_and_compare_on_the_command_line(tmp_path):
    saved(store.new_folder("old", None), eventful("a", "fail", "hi"), trial("b"))
    store.mark_as_last(saved(tmp_path / "new", trial("a"), trial("b")))
    assert "2/2 = 100% (95% interval 34% to 100%)" in bench("report").stdout
    assert "no clear difference" in bench("compare", "old", tmp_path / "new").stdout
    assert "| A | old | 1/2 | 9% to 91% |" in bench("report", "old", "last", "--format=markdown").stdout
    assert re.findall("^=== (.{7})", bench("report", "old", "--failed").stdout, re.M) == ["FAIL  a"]
    assert json.loads(bench("report", "old", "--json").stdout)["passed"] == 1
    bench("report", "--out", tmp_path / "page.html")
    assert (tmp_path / "page.html").read_text().startswith("<!doctype html>")
    unknown = bench("report", "older")
    assert (unknown.returncode, unknown.stderr) == (
        2,
        "codriver: There is no benchmark run 'older'. The latest are: old.\n",
    )
