import pytest
from flask import Flask

from web_admin.http.services import give_services


def counting_app():
    flask = Flask(__name__, static_folder=None)

    @flask.get("/<name>")
    def greet(name: str, visits: int) -> str:
        return f"{name} {visits}"

    return flask


def test_a_route_gets_its_url_values_and_each_service_as_it_is_now():
    give_services(flask := counting_app(), {int: iter([1, 2]).__next__})
    assert [flask.test_client().get("/Ada").text for _ in range(2)] == ["Ada 1", "Ada 2"]


def test_a_route_that_asks_for_an_unknown_service_fails_at_start_up():
    with pytest.raises(TypeError, match=r"greet asks for .*int"):
        give_services(counting_app(), {})
