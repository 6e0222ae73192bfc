"""Staff sign in from a real browser on a second host, while tcpdump listens on the cable."""

import shlex
import subprocess
from contextlib import closing, contextmanager
from urllib.parse import quote_plus

from playwright.sync_api import expect

from controller.network.certificate import last_https
from controller.setup.staff import Staff
from controller.store.folder import Store
from tests.support.browser import access_faults, press, ready
from tests.support.daemon import COMMAND, Daemon, cybertable
from tests.support.outside import program
from tests.support.two_hosts import CABLE, TABLE_ADDRESS, two_hosts
from tests.support.waiting import eventually

PASSWORD = "green tea pot"
PLAIN, SECURE = f"http://{TABLE_ADDRESS}:8080", f"https://{TABLE_ADDRESS}:8443"


@contextmanager
def capturing(host, file):
    command = [*host, program("tcpdump"), "-i", CABLE, "-U", "--immediate-mode"]
    command += ["-w", "-", "tcp port 8080 or tcp port 8443"]
    with (
        file.open("wb") as packets,
        subprocess.Popen(command, stdout=packets, stderr=subprocess.PIPE, text=True) as tcpdump,
    ):
        try:
            assert any("listening on" in line for line in tcpdump.stderr)
            yield
        finally:
            tcpdump.kill()


def browser_on(host, devices, folder):
    chromium = program("chromium-headless-shell", "chromium", "chromium-browser")
    starter = folder / "browser"
    starter.write_text(f'#!/bin/sh\nexec {shlex.join([*host, chromium])} "$@"\n')
    starter.chmod(0o700)
    kind = devices.open().context.browser.browser_type
    return closing(kind.launch(executable_path=starter, args=["--no-proxy-server"]))


def test_no_staff_secret_crosses_the_cable_in_the_clear(tmp_path, devices):
    data, capture = tmp_path / "data", tmp_path / "capture"
    with Store(data) as store:
        Staff(store).set_password("technician", PASSWORD)
        old_cookie = Staff(store).browser_token("technician")
    with (
        two_hosts() as (table, visitor),
        Daemon(data, "--host", "0.0.0.0", "--port", 8080, command=(*table, *COMMAND)) as daemon,
        browser_on(visitor, devices, tmp_path) as browser,
        capturing(table, capture),
    ):
        page = browser.new_page(ignore_https_errors=True, reduced_motion="reduce")
        page.context.add_cookies([{"name": "cybertable_staff", "value": old_cookie, "url": PLAIN}])
        page.goto(f"{PLAIN}/admin/settings")
        expect(page.get_by_label("password")).to_have_count(0)
        assert access_faults(ready(page)) == []
        assert [cookie["name"] for cookie in page.context.cookies()] == ["cybertable_browser"]
        assert (
            page.evaluate("fetch('/certificate').then(r => r.text())")
            == last_https(data).certificate
        )
        with Store(data) as store:
            assert Staff(store).role_of(old_cookie) is None

        page.get_by_role("link", name="Go to sign-in").click()
        page.get_by_label("password").fill(PASSWORD)
        press(page, "Sign in")
        page.wait_for_url(f"{SECURE}/admin/settings")
        (token,) = (c["value"] for c in page.context.cookies() if "staff" in c["name"])

        page.evaluate(
            "fetch('/admin/support/restart', {method: 'POST', body: '{}'}).catch(() => 0)"
        )
        assert daemon.process.stdout.readline() == f"Ready: {PLAIN}\n"
        reply = page.goto(f"{PLAIN}/host")
        assert (page.url, reply.status) == (f"{SECURE}/host", 200)
        assert "strict-transport-security" not in reply.headers

        printed = cybertable("sign-in-link", "--data", data, command=daemon.command)
        link = printed.stdout.strip()
        assert link.startswith(f"{SECURE}/sign-in/")
        assert last_https(data).fingerprint in printed.stderr
        page.goto(link)
        page.wait_for_url(f"{SECURE}/table")
        (by_link,) = (c["value"] for c in page.context.cookies() if "staff" in c["name"])

        page.goto(f"{PLAIN}/join/LAST")
        eventually(lambda: b"GET /join/LAST" in capture.read_bytes())
    heard = capture.read_bytes()
    assert heard.count(old_cookie.encode()) == 1
    secrets = (PASSWORD, quote_plus(PASSWORD), token, by_link, link.rpartition("/")[2])
    assert [secret for secret in secrets if secret.encode() in heard] == []
