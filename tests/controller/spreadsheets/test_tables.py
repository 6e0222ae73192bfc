from datetime import date
from io import BytesIO
from pathlib import Path
from unicodedata import normalize
from zipfile import ZIP_DEFLATED, ZipFile

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from controller.spreadsheets.errors import BadFile
from controller.spreadsheets.grid import MOST_BYTES, MOST_ROWS, MOST_UNPACKED_BYTES
from controller.spreadsheets.tables import read_table, write_csv
from tests.support.workbooks import ods, ods_error, workbook, xls

SAVED_DECKS = Path(__file__).parents[4] / "shared/data/saved-decks"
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
def test_any_separator_and_encoding_keeps_its_accents(separator: str, encoding: str) -> None:
    written = f'id{separator}title\r\na1{separator}"Café, “free”; Wi-Fi"\r\n'
    assert cells(written.encode(encoding)) == CAFE


@pytest.mark.parametrize(
    "written",
    [
        'Year 8; our deck\n\nTITLE , Id\n\n,\n"Café, “free”; Wi-Fi",a1\n\n',
        'sep=;\rid;title;\ra1;"Café, “free”; Wi-Fi";\r',
        'id,title\nid,title\n a1\u200b , "Cafe\u0301,\u00a0“free”;  Wi-Fi"',
        'id,notes,title\n="a1",mine,"Café, “free”; Wi-Fi"\n,only a note,\n',
    ],
)
def test_untidy_files_read_like_tidy_ones(written: str) -> None:
    assert cells(written.encode()) == CAFE


@pytest.mark.parametrize("saved", [workbook, xls, ods])
def test_a_workbook_is_read_from_the_sheet_that_has_the_table(saved) -> None:
    table = [["Our deck"], [], [None, "Title", "ID"], [None, CAFE[0]["title"], "a1"]]
    read = read_table(saved(notes=[["Read me"]], cards=[*table, [], [None, "B", 12]]), COLUMNS)
    assert [row[:2] for row in read.rows] == [(4, CAFE[0]), (6, {"id": "12", "title": "B"})]
    assert read.rows[1].numeric == {"id"}
    assert str(read.read_as) == "Read as a workbook."


@pytest.mark.parametrize(
    ("encoding", "titles"),
    [
        ("Windows-1250", "Otwarta sieć|Kradzież danych|Częste kopie"),
        ("Windows-1251", "Слабый пароль|Кража данных|Резервная копия"),
        ("Windows-1252", "Contraseña débil|Robo de información|Copia periódica"),
        ("Windows-1253", "Αδύναμος κωδικός|Κλοπή δεδομένων|Αντίγραφο ασφαλείας"),
        ("Windows-1254", "Zayıf şifre|Veri hırsızlığı|Düzenli yedekleme"),
        ("Windows-1255", "סיסמה חלשה|גניבת מידע|גיבוי קבוע"),
        ("Windows-1256", "كلمة مرور ضعيفة|سرقة البيانات|نسخة احتياطية"),
        ("Windows-1257", "Silpnas slaptažodis|Duomenų vagystė|Atsarginė kopija"),
        (
            "Windows-1258",
            "Mâ\u0323t khâ\u0309u yê\u0301u|Đánh că\u0301p dư\u0303 liê\u0323u|Sao lưu",
        ),
        ("Mac Roman", "Réseau non protégé|Vol de données|Mise à jour régulière"),
    ],
)
def test_a_code_page_keeps_its_letters_and_is_named(encoding: str, titles: str) -> None:
    written = "id;title\r\n" + "".join(f"a;{title}\r\n" for title in titles.split("|"))
    table = read_table(written.encode(encoding), COLUMNS)
    assert "|".join(row.cells["title"] for row in table.rows) == normalize("NFC", titles)
    assert str(table.read_as).startswith(f"Read as {encoding}")


@pytest.mark.skipif(not SAVED_DECKS.exists(), reason="../shared is absent")
def test_decks_saved_by_spreadsheets_read_like_their_clean_twins() -> None:
    saved = [file for file in SAVED_DECKS.iterdir() if ".utf8" not in file.name]
    assert saved
    for file in saved:
        read, clean = (
            read_table(each.read_bytes(), COLUMNS, ("kind", "icons", "text", "why"))
            for each in (file, file.with_suffix(".utf8.csv"))
        )
        assert read.rows == clean.rows


def test_joiners_and_direction_marks_stay_in_persian_and_arabic_but_not_in_an_id() -> None:
    title = "\u200fمی\u200cخواهم ه\u200d C++\u200e \u2066Wi-Fi\u2069 \u061c١"
    assert cells(f"id,title\n\u202aa1\u200f,{title}".encode()) == [{"id": "a1", "title": title}]


