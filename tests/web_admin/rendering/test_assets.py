import pytest


def test_files_are_compressed_and_not_sent_twice(web):
    first = web.http.get("/static/site.css")
    assert first.headers["Content-Encoding"] == "gzip"
    assert "--mint:#45e6c1" in first.text
    again = web.http.get("/static/site.css", headers={"If-None-Match": first.headers["ETag"]})
    assert again.status_code == 304


def test_a_cue_is_served_as_sound(web):
    assert web.http.get("/static/sounds/gavel.wav").content.startswith(b"RIFF")


@pytest.mark.parametrize(
    "name", ["%2e%2e/app.py", "games/no-entry/%2e%2e/scene.py", "sounds/x.wav"]
)
def test_only_listed_files_are_served(web, name):
    assert web.http.get(f"/static/{name}").status_code == 404
