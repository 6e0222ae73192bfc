"""Passes each route the services that its signature names.

In `def show(name: str, library: ContentLibrary)`, `name` comes from the URL and `library` is
found by its type. `web_admin/app.py` lists the services that there are.
"""

from collections.abc import Callable, Mapping
from functools import wraps
from typing import Any, get_type_hints

from flask import Flask

Providers = Mapping[object, Callable[[], object]]
"""For each type, a function that gives the service, or the value as it is now."""


def give_services(flask: Flask, providers: Providers) -> None:
    """A route that asks for an unknown service fails here, at start-up."""
    for endpoint, route in flask.view_functions.items():
        in_url = {name for rule in flask.url_map.iter_rules(endpoint) for name in rule.arguments}
        wanted = {n: t for n, t in get_type_hints(route).items() if n not in (*in_url, "return")}
        if unknown := [kind for kind in wanted.values() if kind not in providers]:
            raise TypeError(f"The route {endpoint} asks for {unknown[0]}, which is no service.")
        flask.view_functions[endpoint] = _calling(
            route, {name: providers[kind] for name, kind in wanted.items()}
        )


def _calling(
    route: Callable[..., Any], services: Mapping[str, Callable[[], object]]
) -> Callable[..., Any]:
    @wraps(route)
    def call(**from_url: object) -> Any:
        return route(**from_url, **{name: provide() for name, provide in services.items()})

    return call
