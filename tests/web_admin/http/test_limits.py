import pytest

from web_admin.http.limits import RateLimit
from web_admin.http.statuses import TooMany


def test_a_bucket_allows_its_burst_then_its_rate_for_each_key():
    now = [0.0]
    limit = RateLimit(burst=2, a_second=0.1, now=lambda: now[0])
    limit.spend("ada")
    limit.spend("ada")
    with pytest.raises(TooMany) as refusal:
        limit.spend("ada")
    assert refusal.value.retry_seconds == 10
    limit.spend("bo")

    now[0] = 10
    limit.spend("ada")
    with pytest.raises(TooMany):
        limit.spend("ada")
