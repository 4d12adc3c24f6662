import pytest

from bench.results import store
from sandbox.errors import CodriverError
from tests.support.bench import run_record, saved, trial


def test_awkward_ids_each_get_a_file_inside_the_folder(tmp_path):
    trials = tuple(trial(name, answer="é\x1b") for name in ("../up", "a b", "a_b", "A_b", "é" * 120))
    assert store.read_results(saved(tmp_path / "run", *trials)).trials == trials
    assert [path.name for path in tmp_path.iterdir()] == ["run"]


def test_resuming_with_other_conditions_is_refused_but_another_address_is_not(tmp_path):
    saved(tmp_path, trial("a"), model={"base_url": "http://localhost:1"})
    saved(tmp_path, trial("b"), model={"base_url": "http://localhost:2"})
    with pytest.raises(CodriverError, match="with strategy 'tools', not 'steps'"):
        saved(tmp_path, trial("c"), settings={"strategy": "steps"})
    assert [each.task for each in store.read_results(tmp_path).trials] == ["a", "b"]


def test_the_trial_of_a_rewritten_task_no_longer_counts(tmp_path):
    saved(tmp_path, trial("a"), trial("b"))
    with store.open_run(tmp_path, run_record([trial("a", digest="new")])):
        assert [each.task for each in store.read_results(tmp_path).trials] == ["b"]


def test_a_folder_has_one_writer(tmp_path):
    with store.open_run(tmp_path, run_record([trial("a")])), pytest.raises(CodriverError, match="Another"):
        saved(tmp_path, trial("a"))


@pytest.mark.parametrize(("content", "words"), [('{"version": 3}', "newer codriver"), ('{"ta', "damaged")])
def test_a_newer_or_damaged_file_is_named(tmp_path, content, words):
    (saved(tmp_path, trial("a")) / "trials/a.1.json").write_text(content)
    with pytest.raises(CodriverError, match=f"a.1.json .*{words}"):
        store.read_results(tmp_path)