def test_a_formula_whose_result_is_empty_is_an_empty_cell() -> None:
    with ZipFile(BytesIO(workbook(s=[COLUMNS, ["a", '=""']]))) as book:
        parts = {name: book.read(name) for name in book.namelist()}
    with ZipFile(file := BytesIO(), "w") as book:
        for name, part in parts.items():
            book.writestr(name, part.replace(b'r="B2"', b'r="B2" t="str"'))
    assert cells(file.getvalue()) == [{"id": "a", "title": ""}]


def test_a_small_workbook_that_describes_a_huge_sheet_is_refused() -> None:
    def repeated(rows: int, columns: int, words: str) -> str:
        return (
            f'<table:table-row table:number-rows-repeated="{rows}"><table:table-cell '
            f'table:number-columns-repeated="{columns}" office:value-type="string" '
            f'office:string-value="{words}"/></table:table-row>'
        )

    assert "too large" in refusal(ods(s=[COLUMNS, repeated(5000, 16000, "a")]))
    assert "too large" in refusal(ods(s=[COLUMNS, repeated(1000, 2, "a" * 10_000)]))


def test_rows_are_numbered_as_a_spreadsheet_shows_them() -> None:
    csv = b'Deck\n\nid,title\na,"two\nlines"\n\nb,B\n'
    assert [row.number for row in read_table(csv, COLUMNS).rows] == [4, 6]


@pytest.mark.parametrize(
    ("data", "cause"),
    [
        (b"id,title\na,\x1b[32m" + b"green " * 30, "Row 2: A cell has a hidden control"),
        (b"", "The file is empty."),
        (b"id,name\na,A\n", "Row 1: The header lacks the column title."),
        (b"a,A\n", "No row names the columns id and title."),
        (b"id,title,Title\na,A,B\n", "two columns called “title”"),
        (b"id,title\na,A\nb,Stop, think\n", "Row 3: There are more cells than columns"),
        (b"id,title,why\na,A,\nb,Stop, think,\n", "Row 3: There are more cells than columns"),
        (b'id,title\na,"open\nb,B\n', "Row 2: A cell begins with a quotation mark"),
        (b"id,title\na,#NAME?\n", "Row 2: A cell holds the spreadsheet error #NAME?"),
        (b"\x89PNG\r\n\x1a\n\x00\x00\x00\rIHDR", "not a CSV, xlsx"),
        (b"\xd0\xcf\x11\xe0" + bytes(60), "damaged"),
        (ods(s=[COLUMNS, [], ["a", "=A2"]]), "Row 3: A cell holds a formula"),
        (ods(s=[COLUMNS, [1.1, "A"]]), "Row 2: A spreadsheet has turned a cell"),
        (xls(s=[COLUMNS, [date(2026, 1, 2), "A"]]), "date or time 2026-01-02"),
        (xls(s=[COLUMNS, [1e16, "A"]]), "number, date or time 1e+16"),
        (workbook(s=[["id", "title"]])[:-40], "damaged"),
        (workbook(s=[COLUMNS, [date(2026, 1, 2), "A"]]), "Row 2: A spreadsheet has turned a cell"),
        (workbook(s=[COLUMNS, ["a", "=A2"]]), "Row 2: A cell holds a formula"),
        (workbook(old=[COLUMNS, ["a", "A"]], new=[COLUMNS, ["b", "B"]]), "sheets old and new"),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_what_cannot_be_read_for_certain_is_refused_with_its_cause(data: bytes, cause: str) -> None:
    assert cause in refusal(data)


@pytest.mark.parametrize(
    ("data", "shown"),
    [
        (xls(s=[COLUMNS, [], ["a", "#REF!"], ["b", "B"]]), "#REF!"),
        (xls(s=[COLUMNS, ["a", "A"], ["#N/A"]]), "#N/A"),
        (workbook(s=[COLUMNS, [], ["a", "#DIV/0!"]]), "#DIV/0!"),
        (ods(s=[COLUMNS, [], ods_error("#DIV/0!"), ["b", "B"]]), "#DIV/0!"),
        (ods(s=[COLUMNS, [], ods_error("#NV", 'calc:value-type="error"')]), "#NV"),
        (
            ods(s=[COLUMNS, [], ods_error("#REF!", 'office:value-type="float" office:value="0"')]),
            "#REF!",
        ),
        (b"id,title\n\na,Err:502\n", "Err:502"),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_an_error_cell_is_refused_in_every_format(data: bytes, shown: str) -> None:
    assert refusal(data) == f"Row 3: A cell holds the spreadsheet error {shown}."


def test_an_error_in_a_column_that_is_not_read_does_no_harm() -> None:
    assert cells(xls(s=[[*COLUMNS, "sum"], ["a", "A", "#N/A"]])) == [{"id": "a", "title": "A"}]


def test_a_column_may_be_named_with_a_space_or_a_dash_for_its_underscore() -> None:
    table = read_table(
        b"id,Mistake A,mistake-b,My notes\n1,x,y,z", ["id"], ["mistake_a", "mistake_b"]
    )
    assert table.rows[0].cells == {"id": "1", "mistake_a": "x", "mistake_b": "y"}
    assert table.ignored_columns == ["my notes"]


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
