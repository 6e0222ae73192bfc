import re

import pytest


@pytest.fixture
def phone(web):
    headers = {"Origin": f"http://127.0.0.1:{web.port}", "Accept": "text/html"}
    with web.client(headers=headers, follow_redirects=True) as client:
        yield client


def seat_code(sheet):
    return re.search(r">(\w{3} \w{3} \w{3})<", sheet)[1]


def test_every_way_in_leads_back_to_the_same_seat(table, phone):
    code = table.open("surf-vival")
    phone.post(f"/join/{code}", data={"name": "<b>Ada</b>"})
    for path in ("/", "/play", f"/join/{code}", f"/join?code=+{code.lower()}"):
        assert "Hello, &lt;b&gt;Ada&lt;/b&gt;!" in phone.get(path).text
    assert len(table.view(code).seats) == 1


def test_a_refused_name_is_kept_with_its_reason_and_a_blank_one_is_made_up(table, phone):
    code = table.open("surf-vival")
    table.join(code, "Sam")
    refused = phone.post(f"/join/{code}", data={"name": "sam"})
    assert refused.status_code == 409
    assert "already called" in refused.text
    assert 'value="sam"' in refused.text
    phone.post(f"/join/{code}", data={"name": " "})
    assert len(table.view(code).seats[1].name.split()) == 2


def test_a_game_that_has_gone_gives_the_form_and_a_reason(table, phone):
    code = table.open("surf-vival")
    phone.post(f"/join/{code}", data={"name": "Ada"})
    table.rooms.close_all()
    assert "That game has closed" in phone.get("/play").text
    assert all('name="code"' in phone.get(path).text for path in ("/play", f"/join/{code}"))


def test_a_removed_pupil_joins_again_without_clearing_cookies(table, phone):
    code = table.open("surf-vival")
    phone.post(f"/join/{code}", data={"name": "Ada"})
    table.move(code, "remove", seat=1)
    assert "Hello, Bo!" in phone.post(f"/join/{code}", data={"name": "Bo"}).text


def test_a_seat_goes_to_a_new_phone_once_and_the_old_token_ends(table, web, phone):
    code = table.open("surf-vival")
    old = web.join(code, "Ada")
    sheet = web.call("POST", f"/host/rooms/{code}/seats/1/offer", web.teacher).json()["sheet"]
    path = "/seat/" + seat_code(sheet).replace(" ", "")
    assert phone.get(path).status_code == 200
    assert "Hello, Ada!" in phone.post(path).text
    assert web.call("GET", f"/api/rooms/{code}/view", old).status_code == 401
    assert web.call("POST", path).status_code == 404


def test_a_laptop_with_no_camera_types_the_code_that_hands_it_a_seat(table, web, phone):
    code = table.open("surf-vival")
    table.join(code, "Ada")
    sheet = web.call("POST", f"/host/rooms/{code}/seats/1/offer", web.teacher).json()["sheet"]
    shown = seat_code(sheet)
    mistyped = phone.post(phone.get("/join", params={"code": "A" + shown[1:]}).url)
    assert "That code is wrong" in mistyped.text
    assert 'name="code"' in mistyped.text
    assert "Hello, Ada!" in phone.post(phone.get("/join", params={"code": shown.lower()}).url).text
