"""With no Docker engine: Compose reads the file, and its commands run as local processes."""

import subprocess
from concurrent.futures import ThreadPoolExecutor

import pytest
import yaml

from tests.fixtures import compose
from tests.fixtures.http import done
from tests.fixtures.programs import ROOT, environment, find_program, wait_until

SECRETS = {"HEXFRONT_SECRET_KEY": "key", "POSTGRES_PASSWORD": "password"}
LASTING = ("web", "worker", "notices", "forecasts", "beat", "postgres", "redis")


@pytest.fixture
def config(tmp_path):
    def with_dotenv(**variables):
        dotenv = tmp_path / ".env"
        dotenv.write_text("".join(f"{name}={value}\n" for name, value in variables.items()))
        command = [find_program("docker-compose"), "--file", compose.FILE, "--env-file", dotenv]
        command += ["--profile", "https", "config"]
        return subprocess.run(command, env=environment(), capture_output=True, text=True)

    return with_dotenv


def test_compose_accepts_the_file_and_reads_it_as_the_tests_do(config):
    read = config(**SECRETS)
    assert read.returncode == 0, read.stderr
    services = yaml.safe_load(read.stdout)["services"]
    assert set(services) == {*LASTING, "migrate", "caddy"}
    assert services["web"]["environment"] == compose.read_services(SECRETS)["web"]["environment"]
    assert not {"ports", "container_name"} & services["worker"].keys()  # either stops --scale
    assert "\nUSER hexfront\n" in (ROOT / "Dockerfile").read_text()


def test_no_secret_has_a_default(config):
    for lacking in SECRETS:
        refused = config(**{name: SECRETS[name] for name in SECRETS.keys() - {lacking}})
        assert (refused.returncode, "set it in .env" in refused.stderr) == (1, True)


def test_each_services_health_check_passes_while_it_runs_and_a_stopped_workers_fails(hosted):
    notices, forecasts = hosted.start_notices(), hosted.start_forecasts()
    notices.wait_for("ready.")
    wait_until(lambda: done(hosted.api.get("/healthz"))["sweep"] == "running", "a sweep")
    with ThreadPoolExecutor() as threads:
        checks = dict(zip(LASTING, threads.map(hosted.check_health, LASTING), strict=True))
    assert {name: check.stderr for name, check in checks.items() if check.returncode} == {}
    notices.stop()
    forecasts.stop()
    assert hosted.check_health("forecasts").returncode != 0
