import pytest

from harness.models import ModelError
from harness.models.local.sources import ModelSource, parse_source


@pytest.mark.parametrize(
    ("given", "source"),
    [
        ("starter", ModelSource("smollm3-3b", "HuggingFaceTB/SmolLM3-3B", provider="local")),
        ("starter-1.7b", ModelSource("smollm2-1.7b-instruct", "HuggingFaceTB/SmolLM2-1.7B-Instruct")),
        (
            "ollama/smollm2-360m-instruct",
            ModelSource("smollm2-360m-instruct", "HuggingFaceTB/SmolLM2-360M-Instruct"),
        ),
        ("qwen3", ModelSource("qwen3")),
        ("ollama/someone/model", ModelSource("someone/model")),
        ("someone/model:7b", ModelSource("someone/model:7b")),
        ("hf.co/Some/Model-GGUF:Q4_K_M", ModelSource("hf.co/Some/Model-GGUF:Q4_K_M")),
        ("https://huggingface.co/Some/Model", ModelSource("some/model", "Some/Model")),
        ("https://huggingface.co/Some/Model-GGUF:Q4_K_M", ModelSource("hf.co/Some/Model-GGUF:Q4_K_M")),
        ("https://hf.co/Some/Model-GGUF:Q4_K_M", ModelSource("hf.co/Some/Model-GGUF:Q4_K_M")),
    ],
)
def test_what_a_name_stands_for(given, source):
    assert parse_source(given) == source


@pytest.mark.parametrize(
    "given", ["", "two words", "./absent", "startr", "anthropic/x", "local/x", "a/../b", "/" + "x" * 300]
)
def test_what_is_no_model_is_refused(given):
    with pytest.raises(ModelError):
        parse_source(given)
