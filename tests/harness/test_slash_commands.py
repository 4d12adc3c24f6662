import pytest

from harness.slash_commands import checks_after_verify, parse_apply
from sandbox.errors import CodriverError


@pytest.mark.parametrize("text", ["'my file' --keep mine b", "--keep=mine 'my file' b"])
def test_apply_takes_paths_and_a_side_in_any_order(text):
    assert parse_apply(text) == (["my file", "b"], "mine", {})


def test_another_flag_is_a_path_unless_it_is_named():
    assert parse_apply("--seen 12") == (["--seen", "12"], None, {})
    assert parse_apply("--seen 12", ["--seen"]) == ([], None, {"--seen": "12"})


@pytest.mark.parametrize(("text", "fix"), [("--keep", "mine"), ("--keep ours", "mine"), ("'a", "quote")])
def test_a_mistake_is_explained(text, fix):
    with pytest.raises(CodriverError, match=fix):
        parse_apply(text)


def test_verify_adds_a_check_once_and_off_drops_all():
    assert checks_after_verify(checks_after_verify(["a"], "b"), "a") == ("a", "b")
    assert checks_after_verify(["a"], "OFF") == ()
