"""A game's questions as rows of a file, which are read and checked as a deck's cards are."""

from collections.abc import Callable, Iterator, Sequence
from functools import cached_property

from msgspec.structs import asdict, replace

from controller.contract import Frozen, Refused, Text, listed, text, verbatim
from controller.contract.deck import BadCard, Cells, Column, ColumnValue, Deck, DeckType, Findings
from controller.contract.teaching import (
    OPTION_IDS,
    PAIRS_IN_A_LESSON,
    Option,
    Question,
    Teaching,
    lesson_pairs,
)

_MISTAKES = tuple(f"mistake_{letter}" for letter in OPTION_IDS)
_WORDS = ("question", *OPTION_IDS, "reason", *_MISTAKES)


class QuestionRow(Frozen, frozen=True):
    """One question, as it is exported and stored. Words left as they were built in are English."""

    id: str
    objective: str
    question: str
    a: str
    b: str
    right: str
    reason: str
    c: str = ""
    d: str = ""
    pair: str = ""
    mistake_a: str = ""
    mistake_b: str = ""
    mistake_c: str = ""
    mistake_d: str = ""
    hidden: bool = False


class QuestionRows(DeckType[QuestionRow]):
    card_type = QuestionRow
    empty = text("The file has no questions.")
    columns = (
        Column("objective", text("Objective"), longest=60),
        Column(
            "pair",
            text("Pair"),
            text("Two questions with the same pair are twins: one before the game, and one after."),
            required=False,
            longest=60,
        ),
        Column("question", text("Question"), longest=300, lines=True),
        *(Column(id, verbatim(id.upper()), required=id < "c", longest=120) for id in OPTION_IDS),
        Column("right", text("Right option"), longest=120),
        Column(
            "reason",
            text("Reason"),
            text("Pupils read this after they have answered."),
            longest=400,
            lines=True,
        ),
        *(Column(name, text("Misconception"), required=False, longest=200) for name in _MISTAKES),
        Column(
            "hidden",
            text("Hidden"),
            required=False,
            values=(
                ColumnValue("yes", text("Yes"), spellings=("y", "x", "true", "1")),
                ColumnValue("no", text("No"), spellings=("n", "false", "0")),
            ),
        ),
    )

    def __init__(self, game_id: str, teaching: Teaching) -> None:
        self.name = game_id
        self.objectives = {objective.id: objective for objective in teaching.objectives}
        self.cards = tuple(map(_row_of, teaching.questions))

    @cached_property
    def _built_in_ids(self) -> dict[str, str]:
        return {row.id.casefold(): row.id for row in self.cards}

    def read(self, cells: Cells) -> QuestionRow:
        objective, right = cells["objective"].casefold(), cells["right"].casefold().strip(".() ")
        if objective not in self.objectives:
            raise Refused(
                text(
                    "This game has no objective “{name}”. Its objectives are {names}.",
                    name=cells["objective"],
                    names=listed(self.objectives),
                )
            )
        letters = [letter for letter in OPTION_IDS if cells[letter]]
        if cells["d"] and not cells["c"]:
            raise Refused(text("There is an option D, but no option C."))
        if len({cells[letter] for letter in letters}) < len(letters):
            raise Refused(text("Two of the options are the same."))
        if right not in letters:
            raise Refused(
                text(
                    "No option is right. In “right”, write one of {letters}, not “{cell}”.",
                    letters=listed(letter.upper() for letter in letters),
                    cell=cells["right"],
                )
            )
        return QuestionRow(
            id=self._built_in_ids.get(cells["id"].casefold(), cells["id"]),
            objective=objective,
            pair=cells["pair"].casefold(),
            right=right,
            hidden=cells["hidden"] == "yes",
            **{name: cells[name] for name in _WORDS},
        )

    def write(self, card: QuestionRow, say: Callable[[str], str]) -> Cells:
        said = {name: say(getattr(card, name)) for name in self._built_in_words(card)}
        hidden = "yes" if card.hidden else ""
        return {**asdict(card), **said, "right": card.right.upper(), "hidden": hidden}

    def untranslated(self, row: QuestionRow, say: Callable[[str], str]) -> QuestionRow:
        """Undoes `write`, so that words which a teacher left alone still follow the language."""
        built_in = self.built_in.card(row.id)
        english = {name: words for name in _WORDS if (words := getattr(built_in, name, ""))}
        same = (n for n in english if say(english[n]).split() == getattr(row, n).split())
        return replace(row, **{name: english[name] for name in same})

    def question(self, row: QuestionRow) -> Question:
        built_in = self._built_in_words(row)

        def words(name: str) -> Text:
            return (Text if name in built_in else verbatim)(getattr(row, name))

        options = tuple(
            Option(id, words(id), words(name) if id != row.right and getattr(row, name) else None)
            for id, name in zip(OPTION_IDS, _MISTAKES, strict=True)
            if getattr(row, id)
        )
        story, reason = words("question"), words("reason")
        return Question(row.id, row.objective, _pair(row), story, options, row.right, reason)

    def check(self, deck: Deck[QuestionRow]) -> Findings:
        pairs: dict[str, list[QuestionRow]] = {}
        shown = [row for row in deck.cards if not row.hidden]
        for row in shown:
            twins = pairs.setdefault(name := _pair(row), [])
            if len(twins) == 2:
                reason = text("The pair “{name}” has two questions already.", name=name)
                raise BadCard(row.id, reason)
            if twins and twins[0].objective != row.objective:
                reason = text("Both questions of the pair “{name}” need one objective.", name=name)
                raise BadCard(row.id, reason)
            twins.append(row)
        return Findings(list(self._warnings([self.question(row) for row in shown])))

    def _warnings(self, questions: Sequence[Question]) -> Iterator[Text]:
        for objective in self.objectives.values():
            if all(question.objective != objective.id for question in questions):
                yield text("No question is about “{objective}”.", objective=objective.title)
        if len(lesson_pairs(questions)) < PAIRS_IN_A_LESSON:
            yield text("There are fewer than five pairs, so the lesson asks fewer questions.")

    def _built_in_words(self, row: QuestionRow) -> set[str]:
        """The columns of this row that still hold the built-in words."""
        built_in = self.built_in.card(row.id)
        return {name for name in _WORDS if getattr(row, name) == getattr(built_in, name, "") != ""}


def _pair(row: QuestionRow) -> str:
    return row.pair or row.id.casefold()


def _row_of(question: Question) -> QuestionRow:
    options = question.options
    return QuestionRow(
        id=question.id,
        objective=question.objective,
        pair=question.pair,
        question=question.text.id,
        right=question.right,
        reason=question.reason.id,
        hidden=False,
        **{option.id: option.text.id for option in options},
        **{f"mistake_{o.id}": o.misconception.id for o in options if o.misconception},
    )
