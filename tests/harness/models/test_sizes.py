from harness.models.sizes import parameters_in


def test_a_size_is_read_from_a_name():
    sizes = {
        "SmolLM2-360M-Instruct": 360e6,
        "qwen3-30b-a3b": 30e9,
        "mixtral-8x7b": 56e9,
        "qwen2.5-7b-instruct-1m": 7e9,
        "qwen3:0.6b-4bit": 0.6e9,
        "gpt-4.1-mini": None,
        "minimax-m2": None,
    }
    assert {name: parameters_in(name) for name in sizes} == sizes
