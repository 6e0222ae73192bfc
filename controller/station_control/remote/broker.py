"""Mosquitto's set-up. Its dynamic security plug-in lets the daemon pair tables without root."""

import secrets
from base64 import b64encode
from hashlib import pbkdf2_hmac
from pathlib import Path
from typing import Any

import msgspec

from controller.contract import Frozen, text
from controller.problems import Unavailable
from controller.station import wire
from controller.store.folder import hand_to_owner, prepare_folder

ACCESS_FILE = "broker.json"
CONTROL_TOPIC = "$CONTROL/dynamic-security/v1"
ANSWER_TOPIC = f"{CONTROL_TOPIC}/response"
DAEMON_USER = "cybertable"
_PLUGIN = "mosquitto_dynamic_security.so"
_ITERATIONS = 101  # Mosquitto's own. The passwords are long and random.
Command = dict[str, Any]


class BrokerAccess(Frozen, frozen=True):
    """How the daemon reaches its broker. It belongs to one machine, so backups leave it out."""

    host: str
    port: int
    password: str


def read_access(data: Path) -> BrokerAccess | None:
    try:
        return msgspec.json.decode((data / ACCESS_FILE).read_bytes(), type=BrokerAccess)
    except (OSError, msgspec.DecodeError):
        return None


def set_up(data: Path, security_file: Path, port: int, listen: str) -> str:
    """Writes both sides' credentials, unless they are there. Gives Mosquitto's settings."""
    plugin = next(Path("/usr/lib").glob(f"*/{_PLUGIN}"), None)
    if plugin is None:
        raise Unavailable(text("Mosquitto is not installed. Install the package mosquitto."))
    prepare_folder(data)
    old = read_access(data) if security_file.exists() else None
    access = BrokerAccess("127.0.0.1", port, old.password if old else secrets.token_hex(20))
    _write_privately(data / ACCESS_FILE, access)
    if old is None:
        _write_privately(security_file, _first_security(access.password))
    else:
        hand_to_owner(security_file)
    lines = (
        f"listener {port} {listen}",
        "# Anonymous clients may only ask to be paired.",
        "allow_anonymous true",
        f"plugin {plugin}",
        f"plugin_opt_config_file {security_file.resolve()}",
        "max_packet_size 1048576",
        "retain_available false",
        "set_tcp_nodelay true",
    )
    return "\n".join(lines)


def admitting(request: wire.PairingRequest) -> list[Command]:
    """Returns the broker commands that let a station read its display and send its inputs."""
    user = wire.username(request.name)
    acls = _allowing(reads=[wire.down_topic(request.name)], sends=[wire.up_topic(request.name)])
    client = {"username": user, "password": request.password, "roles": [{"rolename": user}]}
    return [
        *dismissing(request.name),
        {"command": "createRole", "rolename": user, "acls": acls},
        {"command": "createClient", **client},
    ]


def dismissing(station: str) -> list[Command]:
    user = wire.username(station)
    return [
        {"command": "deleteClient", "username": user},
        {"command": "deleteRole", "rolename": user},
    ]


def _allowing(reads: list[str], sends: list[str]) -> list[Command]:
    kinds = (
        ("subscribePattern", reads),
        ("publishClientReceive", reads),
        ("publishClientSend", sends),
    )
    return [{"acltype": kind, "topic": t, "allow": True} for kind, topics in kinds for t in topics]


def _first_security(password: str) -> Command:
    salt = secrets.token_bytes(12)
    digest = pbkdf2_hmac("sha512", password.encode(), salt, _ITERATIONS)
    daemon = {
        "username": DAEMON_USER,
        "password": b64encode(digest).decode(),
        "salt": b64encode(salt).decode(),
        "iterations": _ITERATIONS,
        "roles": [{"rolename": "daemon"}],
    }
    own = _allowing(["cybertable/#", ANSWER_TOPIC], ["cybertable/#", CONTROL_TOPIC])
    denied = ("publishClientSend", "publishClientReceive", "subscribe")
    return {
        "defaultACLAccess": {**dict.fromkeys(denied, False), "unsubscribe": True},
        "clients": [daemon],
        "groups": [{"groupname": "unpaired", "roles": [{"rolename": "unpaired"}]}],
        "anonymousGroup": "unpaired",
        "roles": [
            {"rolename": "daemon", "acls": own},
            {"rolename": "unpaired", "acls": _allowing([], [wire.PAIRING_TOPIC])},
        ],
    }


def _write_privately(path: Path, content: object) -> None:
    path.touch(mode=0o600)
    hand_to_owner(path)
    path.write_bytes(msgspec.json.encode(content))
