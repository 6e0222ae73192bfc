from web_admin.http.limits import RateLimit


def browser(web):
    return web.client(headers={"Origin": f"http://127.0.0.1:{web.port}", "Accept": "text/html"})


def test_the_link_signs_in_its_first_opener_only(web):
    link = web.app.staff.new_link()
    with browser(web) as first, browser(web) as second:
        opened = first.get(link)
        assert opened.headers["Location"] == "/table"
        assert "HttpOnly" in opened.headers["Set-Cookie"]
        assert "SameSite=Lax" in opened.headers["Set-Cookie"]
        assert first.get("/passwords").status_code == 200
        assert second.get(link).status_code == 401
        assert second.get("/host").headers["Location"] == "/sign-in?next=%2Fhost"


def test_a_teacher_signs_in_to_our_own_pages_only_and_out_again(web):
    body = {"role": "teacher", "password": "green tea pot", "again": "green tea pot"}
    assert web.call("POST", "/passwords", web.technician, {**body, "again": "x"}).status_code == 400
    assert web.call("POST", "/passwords", web.technician, body).status_code == 200
    with browser(web) as teacher:
        reply = teacher.post("/sign-in?next=//other.test", data={"password": "green tea pot"})
        token = teacher.cookies["cybertable_staff"]
        assert reply.headers["Location"] == "/host"
        assert teacher.get("/passwords").status_code == 403
        teacher.post("/sign-out")
    assert web.app.staff.role_of(token) is None


def test_wrong_guesses_are_slowed(table, monkeypatch, request):
    monkeypatch.setattr(RateLimit.__init__, "__defaults__", (lambda: 0.0,))
    with browser(request.getfixturevalue("web")) as guesser:
        replies = [guesser.post("/sign-in", data={"password": "guess"}) for _ in range(6)]
    assert [reply.status_code for reply in replies] == [401] * 5 + [429]
    assert replies[-1].headers["Retry-After"] == "10"
