"""A command never takes a mistyped folder for the real one."""

import re
import subprocess

from tests.support.commands import refusal_of, succeed
from tests.support.player import body_of


def test_a_mistyped_folder_is_refused_and_left_alone(host_on, tmp_path):
    server = host_on("sqlite")
    for command in [
        ("moderator", "ada"),
        ("voucher",),
        ("reset-password", "Ada"),
        ("backup", tmp_path / "copy"),
    ]:
        assert f"{server.data} holds no database" in refusal_of(server, *command)
    assert not server.data.exists()

    # As when the real folder's parent is named.
    (server.data / "pegwise").mkdir(parents=True)
    assert "holds no database" in refusal_of(server, "voucher")
    assert [path.name for path in server.data.iterdir()] == ["pegwise"]


def test_a_first_set_up_is_said_once_and_the_server_knows_its_voucher(host):
    host.data.mkdir()
    assert "no player" in refusal_of(host, "reset-password", "Ada")
    assert "--days" in refusal_of(host, "voucher", "--days", "0")
    first = host.run("voucher")
    assert "first set-up" in first.stderr
    assert re.fullmatch(r"[\w-]+\n", succeed(host, "voucher"))
    with host:
        assert "Its data is in" in host.log
        body_of(host.guest().post("/me/vouchers", code=first.stdout))


def test_the_default_folder_is_set_up_by_a_first_moderator(host_on, tmp_path):
    server = host_on("sqlite", HOME=str(tmp_path), XDG_DATA_HOME=str(tmp_path))
    command = [*server.program, "moderator", "ada"]
    done = subprocess.run(command, env=server.environment, capture_output=True, text=True, check=True)
    assert f"a new database was made in {tmp_path}" in done.stderr
