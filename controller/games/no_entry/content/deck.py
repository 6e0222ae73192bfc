"""The built-in deck, for ages 10 to 16. Its content is model-written.

An answer carries an icon only if it is true for all three vulnerabilities under that icon, and
its `why` gives the reason for each icon. No answer carries more than its three strongest.
"""

from controller.games.no_entry.content.attacks import ATTACKS
from controller.games.no_entry.content.card import LinkedDeck
from controller.games.no_entry.content.defences import DEFENCES
from controller.games.no_entry.content.vulnerabilities import VULNERABILITIES

DECK = LinkedDeck("no-entry", (*VULNERABILITIES, *ATTACKS, *DEFENCES))
