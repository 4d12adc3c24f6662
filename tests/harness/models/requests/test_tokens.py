from hypothesis import given
from hypothesis import strategies as st

from harness.models.requests.tokens import estimate_text


@given(st.text(), st.text("0123456789"))
def test_each_digit_adds_a_token(text, digits):
    assert abs(estimate_text(f"{text}\n{digits}") - estimate_text(f"{text}\n") - len(digits)) <= 1
