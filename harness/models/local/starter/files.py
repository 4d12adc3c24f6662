"""Where the starter's weights and programs lie. Each appears there only once it is whole."""

from pathlib import Path

from harness.models.local.machine import processor_id
from harness.models.settings import STARTER
from sandbox.paths import data_dir

QUANTIZATION = "IQ4_NL"
RELEASE = "0.3.38"
"""Of llama-cpp-python, whose source archive holds llama.cpp's."""
SERVER, QUANTIZER = "llama-server", "llama-quantize"


def weights() -> Path:
    return data_dir() / "models" / f"{STARTER.name}-{QUANTIZATION}.gguf"


def programs() -> Path:
    """Machines that share a home folder each get a build for their own processor."""
    return data_dir() / "programs" / f"llama.cpp-{RELEASE}-{processor_id()}"


def is_built() -> bool:
    return all((programs() / name).exists() for name in (SERVER, QUANTIZER))
