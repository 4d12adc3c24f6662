import pytest

from harness.yaml_files import YamlError, read_yaml


def test_keys_and_values_are_text_as_written():
    assert read_yaml(b"{no: 1.10, null: 8080:22, empty: , tagged: !!str null}") == {
        "no": "1.10",
        "null": "8080:22",
        "empty": None,
        "tagged": "null",
    }


def test_a_mapping_may_be_merged_often_and_its_keys_overridden():
    text = "- &base {a: x, b: x}\n- &more {<<: *base, b: y}\n" + "- {<<: *more}\n" * 500
    assert read_yaml(text.encode())[1:] == [{"a": "x", "b": "y"}] * 501


WIDE = "- &n0 x\n" + "".join(f"- &n{n + 1} [{f'*n{n}, ' * 10}]\n" for n in range(9))
DEEP = "- &n0 x\n" + "".join(f"- &n{n + 1} [*n{n}]\n" for n in range(20))


@pytest.mark.parametrize(
    ("text", "words"),
    [
        pytest.param(WIDE, "line 7 makes it too large", id="wide"),
        pytest.param(DEEP, "line 17 is nested over 16 levels", id="deep"),
        pytest.param("[" * 100_000, "^line 1 ", id="bottomless"),
        ("a: &self [*self]", "no earlier value"),
        ("a: *.txt", "line 1 is not YAML"),
        ("a: ! [b]", "starts with !"),
        ("a: !!python/name:os.system", "starts with !"),
        ("a: b\n---\nc: d", "line 2 is not YAML"),
    ],
)
def test_what_would_be_misread_or_grow_without_end_is_refused(text, words):
    with pytest.raises(YamlError, match=words):
        read_yaml(text.encode())


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16"])
@pytest.mark.parametrize("before", ["", "a: é # fine\r\n"])
def test_prose_is_not_cut_at_a_hash(encoding, before):
    def read(line):
        return read_yaml((before + line).encode(encoding), prose_keys=["ask"])["Ask"]

    assert read("Ask: 'café #3' # fine") == "café #3"
    assert read("Ask: C#") == "C#"
    with pytest.raises(YamlError, match="would cut Ask short"):
        read("Ask: café #3")
