import base64

import pytest
from hypothesis import given
from hypothesis import strategies as st

from harness.lab.student.flag_masking import FlagMask

SECRET = "3fa91c07be5d48e2a6f0d19b7c43e85a"
FLAG = f"flag{{{SECRET}}}"


@pytest.mark.parametrize(
    ("shown", "masked"),
    [
        (f"$ cat f\n{FLAG}\n$", f"$ cat f\nflag{{{'*' * 32}}}\n$"),
        (f"{SECRET[20:]}}} ok", f"{'*' * 12}}} ok"),
        ("/flag FLAG{00AB1", "/flag FLAG{*****"),
        (f"\x1b[31m{SECRET[:4]}\x1b[0m{SECRET[4:9]}", "\x1b[31m****\x1b[0m*****"),
        ("commit d41d8cd98f00b204e9800998ecf8427e", "commit d41d8cd98f00b204e9800998ecf8427e"),
    ],
)
def test_the_mask_hides_flags_and_nothing_else(shown, masked):
    assert FlagMask([FLAG])(shown) == masked


@given(st.text("xyz ", max_size=9), st.integers(1, 50))
def test_a_flag_is_hidden_wherever_it_wraps_also_in_base64(before, width):
    for text in (before + FLAG, base64.b64encode(f"{before}{FLAG}\n".encode()).decode()):
        wrapped = "\r\n".join(text[at : at + width] for at in range(0, len(text), width))
        masked = FlagMask([FLAG])(wrapped)
        assert len(masked) == len(wrapped)
        assert masked.count("*") >= 32
