from harness.room import limits


def test_a_rate_limit_frees_up_with_time():
    limit = limits.RateLimit(2, 10)
    limit.count(0)
    assert not limit.reached(1)
    limit.count(1)
    assert (limit.reached(9.9), limit.reached(10)) == (True, False)
