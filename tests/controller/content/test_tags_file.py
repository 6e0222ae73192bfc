import pytest

from controller.content.tags_file import read_tags, write_tags
from controller.contract import Piece
from controller.spreadsheets.errors import BadFile
from tests.support.workbooks import workbook

PIECES = {"secrious": ["a6", "v1"], "cybersafety": ["scams-5"]}
A6, V1 = Piece("secrious", "a6"), Piece("secrious", "v1")


def test_uids_and_cards_are_read_in_any_form_and_a_card_may_have_two_tags() -> None:
    data = b"Card;UID\nSECRIOUS/A6;04-a2-00-01\nsecrious / a6;04 11 22 33 44 55 66\n"
    assert read_tags(data, PIECES, {}).tags == {"04A20001": A6, "04112233445566": A6}


def test_a_tag_may_be_repeated_for_the_same_card() -> None:
    data = b"uid,card\n04A20001,secrious/a6\n04:a2:00:01,secrious/a6\n"
    assert read_tags(data, PIECES, {"04A20001": A6}).tags == {"04A20001": A6}


@pytest.mark.parametrize(
    ("row", "cause"),
    [
        ("4.12E+13,secrious/v1", "spreadsheet has turned the UID into the number 4.12E"),
        ("4123456789012,secrious/v1", "length of 13"),
        ("08-a2-00-02,secrious/v1", "08:A2:00:02 comes from a phone or a bank card"),
        (",secrious/v1", "UID is empty"),
        ("04A20002,", "“card” is empty"),
        ("04A20002,v1", "“v1” is not a card"),
        ("04A20002,serious/v1", "no deck called “serious”"),
        ("04A20002,cybersafety/scam-5", "Did you mean “scams-5”"),
        ("04a20001,secrious/v1", "secrious/a6 in row 2"),
        ("04A2FFFF,secrious/a6", "already on secrious/v1"),
    ],
)
def test_one_bad_row_refuses_the_file_with_its_row_and_cause(row: str, cause: str) -> None:
    data = f"uid,card\n04A20001,secrious/a6\n{row}\n".encode()
    with pytest.raises(BadFile, match=f"^Row 3: .*{cause}"):
        read_tags(data, PIECES, {"04A2FFFF": V1})


def test_a_uid_that_a_workbook_holds_as_a_number_is_refused_even_at_the_right_length() -> None:
    with pytest.raises(BadFile, match=r"Row 2: .* the number 41200000000000"):
        read_tags(workbook(tags=[["uid", "card"], [4.12e13, "secrious/a6"]]), PIECES, {})


def test_an_export_cannot_be_taken_for_numbers_and_reads_back_equal() -> None:
    tags = {"0412E011": V1, "04123456789012": A6}
    data = write_tags(tags)
    assert data.decode().splitlines() == [
        "\ufeffuid,card",
        "04:12:34:56:78:90:12,secrious/a6",
        "04:12:E0:11,secrious/v1",
    ]
    assert read_tags(data, PIECES, {}).tags == tags


def test_a_longer_uid_may_start_with_08_and_a_stored_one_may_be_repeated() -> None:
    tags = {"08112233445566": A6, "08A20001": V1}
    assert read_tags(write_tags(tags), PIECES, {"08A20001": V1}).tags == tags
