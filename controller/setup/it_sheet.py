"""One page that tells a school's IT staff what the table needs from their network."""

from urllib.parse import urlsplit

from controller.contract import Text, ntext, text
from controller.contract.translator import Translator
from controller.network.certificate import Https
from controller.network.reach import Reach
from controller.paper.blocks import Heading, Items, Panel
from controller.paper.flow import Sheet
from controller.paper.geometry import Paper
from controller.paper.notice import make_notice
from controller.setup.settings import Settings


def it_sheet(
    reach: Reach, https: Https | None, settings: Settings, paper: Paper, translator: Translator
) -> bytes:
    url = reach.url
    blocks = (
        Panel(url, text("Pupils open this address in a browser. There is no app."), "globe"),
        Heading(text("Please allow")),
        Items(_needs(reach, settings), numbered=True),
        Heading(text("Staff sign-in")),
        Items(_signing_in(reach, https, settings)),
        Heading(text("To test it")),
        Items(
            [
                text(
                    "On a pupil’s device, on the pupils’ network, open {link}. It should say "
                    "“This device reaches the table”.",
                    link=f"{url}/hello",
                )
            ]
        ),
        Heading(text("What it does not need")),
        Items(
            [
                text("The internet. It sends nothing out, and fetches nothing while it runs."),
                text("Accounts, email addresses, a camera or a microphone."),
                text("A time server. With none, it takes the date from a teacher’s browser."),
            ]
        ),
        Heading(text("What it keeps")),
        Items(_kept(settings)),
    )
    subtitle = text("cybertable referees cybersecurity games in one classroom.")
    return make_notice(
        Sheet(text("For the school’s IT staff"), blocks, subtitle, "network"), paper, translator
    )


def _host_and_port(url: str) -> tuple[str, str]:
    address = urlsplit(url)
    return address.hostname or "", str(address.port or (443 if address.scheme == "https" else 80))


def _needs(reach: Reach, settings: Settings) -> list[Text]:
    (host, port), lights = _host_and_port(reach.url), settings.hardware.lights
    needs = [
        text(
            "TCP port {port} on {host}, from the networks of pupils, teachers and the smart board.",
            port=port,
            host=host,
        ),
        text("Client isolation off, or an exception for the table, if it is on the same Wi-Fi."),
        text(
            "No web filter or cache for {host}. Pages keep one connection open for the whole "
            "lesson (server-sent events), which a filter would hold up.",
            host=host,
        ),
        text("A DHCP reservation for the table, so that its address does not change."),
    ]
    if reach.staff_url:
        host, port = _host_and_port(reach.staff_url)
        needs.insert(
            1, text("TCP port {port} on {host}, from the teachers’ network.", port=port, host=host)
        )
    if lights.backend == "wled":
        wled = text(
            "From the table to its lights at {host}: UDP port {port}.",
            host=lights.wled_host,
            port=str(lights.wled_port),
        )
        needs.append(wled)
    return needs


def _signing_in(reach: Reach, https: Https | None, settings: Settings) -> list[Text]:
    lines = []
    if reach.url.startswith("https:"):
        lines.append(text("Staff sign in through your proxy, at {link}", link=f"{reach.url}/host"))
    if https and reach.staff_url:
        lines += [
            text(
                "The table serves staff at {link} with a certificate of its own. If managed "
                "browsers forbid the warning, install it from {file}",
                link=reach.staff_url,
                file=f"{reach.url}/certificate",
            ),
            text("Its SHA-256 fingerprint is {digits}", digits=https.fingerprint),
        ]
    if settings.plain_sign_in:
        lines.append(text("The technician has also allowed staff to sign in without encryption."))
    return lines or [text("Staff sign in on the table’s own computer.")]


def _kept(settings: Settings) -> list[Text]:
    return [
        text("The nicknames that pupils choose, their moves, and a report of each match."),
        ntext(
            "Nicknames and answers are erased after {n} day. Staff can erase them sooner.",
            "Nicknames and answers are erased after {n} days. Staff can erase them sooner.",
            settings.retention_days,
        ),
    ]
