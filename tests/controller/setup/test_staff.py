import pytest

from controller.problems import Malformed
from controller.setup.staff import Staff
from controller.store.folder import Store


@pytest.fixture
def staff(tmp_path):
    with Store(tmp_path) as store:
        yield Staff(store)


def test_a_link_signs_in_once_and_is_no_token_itself(staff):
    secret = staff.new_link().rpartition("/")[2]
    assert staff.role_of(secret) is None
    assert staff.role_of(staff.use_link(secret)) == "technician"
    assert staff.use_link(secret) is None


def test_a_new_password_signs_other_browsers_out_and_nothing_is_stored_in_clear(staff, tmp_path):
    mine, other, program = *(staff.browser_token("teacher") for _ in "ab"), staff.program_token()
    staff.set_password("teacher", "three random words", keep_token=mine)
    assert [staff.role_of(t) for t in (mine, other, program)] == ["teacher", None, "technician"]
    assert staff.role_for_password("three random words") == "teacher"
    assert staff.role_for_password("") is None
    stored = b"".join(path.read_bytes() for path in tmp_path.iterdir())
    assert [word for word in ("three random", mine, program) if word.encode() in stored] == []


def test_a_short_or_shared_password_is_refused(staff):
    staff.set_password("teacher", "three random words")
    for password, cause in (("short", "at least 8"), ("three random words", "different")):
        with pytest.raises(Malformed, match=cause):
            staff.set_password("technician", password)


def test_links_that_were_printed_and_never_used_end_with_a_new_password_or_a_reset(staff):
    for change in (lambda: staff.set_password("technician", "long enough"), staff.forget_passwords):
        secret = staff.new_link().rpartition("/")[2]
        change()
        assert staff.use_link(secret) is None


def test_staff_can_sign_in_and_out_while_nothing_can_be_saved(table):
    staff = table.app.staff
    table.app.store.database.in_memory = True
    secret = staff.new_link().rpartition("/")[2]
    assert staff.role_of(secret) is None
    token = staff.use_link(secret)
    assert staff.role_of(token) == "technician"
    staff.sign_out(token)
    assert staff.role_of(token) is None
    table.app.store.database.in_memory = False
    assert staff.use_link(secret) is None
