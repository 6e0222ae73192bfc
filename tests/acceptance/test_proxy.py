"""The real daemon behind a real nginx, as in docs/network.md or with a bare proxy_pass."""

import re
import socket
import subprocess
from contextlib import contextmanager

import httpx
import pytest
from playwright.sync_api import expect

from controller.network.certificate import start_https
from tests.support.browser import HOST, LAPTOP, press
from tests.support.daemon import ROOT, Daemon
from tests.support.outside import program
from tests.support.waiting import eventually

PASSWORD = "green tea pot"
EXAMPLE = re.search(r"```nginx\n(.*?)```", (ROOT / "docs/network.md").read_text(), re.DOTALL)[1]
BARE = "server { listen 443; location / { proxy_pass http://127.0.0.1:8080; } }"


@pytest.fixture(scope="module")
def running(tmp_path_factory):
    with Daemon(tmp_path_factory.mktemp("data"), "--https-port", 0) as daemon:
        daemon.post("/passwords", {"role": "teacher", "password": PASSWORD, "again": PASSWORD})
        yield daemon


@pytest.fixture
def daemon(running):
    running.post("/admin/settings", {"public_url": "", "plain_sign_in": False})
    return running


@contextmanager
def nginx(folder, server, daemon):
    """Gives its port."""
    start_https(folder, 0, [HOST])
    with socket.create_server(("127.0.0.1", 0)) as spare:
        port = spare.getsockname()[1]
    server = server.replace(":8080", f":{daemon.port}")
    server = server.replace("listen 443", f"listen 127.0.0.1:{port}")
    server = re.sub(r"/etc/ssl/table\.\w+", str(folder / "https.pem"), server)
    kinds = ("client_body", "proxy", "fastcgi", "uwsgi", "scgi")
    paths = "".join(f"{kind}_temp_path {folder};" for kind in kinds)
    (folder / "nginx.conf").write_text(
        f"daemon off; master_process off; pid {folder}/pid; error_log stderr; events {{}}"
        f"http {{ access_log off; {paths} {server} }}"
    )
    command = [program("nginx"), "-e", "stderr", "-c", folder / "nginx.conf"]
    with subprocess.Popen(command) as process:
        try:
            eventually(lambda: is_listening(port))
            yield port
        finally:
            process.kill()


def is_listening(port):
    with socket.socket() as probe:
        return probe.connect_ex(("127.0.0.1", port)) == 0


def test_the_example_serves_staff_pupils_and_streams_over_https(daemon, devices, tmp_path):
    with nginx(tmp_path, EXAMPLE, daemon) as port:
        site = f"https://{HOST}:{port}"
        daemon.post("/admin/settings", {"public_url": site})
        code = daemon.open_room("cybersafety")
        host, phone = (devices.open(LAPTOP, ignore_https_errors=True) for _ in range(2))
        host.goto(f"{site}/host")
        host.get_by_label("password").fill(PASSWORD)
        press(host, "Sign in")
        host.wait_for_url(f"{site}/host")
        assert [c["secure"] for c in host.context.cookies() if "staff" in c["name"]] == [True]
        host.goto(f"{site}/board/{code}")
        expect(host.locator(".invitation-address")).to_have_text(site)

        phone.goto(f"{site}/join/{code}")
        phone.get_by_label("Your nickname").fill("Zebedee")
        press(phone, "Join")
        expect(host.locator("#live")).to_contain_text("Zebedee")
        move = """to => fetch(to, {method: "POST", body: '{"id": "1", "move": {"type": "watch"}}'})
            .then(reply => reply.status)"""
        status = phone.evaluate(move, f"/api/rooms/{code}/moves")
        assert status == 200


@pytest.mark.parametrize("version", ["1.0", "1.1"])
def test_a_bare_proxy_pass_lets_pupils_in_but_is_not_this_computer(daemon, tmp_path, version):
    server = BARE.replace("proxy_pass", f"proxy_http_version {version}; proxy_pass")
    code = daemon.open_room("cybersafety")
    with (
        nginx(tmp_path, server, daemon) as port,
        httpx.Client(base_url=f"http://127.0.0.1:{port}", trust_env=False) as browser,
    ):
        site = browser.headers["Origin"] = f"http://{HOST}:{port}"
        refused = browser.post(f"/join/{code}", data={"name": "Ada"})
        assert "public URL" in refused.json()["error"]["message"]
        daemon.post("/admin/settings", {"public_url": site})
        assert browser.post(f"/join/{code}", data={"name": "Ada"}).headers["Location"] == "/play"
        with browser.stream("GET", f"/api/rooms/{code}/events") as stream:
            lines = stream.iter_lines()
            assert "Ada" in next(lines)
            daemon.join(code, "Zebedee")
            assert any("Zebedee" in line for line in lines)

        assert 'type="password"' in daemon.get("/sign-in", None).text
        assert 'type="password"' not in browser.get("/sign-in").text
        assert "Set-Cookie" not in browser.post("/sign-in", data={"password": PASSWORD}).headers
        daemon.post("/admin/settings", {"plain_sign_in": True})
        browser.post("/sign-in", data={"password": PASSWORD})
        assert browser.get("/host").status_code == 200
