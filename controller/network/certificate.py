"""The certificate that a table makes for itself. It belongs to one machine, so no backup has it."""

import hashlib
import os
import socket
import ssl
from collections.abc import Iterable
from contextlib import suppress
from datetime import UTC, datetime
from ipaddress import ip_address
from pathlib import Path
from typing import NamedTuple

from controller.network.address import lan_addresses
from controller.network.hotspot import HOTSPOT_ADDRESS

_FILE = "https.pem"
_PORT_FILE = "https-port"
# A Pi does not know the date, so the certificate holds on every date. See RFC 5280, 4.1.2.5.
_FIRST_DAY = datetime(1970, 1, 1, tzinfo=UTC)
_LAST_DAY = datetime(9999, 12, 31, 23, 59, 59, tzinfo=UTC)


class Https(NamedTuple):
    """Where the table serves HTTPS, and its certificate as PEM, without the key."""

    port: int
    certificate: str

    @property
    def fingerprint(self) -> str:
        """SHA-256, in pairs of digits with spaces between."""
        return hashlib.sha256(ssl.PEM_cert_to_DER_cert(self.certificate)).digest().hex(" ").upper()

    def url(self, host: str) -> str:
        name = f"[{host}]" if ":" in host else host
        return f"https://{name}:{self.port}".removesuffix(":443")


def local_name() -> str:
    """The name that stays the same when the table's address changes."""
    return f"{socket.gethostname().partition('.')[0].lower()}.local"


def start_https(data: Path, port: int, names: Iterable[str]) -> tuple[Https, ssl.SSLContext]:
    """Makes a certificate that also has `names`, if no usable one is kept. Raises `OSError`."""
    context = ssl.SSLContext(ssl.PROTOCOL_TLS_SERVER)
    try:
        context.load_cert_chain(data / _FILE)
    except (FileNotFoundError, ssl.SSLError):
        _keep(data / _FILE, _new_pem([local_name(), *names, *lan_addresses(), HOTSPOT_ADDRESS]))
        context.load_cert_chain(data / _FILE)
    https = Https(port, _certificate(data))
    if last_https(data) != https:
        # Only printed links need it, so a full disk must not stop HTTPS.
        with suppress(OSError):
            _keep(data / _PORT_FILE, b"%d" % port)
    return https, context


def last_https(data: Path) -> Https | None:
    """Returns the port and certificate that the daemon last served, for other commands to print."""
    try:
        return Https(int((data / _PORT_FILE).read_bytes()), _certificate(data))
    except (OSError, ValueError):
        return None


def _certificate(data: Path) -> str:
    pem = (data / _FILE).read_text(encoding="latin-1")
    return pem[pem.index(ssl.PEM_HEADER) : pem.index(ssl.PEM_FOOTER)] + ssl.PEM_FOOTER + "\n"


def _keep(path: Path, content: bytes) -> None:
    path.touch(mode=0o600)
    with path.open("wb") as file:
        file.write(content)
        file.flush()
        os.fsync(file.fileno())


def _new_pem(names: list[str]) -> bytes:
    """Makes a key and a self-signed certificate that cannot vouch for any other site."""
    from cryptography import x509
    from cryptography.hazmat.primitives import hashes, serialization
    from cryptography.hazmat.primitives.asymmetric import ec
    from cryptography.x509.oid import ExtendedKeyUsageOID

    def general_name(name: str) -> x509.GeneralName:
        try:
            return x509.IPAddress(ip_address(name))
        except ValueError:
            return x509.DNSName(name)

    key = ec.generate_private_key(ec.SECP256R1())
    serial = x509.random_serial_number()
    # Browsers look a trusted certificate up by its subject, so no two tables share one.
    title = f"cybertable {serial % 16**8:08X}"
    subject = x509.Name([x509.NameAttribute(x509.NameOID.COMMON_NAME, title)])
    known_as = [general_name(name) for name in dict.fromkeys(names) if name and name.isascii()]
    certificate = (
        x509.CertificateBuilder(subject, subject, key.public_key(), serial, _FIRST_DAY, _LAST_DAY)
        .add_extension(x509.SubjectAlternativeName(known_as), critical=False)
        .add_extension(x509.BasicConstraints(ca=False, path_length=None), critical=True)
        .add_extension(x509.ExtendedKeyUsage([ExtendedKeyUsageOID.SERVER_AUTH]), critical=False)
        .sign(key, hashes.SHA256())
    )
    pem = serialization.Encoding.PEM
    secret = key.private_bytes(pem, serialization.PrivateFormat.PKCS8, serialization.NoEncryption())
    return secret + certificate.public_bytes(pem)
