from datetime import date
from io import BytesIO
from zipfile import ZIP_DEFLATED, ZipFile

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from controller.decks.errors import BadFile
from controller.decks.grid import MOST_BYTES, MOST_ROWS, MOST_UNPACKED_BYTES
from controller.decks.tables import read_table, write_csv
from tests.support.workbooks import workbook

COLUMNS = ("id", "title")
CAFE = [{"id": "a1", "title": "Café, “free”; Wi-Fi"}]


def cells(data: bytes) -> list[dict[str, str]]:
    return [dict(row.cells) for row in read_table(data, COLUMNS).rows]


def refusal(data: bytes) -> str:
    with pytest.raises(BadFile) as caught:
        read_table(data, COLUMNS)
    return str(caught.value.reason)


@pytest.mark.parametrize("separator", [",", ";", "\t"])
@pytest.mark.parametrize(
    "encoding", ["utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "cp1252"]
)
def test_f40_any_separator_and_encoding_keeps_its_accents(separator: str, encoding: str) -> None:
    written = f'id{separator}title\r\na1{separator}"Café, “free”; Wi-Fi"\r\n'
    assert cells(written.encode(encoding)) == CAFE


@pytest.mark.parametrize(
    "written",
    [
        'Year 8; our deck\n\nTITLE , Id\n\n,\n"Café, “free”; Wi-Fi",a1\n\n',
        'sep=;\rid;title;\ra1;"Café, “free”; Wi-Fi";\r',
        'id,title\nid,title\n a1\u200b , "Cafe\u0301,\u00a0“free”;  Wi-Fi"\x1a',
        'id,notes,title\n="a1",mine,"Café, “free”; Wi-Fi"\n,only a note,\n',
    ],
)
def test_untidy_files_read_like_tidy_ones(written: str) -> None:
    assert cells(written.encode()) == CAFE


def test_a_workbook_is_read_from_the_sheet_that_has_the_table() -> None:
    table = [["Our deck"], [], [None, "Title", "ID"], [None, CAFE[0]["title"], "a1"]]
    assert cells(workbook(notes=[["Read me"]], cards=table)) == CAFE


def test_rows_are_numbered_as_a_spreadsheet_shows_them() -> None:
    csv = b'Deck\n\nid,title\na,"two\nlines"\n\nb,B\n'
    xlsx = workbook(cards=[["Deck"], [], ["id", "title"], ["a", "A"], [], ["b", "B"]])
    for data in (csv, xlsx):
        assert [row.number for row in read_table(data, COLUMNS).rows] == [4, 6]


@pytest.mark.parametrize(
    ("data", "cause"),
    [
        (b"", "The file is empty."),
        (b"id,name\na,A\n", "Row 1: The header lacks the column title."),
        (b"a,A\n", "No row names the columns id and title."),
        (b"id,title,Title\na,A,B\n", "two columns called “title”"),
        (b"id,title\na,A\nb,Stop, think\n", "Row 3: There are more cells than columns"),
        (b"id,title,why\na,A,\nb,Stop, think,\n", "Row 3: There are more cells than columns"),
        (b'id,title\na,"open\nb,B\n', "Row 2: A cell begins with a quotation mark"),
        (b"id,title\na,#NAME?\n", "Row 2: A cell holds the spreadsheet error #NAME?"),
        ("id,title\na,Пароль\n".encode("cp1251"), "encoding"),
        ("id,title\na,Café\n".encode("mac_roman"), "encoding"),
        ("id,title\na,Hasło\n".encode("cp1250"), "encoding"),
        ("id,title\na,é é\n".encode() + "b,é\n".encode("cp1252"), "encoding"),
        (b"id,title\r\na,A\x00B\r\n", "Line 2 has the hidden control character U+0000"),
        (b"\x89PNG\r\n\x1a\n\x00\x00\x00\rIHDR", "not a CSV or xlsx"),
        (b"\xd0\xcf\x11\xe0" + bytes(60), "old xls"),
        (workbook(s=[["id", "title"]])[:-40], "damaged"),
        (workbook(s=[COLUMNS, [date(2026, 1, 2), "A"]]), "Row 2: A spreadsheet has turned a cell"),
        (workbook(s=[COLUMNS, ["a", "=A2"]]), "Row 2: A cell holds a formula"),
        (workbook(old=[COLUMNS, ["a", "A"]], new=[COLUMNS, ["b", "B"]]), "sheets old and new"),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_what_cannot_be_read_for_certain_is_refused_with_its_cause(data: bytes, cause: str) -> None:
    assert cause in refusal(data)


def test_the_row_limit_is_exact_and_ignores_titles_and_empty_rows() -> None:
    full = b"Title\nid,title\n" + b"a,A\n\n" * MOST_ROWS
    assert len(cells(full)) == MOST_ROWS
    assert "more than 2000 rows" in refusal(full + b"a,A\n")


def test_a_file_is_limited_by_its_size_and_a_workbook_by_its_unpacked_size() -> None:
    assert "2 MiB" in refusal(b"id,title\n".ljust(MOST_BYTES + 1, b"\n"))
    file = BytesIO(workbook(s=[COLUMNS]))
    with ZipFile(file, "a", ZIP_DEFLATED) as archive:
        archive.writestr("xl/padding.xml", bytes(MOST_UNPACKED_BYTES))
    assert "unpacks to more than" in refusal(file.getvalue())


@pytest.mark.parametrize(
    "value", ["=1+1", "+44", "-1", "@me", "007", "1e5", "4.12E+13", "1/2", "Mar 1", "TRUE", "'=A1"]
)
def test_exports_keep_formulas_and_numbers_as_text_and_read_back_equal(value: str) -> None:
    data = write_csv(COLUMNS, [("12", value)])
    assert data == f"\ufeffid,title\r\n12,'{value}\r\n".encode()
    assert cells(data) == [{"id": "12", "title": value}]


@settings(derandomize=True, max_examples=150, deadline=None)
@given(st.text("'\"=+-@#0123eE.,;/ aé中\n", max_size=8))
def test_any_tidy_text_survives_an_export(value: str) -> None:
    tidy = "\n".join(" ".join(line.split()) for line in value.splitlines()).strip()
    assert cells(write_csv(COLUMNS, [("a", tidy)])) == [{"id": "a", "title": tidy}]
