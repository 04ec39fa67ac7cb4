import os
import re
import subprocess
from concurrent.futures import ThreadPoolExecutor

import httpx
import pytest
from prometheus_client.parser import text_string_to_metric_families

from pegwise.server.infra.config import StartError, read_config
from tests.support.duels import meet
from tests.support.live_server import PEGWISE, clean_environment
from tests.support.player import PASSWORD, body_of

TOKEN = "sixteen-letters-or-more"
LINE = r"\d{4}-\d\d-\d\dT\d\d:\d\d:\d\dZ ([A-Z]+ \S+ \d{3}) \d+\.\dms"


def test_the_log_has_one_line_a_request_and_nothing_that_a_player_sent(ready_on):
    with ready_on("sqlite") as server:
        ada, bea = server.guest(), server.guest()
        recovery_code = ada.sign_up("Adalovelace")
        group = body_of(ada.post("/groups", name="The class"))["code"]
        bea.post(f"/groups/{group}/members")
        creator, _ = meet(ada, bea)
        creator.crack()
        for path in (
            "/rules",
            f"/join/{group}?lang=fr",
            f"/{group}%0Aforged",
            f"/api/v1/{group}",
            "/metrics",
        ):
            server.http.get(server.url + path)
        server.http.request("BREW", f"{server.url}/static/admin/css/base.css")
    assert [re.fullmatch(LINE, line)[1] for line in server.log.splitlines()[2:]] == [
        *["POST /api/v1/guests 201"] * 2,
        "POST /api/v1/accounts 201",
        "POST /api/v1/groups 201",
        "POST /api/v1/groups/<code>/members 200",
        "POST /api/v1/duels 201",
        "POST /api/v1/invites/<code>/acceptance 201",
        "GET /api/v1/duels/<id> 200",
        "POST /api/v1/games/<id>/guesses 200",
        "GET /rules 200",
        "GET /join 200",
        *["GET (unknown) 404"] * 3,
        "OTHER (file) 405",
    ]
    assert not [secret for secret in (ada.token, PASSWORD, recovery_code, group) if secret in server.log]


def test_a_log_that_nobody_reads_holds_up_nothing(tmp_path):
    command = [*PEGWISE, "serve", "--port", "0", "--data", tmp_path]
    with subprocess.Popen(command, env=clean_environment(), stdout=subprocess.PIPE, pipesize=4096) as process:
        try:
            url = os.read(process.stdout.fileno(), 4096).split()[4].decode()
            with httpx.Client(trust_env=False) as client:
                assert {client.get(f"{url}/healthz").status_code for _ in range(400)} == {200}
        finally:
            process.terminate()
        assert process.wait(15) == 0


def test_metrics_add_up_over_workers_and_need_the_token(ready_on):
    settings = {"PEGWISE_METRICS_TOKEN": TOKEN, "PEGWISE_REQUEST_LOG": "off"}
    with ready_on("sqlite", workers=2, **settings) as server:

        def ask(path, token="none"):
            # A new connection each time, which any worker may take.
            headers = {"Authorization": f"Bearer {token}", "Connection": "close"}
            return server.http.get(server.url + path, headers=headers)

        with ThreadPoolExecutor(4) as pool:
            list(pool.map(ask, [f"/api/v1/games/{number}" for number in range(40)]))
        assert ask("/metrics", TOKEN[:-1]).status_code == 404
        for _ in range(6):
            families = text_string_to_metric_families(ask("/metrics", TOKEN).text)
            samples = {(s.name, *s.labels.values()): s.value for family in families for s in family.samples}
            assert samples["pegwise_requests_total", "GET", "/api/v1/games/<id>", "401"] == 40
            assert samples["pegwise_request_seconds_count", "/api/v1/games/<id>"] == 40
    assert len(server.log.splitlines()) == 2


@pytest.mark.parametrize(
    ("name", "value"),
    [("PEGWISE_METRICS_TOKEN", "on"), ("PEGWISE_REQUEST_LOG", "loud"), ("PEGWISE_LOCAL_URL", "192.168.1.20")],
)
def test_a_bad_setting_is_named(name, value):
    with pytest.raises(StartError, match=name):
        read_config({name: value})
