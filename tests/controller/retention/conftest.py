import pytest

from tests.support.stored import Date
from tests.support.table import Table


@pytest.fixture
def date():
    return Date()


@pytest.fixture
def table(tmp_path, date):
    with Table(tmp_path / "data", date=date) as table:
        yield table
