"""The technician's pages, and the printing, deck and question pages that teachers use too."""

from web_admin.admin import (
    backups,
    decks,
    extra_tables,
    lights,
    network,
    overview,
    printing,
    questions,
    selftest,
    settings,
    setup_tasks,
    support,
    tags,
)

BLUEPRINTS = tuple(
    part.routes
    for part in (
        backups,
        decks,
        extra_tables,
        setup_tasks,
        lights,
        network,
        overview,
        printing,
        questions,
        selftest,
        settings,
        support,
        tags,
    )
)
