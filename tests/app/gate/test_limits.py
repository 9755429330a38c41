from suspect_app.gate.limits import RateLimit


def test_a_sender_past_the_rate_waits_out_the_minute_and_others_do_not():
    now = 0
    limit = RateLimit(2, clock=lambda: now)
    assert [limit.allows("ann") for _ in range(3)] == [True, True, False]
    now = 59
    assert not limit.allows("ann")
    assert limit.allows("bob")
    now = 60
    assert limit.allows("ann")


def test_zero_is_no_limit():
    limit = RateLimit(0)
    assert all(limit.allows("ann") for _ in range(1000))
