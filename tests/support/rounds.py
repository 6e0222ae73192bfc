"""Short cuts to rooms in a known position, for tests of everything around the rules."""

from controller.rooms.callers import THE_HOST

VULNERABILITY = "no-entry/reused-password"
RIGHT_ATTACK, WRONG_ATTACK = "no-entry/password-guessing", "no-entry/worm"
RIGHT_DEFENCE, WRONG_DEFENCE = "no-entry/two-step", "no-entry/firewall"
NAMES = ("Ada", "Ben", "Cy", "Di", "Eli", "Fay")


def counting_down(table, **options):
    """A No-Entry room at the table whose 20 seconds have just begun. Gives its code."""
    code = table.open("no-entry", **options)
    table.move(code, "start")
    table.tap(VULNERABILITY)
    table.move(code, "show")
    return code


def attacker_scores(table, code):
    """Finishes the round that is counting down."""
    table.tap(RIGHT_ATTACK)
    table.tap(WRONG_DEFENCE)
    table.move(code, "reveal")


def started(table, game, players, **options):
    """Gives the code and a caller for each seat."""
    code = table.open(game, **options)
    people = [table.join(code, name) for name in NAMES[:players]]
    table.move(code, "start")
    return code, people


def said(table, code, by=THE_HOST):
    views = table.rooms.views(code)
    return [table.app.translator.say(news.text, views.names) for news in views.view(by).events]


def everything_stored(table):
    database = table.app.store.database
    tables = database.rows("SELECT name FROM sqlite_schema WHERE type = 'table'")
    return str([database.rows(f"SELECT * FROM {name}") for (name,) in tables])
