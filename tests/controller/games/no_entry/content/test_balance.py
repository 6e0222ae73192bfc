from fractions import Fraction

from hypothesis import given, settings
from hypothesis import strategies as st

from controller.games.no_entry.content.balance import balance_warnings, guess_percent
from controller.games.no_entry.content.card import DeckCard, Key, LinkedDeck

KEY = st.builds(Key, st.sampled_from(["Code", "code", "User"]), st.sampled_from([None, 1, 2]))


def warnings(attacks: str, defences: str) -> list[str]:
    """Five vulnerabilities, A to E. Each word is a card, and its letters are its icons."""
    piles = {"vulnerability": "A B C D E", "attack": attacks, "defence": defences}
    cards = [
        DeckCard(f"{kind[0]}{number}", kind, "Title", tuple(map(Key, icons)))
        for kind, pile in piles.items()
        for number, icons in enumerate(pile.split(), 1)
    ]
    return [str(warning) for warning in balance_warnings(LinkedDeck("test", tuple(cards)))]


FAIR = "AB BC CD DE EA"


def test_two_answers_each_and_exactly_forty_percent_pass() -> None:
    assert warnings(FAIR, FAIR) == []


def test_each_fault_is_named_with_its_cards() -> None:
    assert warnings("ABC BC CD DE EA", "AB BC CD DE Z") == [
        "Fewer than 2 defences answer v1 and v5.",
        "The card d5 answers no vulnerability. Check its icons.",
        "The card a1 answers more than 40% of the vulnerabilities.",
        "The sides are uneven: a blind guess is right 44.0% of the time for the Attacker and "
        "32.0% for the Defender. Keep them within 5 points.",
    ]


@settings(derandomize=True, max_examples=60, deadline=None)
@given(st.lists(KEY, min_size=1, max_size=4), st.lists(KEY, min_size=1, max_size=4))
def test_the_guess_rate_agrees_with_how_cards_are_judged(locks: list[Key], keys: list[Key]) -> None:
    weak = [DeckCard(f"v{n}", "vulnerability", "V", (lock,)) for n, lock in enumerate(locks)]
    attack = DeckCard("a", "attack", "A", tuple(keys))
    judged = Fraction(100 * sum(map(attack.answers, weak)), len(weak))
    assert guess_percent(LinkedDeck("test", (*weak, attack)), "attack") == judged
