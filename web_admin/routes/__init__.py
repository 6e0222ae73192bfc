"""One blueprint for each part of the site."""

from web_admin.routes import (
    api,
    board,
    classes,
    files,
    game_pages,
    host,
    idle_rooms,
    lessons,
    own_settings,
    practice,
    pupils,
    sign_in,
    stations,
    table,
    tablet,
    teaching,
)

BLUEPRINTS = tuple(
    part.routes
    for part in (
        api,
        board,
        classes,
        files,
        game_pages,
        host,
        idle_rooms,
        lessons,
        own_settings,
        practice,
        pupils,
        sign_in,
        stations,
        table,
        tablet,
        teaching,
    )
)
