from cryptography import x509
from cryptography.hazmat.primitives.hashes import SHA256

from controller.network.certificate import last_https, local_name, start_https


def test_the_certificate_holds_on_any_date_and_is_kept_at_a_new_address(tmp_path):
    first, _ = start_https(tmp_path, 443, ["10.9.8.7"])
    made = x509.load_pem_x509_certificate(first.certificate.encode())
    assert (made.not_valid_before_utc.year, made.not_valid_after_utc.year) == (1970, 9999)
    assert bytes.fromhex(first.fingerprint) == made.fingerprint(SHA256())
    names = made.extensions.get_extension_for_class(x509.SubjectAlternativeName).value
    assert {local_name(), "10.9.8.7"} <= {str(name.value) for name in names}
    assert not made.extensions.get_extension_for_class(x509.BasicConstraints).value.ca
    assert "PRIVATE" not in first.certificate
    assert (tmp_path / "https.pem").stat().st_mode & 0o077 == 0
    assert first.url("10.9.8.7") == "https://10.9.8.7"

    start_https(tmp_path, 8443, ["10.1.1.1"])
    assert last_https(tmp_path) == first._replace(port=8443)


def test_a_file_that_a_power_cut_spoiled_is_made_again(tmp_path):
    first, _ = start_https(tmp_path, 443, [])
    kept = tmp_path / "https.pem"
    kept.write_bytes(kept.read_bytes()[:-200])
    assert last_https(tmp_path) is None
    assert start_https(tmp_path, 443, [])[0].fingerprint != first.fingerprint
