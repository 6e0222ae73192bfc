from pathlib import Path

import pytest
from click.testing import CliRunner, Result

from cybertable.cli import main
from tests.support.pdfs import page_texts

DECK = "id,kind,title,icons\nv1,vulnerability,Café,Code 1\na1,attack,=A1,Code\nd1,defence,D,Code\n"
TAGS = "uid,card\n04A20001,own/a1\n04A20002,no-entry/worm\n"


class Terminal:
    def __init__(self, data: Path) -> None:
        self.data = data

    def run(self, command: str, given: str = "") -> Result:
        environment = {"CYBERTABLE_DATA": str(self.data)}
        return CliRunner().invoke(main, command, given, environment, catch_exceptions=False)

    def refusal(self, command: str, given: str = "") -> str:
        result = self.run(command, given)
        assert (result.exit_code != 0, result.stdout) == (True, "")
        return result.stderr


@pytest.fixture
def terminal(tmp_path: Path) -> Terminal:
    terminal = Terminal(tmp_path / "data")
    assert terminal.run("deck import - --name own", DECK).exit_code == 0
    return terminal


def test_our_deck_passes_the_check_and_a_poor_one_gets_only_warnings(terminal: Terminal) -> None:
    ours = terminal.run("deck check -", terminal.run("deck export no-entry").stdout)
    poor = terminal.run("deck check -", DECK)
    assert (ours.exit_code, poor.exit_code) == (0, 0)
    assert ours.stdout.endswith("The deck is balanced.\n")
    assert "Warning: Fewer than 2 attacks answer v1." in poor.stdout


def test_checking_importing_and_printing_name_a_card_that_is_too_long(terminal, tmp_path):
    deck = DECK.replace("icons\n", "icons,text\n").replace("D,Code", f"D,Code,{'word ' * 399}")
    kit = f"kit no-entry --deck long --out '{tmp_path / 'kit.pdf'}'"
    for command in ("deck check -", "deck import - --name long", kit):
        named = [
            line for line in terminal.run(command, deck).stdout.splitlines() if "whole" in line
        ]
        assert named == ["Warning: “D” (d1) is too long to print whole."]


def test_an_imported_deck_exports_clean(terminal: Terminal) -> None:
    assert terminal.run("deck export own").stdout_bytes.decode().split("\r\n")[:3] == [
        "\ufeffid,kind,title,icons,text,why",
        "v1,vulnerability,Café,Code 1,,",
        "a1,attack,'=A1,Code,,",
    ]


def test_a_broken_deck_adds_nothing(terminal: Terminal) -> None:
    assert "Row 5: " in terminal.refusal("deck import - --name new", DECK + "x,spell,X,Code\n")
    assert "no deck called “new”" in terminal.refusal("deck export new")


@pytest.mark.parametrize("name", ["no-entry", "No-Entry", "OWN"])
def test_a_name_in_use_is_refused(terminal: Terminal, name: str) -> None:
    assert "is taken" in terminal.refusal(f"deck import - --name {name} --replace", DECK)


def test_replacing_a_deck_must_be_asked_for_and_frees_lost_cards_tags(terminal: Terminal) -> None:
    changed = DECK.replace("a1,", "a2,")
    terminal.run("tags import -", TAGS)
    assert terminal.run("deck import - --name own", DECK).exit_code == 0
    assert "--replace" in terminal.refusal("deck import - --name own", changed)
    assert "in the deck: 1." in terminal.run("deck import - --name own --replace", changed).stdout
    assert terminal.run("tags export").stdout.splitlines()[1:] == ["04:A2:00:02,no-entry/worm"]


def test_tags_are_imported_all_or_nothing(terminal: Terminal) -> None:
    assert "Row 4: " in terminal.refusal("tags import -", TAGS + "4.12E+13,own/d1\n")
    assert terminal.run("tags export").stdout.splitlines() == ["\ufeffuid,card"]
    assert terminal.run("tags import -", TAGS).stdout == "Imported 2 tags. Read as Unicode text.\n"


def test_a_tag_moves_to_another_card_only_when_asked(terminal: Terminal) -> None:
    moved = TAGS.replace("a1", "d1")
    terminal.run("tags import -", TAGS)
    assert "already on own/a1" in terminal.refusal("tags import -", moved)
    terminal.run("tags import - --replace", moved)
    assert "04:A2:00:01,own/d1" in terminal.run("tags export").stdout


def test_an_imported_deck_prints(terminal: Terminal, tmp_path: Path) -> None:
    out = tmp_path / "kit.pdf"
    assert terminal.run(f"kit no-entry --deck own --paper Letter --out '{out}'").exit_code == 0
    assert "Café" in page_texts(out.read_bytes())[2]


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [("chess", "no game called “chess”"), ("no-entry --deck lost", "no deck called “lost”")],
)
def test_a_kit_that_cannot_be_made_says_why_and_writes_nothing(
    terminal: Terminal, tmp_path: Path, arguments: str, cause: str
) -> None:
    assert cause in terminal.refusal(f"kit {arguments} --out '{tmp_path}/kit.pdf'")
    assert not (tmp_path / "kit.pdf").exists()


def test_a_terminal_asks_before_a_replaced_deck_loses_tags(terminal, monkeypatch, tmp_path):
    monkeypatch.setattr("cybertable.commands.deck._at_a_terminal", lambda: True)
    (file := tmp_path / "deck.csv").write_text(DECK.replace("a1,", "a2,"), "utf-8")
    terminal.run("tags import -", TAGS)
    declined = terminal.run(f"deck import {file} --name own --replace", "n\n")
    assert "that the file lacks: 1." in declined.output
    assert "own/a1" in terminal.run("tags export").stdout
    assert terminal.run(f"deck import {file} --name own --replace", "y\n").exit_code == 0
    assert "own/a1" not in terminal.run("tags export").stdout


def test_a_deck_of_another_game_is_checked_and_imported_for_that_game(terminal):
    exported = terminal.run("deck export cybersafety").stdout
    assert terminal.run("deck check - --game cybersafety", exported).exit_code == 0
    assert "column" in terminal.refusal("deck import - --name safe", exported)
    assert terminal.run("deck import - --name safe --game cybersafety", exported).exit_code == 0
    assert terminal.run("deck export safe").stdout == exported
