"""Dates as the table's language writes them."""

from datetime import datetime
from typing import NamedTuple

from controller.languages import written_day, written_time
from web_admin.http.replies import pages


class WrittenDate(NamedTuple):
    day: str
    time: str


def written(moment: datetime) -> WrittenDate:
    language = pages().translator.language
    return WrittenDate(written_day(moment, language, "full"), written_time(moment, language))
