import re

import httpx
import pytest

from tests.support.player import body_of


@pytest.mark.slow
def test_vouchers_moderators_and_passwords_on_a_running_server(server):
    player = server.guest()
    player.sign_up("Lucie")

    voucher = server.run("voucher", "--days", "7")
    assert re.fullmatch(r"\w{4}-\w{4}-\w{4}\n", voucher.stdout)
    assert body_of(player.post("/me/vouchers", code=voucher.stdout))["pass_until"]

    password = server.run("reset-password", " lucie").stdout.strip()
    assert player.get("/me").status_code == 401
    assert player.sign_in("Lucie", password).read("/me")["account"]

    login = {"username": "ada", "password": server.run("moderator", "ada").stdout.strip()}
    with httpx.Client(base_url=f"{server.url}/admin/", trust_env=False, follow_redirects=True) as admin:
        assert admin.post("login/", data=login).status_code == 403
        admin.get("login/")
        admin.post("login/?next=/admin/", data=login | {"csrfmiddlewaretoken": admin.cookies["csrftoken"]})
        assert voucher.stdout.strip() in admin.get("passes/voucher/").text
        assert server.run("moderator", "ada", "--remove").returncode == 0
        assert admin.get("passes/voucher/").url.path == "/admin/login/"

    for *arguments, cause in [
        ("voucher", "--days", "0", "--days"),
        ("moderator", "ada", "--remove", "no moderator"),
        ("reset-password", "Nobody", "no player"),
        ("moderator", "two words", "moderator's name"),
    ]:
        refused = server.run(*arguments)
        assert (refused.returncode, refused.stdout, refused.stderr.count("\n")) == (2, "", 1)
        assert cause in refused.stderr
