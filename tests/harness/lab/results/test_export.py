"""Progress, folded from the journal, and its exports."""

import csv
import io

import pytest

from harness.lab.results import export
from harness.lab.results.progress import JOURNAL, entries, fold
from harness.lab.roster import ClassRoster, Enrolment
from harness.room.storage.journal import RoomJournal


@pytest.fixture
def opening(tmp_path):
    students = tuple(Enrolment.new("demo", name) for name in ("ann", "bob"))
    ClassRoster(goals=("=1+1", "<script>"), students=students).save(tmp_path)
    journal = RoomJournal(tmp_path / JOURNAL)
    for act, text in [("joined", ""), ("hint", "0"), ("met", "0"), ("met", "damaged"), ("raised", "stuck")]:
        journal.write("ann", act, text)
    for ran in ("127  @SUM(A1)", '0 echo "<img src=x>,\n\x1b[2J"', "? -x"):
        journal.write("ann", "ran", ran)
    journal.close()
    with (tmp_path / JOURNAL).open("a") as file:
        file.write('{"time": 1, "who": "bob", "act": "me')  # as a kill leaves it
    return tmp_path


def test_progress_is_folded_from_a_journal_that_was_cut_short(opening):
    progress = fold(entries(opening))
    assert (list(progress["ann"].met), progress["ann"].hand_note) == ([0], "stuck")
    assert (progress["ann"].next_goal(2), progress["bob"].joined_at) == (1, None)


def test_the_csv_has_goals_and_commands_and_no_formula(opening):
    rows = list(csv.DictReader(io.StringIO(export.as_csv(export.ClassResults.read("demo", opening)))))
    goals = [
        (row["student"], row["title"], row["met"], row["hints"]) for row in rows if row["kind"] == "goal"
    ]
    assert goals[:3] == [
        ("ann", "'=1+1", "yes", "1"),
        ("ann", "<script>", "no", "0"),
        ("bob", "'=1+1", "no", "0"),
    ]
    commands = [(row["command"], row["exit_code"]) for row in rows if row["kind"] == "command"]
    assert commands == [("' @SUM(A1)", "127"), ('echo "<img src=x>,\n\\x1b[2J"', "0"), ("'-x", "")]


@pytest.mark.parametrize("sign", "=+-@＝＋－＠")
def test_no_sign_that_starts_a_formula_starts_a_cell(tmp_path, sign):
    ClassRoster(goals=(f"{sign}1",), students=(Enrolment.new("demo", "ann"),)).save(tmp_path)
    (tmp_path / JOURNAL).touch()
    [row] = csv.DictReader(io.StringIO(export.as_csv(export.ClassResults.read("demo", tmp_path))))
    assert row["title"] == f"'{sign}1"


def test_the_html_export_keeps_text_as_text(opening):
    page = export.as_html(export.ClassResults.read("demo", opening))
    assert "&lt;img src=x&gt;" in page and "&lt;script&gt;" in page
    assert "<img" not in page and "<script" not in page
