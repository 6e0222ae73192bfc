import pytest

from hardware.config import UidForm
from hardware.wedge.forms import read_typed

UID = "04A1B2C3D4E580"


@pytest.mark.parametrize(
    ("typed", "form", "uid"),
    [
        ("04:a1:b2:c3:d4:e5:80", "hex", UID),
        ("80E5D4C3B2A104", "hex-reversed", UID),
        (str(0x04A1B2C3D4E580), "decimal", UID),
        (str(0x80E5D4C3B2A104), "decimal-reversed", UID),
        (f"{0x04A1B2C3D4E580:020}", "decimal", UID),
        (f"{0x80E5D4C3B2A104:020}", "decimal-reversed", UID),
        (f"{0x04A1B2C3D4E580010203:025}", "decimal", "04A1B2C3D4E580010203"),
        ("0000077705923", "decimal", "04A1B2C3"),
        ("9" * 25, "decimal", None),
        ("0077705923", "decimal", "04A1B2C3"),
        ("3283263748", "decimal-reversed", "04A1B2C3"),
        ("161,45763", "wiegand", "00A1B2C3"),
        ("16145763", "wiegand", "00A1B2C3"),
        ("8804A1B2", "hex", "8804A1B2"),
        ("0077705923", "hex", None),
        (UID, "decimal", None),
        ("9999999999", "decimal", None),
        ("12", "decimal", None),
        ("300,00001", "wiegand", None),
        ("001,99999", "wiegand", None),
    ],
)
def test_each_form_becomes_ours(typed: str, form: UidForm, uid: str | None) -> None:
    assert read_typed(typed, form) == uid
