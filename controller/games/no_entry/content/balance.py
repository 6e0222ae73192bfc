"""Whether a deck makes a fair game. A deck that does not can still be played."""

from collections import Counter
from collections.abc import Iterator, Sequence
from fractions import Fraction

from controller.contract import Text, listed, ntext, text
from controller.games.no_entry.content.card import DeckCard, Key, Kind, LinkedDeck

LEAST_ANSWERS = 2
MOST_PERCENT_ANSWERED = 40
MOST_POINTS_APART = 5
_MOST_NAMED = 12


def balance_warnings(deck: LinkedDeck) -> list[Text]:
    return [*_thin_vulnerabilities(deck), *_odd_answers(deck), *_uneven_sides(deck)]


def guess_percent(deck: LinkedDeck, kind: Kind) -> Fraction:
    """How often a card picked blindly from that pile is right."""
    answered = _answered(deck, kind)
    return Fraction(100 * sum(answered.values()), len(answered) * len(deck.pile("vulnerability")))


def _thin_vulnerabilities(deck: LinkedDeck) -> Iterator[Text]:
    if thin := _short_of_answers(deck, "attack"):
        yield text("Fewer than {n} attacks answer {cards}.", n=LEAST_ANSWERS, cards=_named(thin))
    if thin := _short_of_answers(deck, "defence"):
        yield text("Fewer than {n} defences answer {cards}.", n=LEAST_ANSWERS, cards=_named(thin))


def _odd_answers(deck: LinkedDeck) -> Iterator[Text]:
    answered = _answered(deck, "attack") | _answered(deck, "defence")
    total = len(deck.pile("vulnerability"))
    if useless := [id for id, count in answered.items() if not count]:
        yield ntext(
            "The card {cards} answers no vulnerability. Check its icons.",
            "The cards {cards} answer no vulnerability. Check their icons.",
            len(useless),
            cards=_named(useless),
        )
    if strong := [id for id, n in answered.items() if 100 * n > MOST_PERCENT_ANSWERED * total]:
        yield ntext(
            "The card {cards} answers more than {share} of the vulnerabilities.",
            "The cards {cards} each answer more than {share} of the vulnerabilities.",
            len(strong),
            cards=_named(strong),
            share=f"{MOST_PERCENT_ANSWERED}%",
        )


def _uneven_sides(deck: LinkedDeck) -> Iterator[Text]:
    attack, defence = guess_percent(deck, "attack"), guess_percent(deck, "defence")
    if abs(attack - defence) > MOST_POINTS_APART:
        yield text(
            "The sides are uneven: a blind guess is right {attack} of the time for the Attacker "
            "and {defence} for the Defender. Keep them within {n} points.",
            attack=f"{float(attack):.1f}%",
            defence=f"{float(defence):.1f}%",
            n=MOST_POINTS_APART,
        )


def _short_of_answers(deck: LinkedDeck, kind: Kind) -> list[str]:
    holders: dict[Key, set[str]] = {}
    for card in deck.pile(kind):
        for key in card.keys:
            holders.setdefault(Key(key.icon.casefold(), key.number), set()).add(card.id)
    return [
        vulnerability.id
        for vulnerability in deck.pile("vulnerability")
        if len({id for key in _openers(vulnerability) for id in holders.get(key, ())})
        < LEAST_ANSWERS
    ]


def _answered(deck: LinkedDeck, kind: Kind) -> dict[str, int]:
    """How many vulnerabilities each card answers, without trying every pair in a large deck."""
    opened = Counter(key for card in deck.pile("vulnerability") for key in _openers(card))
    return {card.id: sum(opened[key] for key in _widest_keys(card)) for card in deck.pile(kind)}


def _openers(vulnerability: DeckCard) -> set[Key]:
    lock = vulnerability.keys[0]
    return {Key(lock.icon.casefold(), lock.number), Key(lock.icon.casefold())}


def _widest_keys(card: DeckCard) -> set[Key]:
    """Leaves out `Code 3` beside `Code`, which covers it."""
    keys = {Key(key.icon.casefold(), key.number) for key in card.keys}
    return {key for key in keys if key.number is None or Key(key.icon) not in keys}


def _named(ids: Sequence[str]) -> Text:
    if len(ids) <= _MOST_NAMED:
        return listed(ids)
    return listed([*ids[:_MOST_NAMED], ntext("{n} other", "{n} others", len(ids) - _MOST_NAMED)])
