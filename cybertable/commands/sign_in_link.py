"""`cybertable sign-in-link`."""

from pathlib import Path
from urllib.parse import urlsplit

import click

from controller.network.address import table_url, url_on_this_machine
from controller.network.certificate import last_https
from controller.setup.settings import SettingsStore
from controller.setup.staff import Staff
from controller.store.folder import Store
from cybertable.commands._options import DEFAULT_PORT, data_option


@click.command()
@data_option
@click.option("--port", type=click.IntRange(1, 65535), default=DEFAULT_PORT, show_default=True)
@click.option(
    "--reset",
    is_flag=True,
    help="Also forget both passwords, sign every browser out and revoke every staff token.",
)
def sign_in_link(data: Path, port: int, reset: bool) -> None:
    """Print a link that signs its first opener in, for a forgotten password."""
    with Store(data) as store:
        staff = Staff(store)
        if reset:
            staff.forget_passwords()
            staff.revoke_program_tokens()
        settings, link = SettingsStore(store.values, data).current, staff.new_link()
    here, https = url_on_this_machine("", port), last_https(data)
    url = table_url("", port, settings.address)
    if settings.public_url.startswith("https:"):
        url = settings.public_url
    elif https and url != here and not settings.plain_sign_in:
        url = https.url(urlsplit(url).hostname or "")
    click.echo(url + link)
    # The link stands alone on the standard output, for programs that read it.
    if url != here:
        click.echo(f"On the table's own computer: {here}{link}", err=True)
    if https:
        click.echo(
            "A browser warns once about the table's own certificate. Its SHA-256 fingerprint is\n"
            + https.fingerprint,
            err=True,
        )
