import json
import time

import numpy as np
import pytest
import yaml
from commands import call, succeed
from mock_server import serving
from PIL import Image

from replicata import ContextError, InputError, MissingError, ReplicataError
from replicata.models import connection, load_model
from replicata.models.prompts import ask_about
from replicata.models.spending import LEDGER

KEY = "sk-test-0123456789abcdef"
PROMPTS = [f"prompt {number}" for number in range(12)]


@pytest.fixture(autouse=True)
def quick(fresh_home, monkeypatch):
    monkeypatch.setattr(connection, "FIRST_WAIT", 0.01)
    LEDGER.restart(None)
    yield
    LEDGER.restart(None)


def texts(server, prompts=PROMPTS, **options):
    return [reply.text for reply in load_model("m", server.url, **options).generate(prompts)]


def error(status, message="trouble", headers=None, **fields):
    return status, {"error": {"message": message, **fields}}, headers or {}


def test_requests_run_in_a_bounded_pool_keep_their_order_and_are_paid_once():
    with serving(latency=0.1) as server:
        assert texts(server, PROMPTS * 2, concurrency=4) == texts(server) * 2 == [f"You said {p}" for p in PROMPTS] * 2
    assert len(server.requests) == 12 and 1 < server.most_active <= 4
    [used] = LEDGER.summary()
    assert [used[name] for name in ("calls", "prompt_tokens", "new_tokens", "cached_share")] == [12, 60, 36, 0.5]


def test_what_misses_the_cache():
    with serving() as server, serving() as other:
        model = load_model("m", server.url)
        variants = [
            {},
            {"max_new_tokens": 9},
            {"temperature": 1},
            {"temperature": 1, "top_p": 0.5},
            {"temperature": 1, "seed": 1},
            {"stop": ["!"]},
        ]
        for options in variants * 2:
            model.generate(["a"], **options)
        for same in load_model("m", server.url + "/"), load_model("m", server.url, concurrency=2):
            same.generate(["a"])
        for changed in (
            load_model("n", server.url),
            load_model("m", server.url, revision="june"),
            load_model("m", other.url),
        ):
            changed.generate(["a"])
    assert (len(server.requests), len(other.requests)) == (len(variants) + 2, 1)


def test_scores_embeddings_images_and_stop_strings():
    with serving() as server:
        model = load_model("m", server.url)
        assert model.score([("one two ", ["three", "four sixty"]), ("", ["ab"])]) == [[-5, -9], [-2]]
        assert model.embed(["abc", "a"]) == pytest.approx(np.array([[3, 1] / np.sqrt(10), [1, 1] / np.sqrt(2)]))
        assert model.generate(["a. b"], stop=["."])[0].text == "You said a"
        model.generate([ask_about(Image.new("RGB", (2, 2)), "What?")])
    assert server.requests[-1]["body"]["messages"][0]["content"][0]["image_url"]["url"].startswith(
        "data:image/png;base64,iVBOR"
    )


def test_a_server_without_log_probabilities_is_asked_once_and_names_the_other_protocol():
    with (
        serving(lambda *_: (200, {"choices": [{"text": "x"}]}, {})) as server,
        pytest.raises(MissingError, match="protocols generate"),
    ):
        load_model("m", server.url).score([(prompt, [" a"]) for prompt in PROMPTS])
    assert len(server.requests) == 1


def test_retry_after_is_obeyed_and_announced(capsys):
    with serving(lambda number, _: error(429, headers={"Retry-After": 1}) if number == 1 else None) as server:
        started = time.monotonic()
        assert texts(server, ["a"]) == ["You said a"] and time.monotonic() - started >= 1
    assert "status 429 (trouble). Waiting 1.0 s" in capsys.readouterr().err


@pytest.mark.parametrize(
    "fault", ["drop", (200, b"<html>Bad gateway", {}), (200, {"choices": []}, {}), error(503)], ids=str
)
def test_a_passing_fault_is_retried(fault):
    with serving(lambda number, _: fault if number < 3 else None) as server:
        assert texts(server, ["a"]) == ["You said a"] and len(server.requests) == 3


@pytest.mark.parametrize("status", [429, 500])
def test_an_endless_fault_stops_and_keeps_what_was_finished(status):
    with serving(lambda number, _: error(status) if number > 5 else None) as server:
        with pytest.raises(ReplicataError, match=f"status {status}"):
            texts(server, concurrency=2)
        assert len(server.requests) <= 5 + 2 * connection.ATTEMPTS
        server.fault, server.requests = lambda *_: None, []
        assert len(texts(server)) == 12 and len(server.requests) == 12 - 5


@pytest.mark.parametrize(
    ("fault", "kind", "message"),
    [
        (error(401), ReplicataError, "without a key .set api_key_env"),
        (error(429, code="insufficient_quota"), ReplicataError, "status 429"),
        (error(429, headers={"Retry-After": 86400}), ReplicataError, "asks for a wait of 86400 s"),
        (error(404), ReplicataError, "ends in /v1"),
        (error(400, "maximum context length is 8"), ContextError, "context"),
    ],
)
def test_what_waiting_cannot_mend_stops_at_once(fault, kind, message):
    with serving(lambda *_: fault) as server, pytest.raises(kind, match=message):
        texts(server, concurrency=1)
    assert len(server.requests) == 1


def test_no_text_at_the_token_limit_is_truncated_with_advice():
    silent = 200, {"choices": [{"message": {"content": None}, "finish_reason": "length"}]}, {}
    with serving(lambda *_: silent) as server, pytest.warns(UserWarning, match="raise max_new_tokens"):
        [reply] = load_model("m", server.url).generate(["a"])
    assert (reply.text, reply.truncated) == ("", True)


def test_a_reasoning_models_own_parameters(capsys):
    def fussy(_, body):
        return next(
            (
                error(400, param=name, code="unsupported_parameter")
                for name in ("max_tokens", "temperature")
                if name in body
            ),
            None,
        )

    with serving(fussy) as server:
        assert len(texts(server, concurrency=1)) == 12 and len(server.requests) == 14
    assert (
        server.requests[-1]["body"]["max_completion_tokens"] == 256
        and "refuses our temperature" in capsys.readouterr().err
    )


def test_a_key_goes_to_its_own_endpoint_only(monkeypatch):
    for name, value in {
        "MINE": KEY,
        "OPENAI_API_KEY": "sk-other",
        "OPENAI_ORG_ID": "sk-other",
        "OPENAI_CUSTOM_HEADERS": "X-Key: sk-other",
    }.items():
        monkeypatch.setenv(name, value)
    with serving() as other, serving(lambda *_: error(307, f"Bad {KEY}", {"Location": other.url})) as own:
        texts(other, ["a"])
        with pytest.raises(ReplicataError, match=r"Bad \[key\]"):
            texts(own, ["a"], api_key_env="MINE")
    assert [request["headers"]["authorization"] for request in own.requests] == [f"Bearer {KEY}"]
    assert len(other.requests) == 1 and "sk-" not in str(other.requests) and "sk-other" not in str(own.requests)


@pytest.mark.parametrize(
    "options",
    [
        {"base_url": f"http://me:{KEY}@localhost/v1"},
        {"base_url": f"http://localhost/v1?key={KEY}"},
        {"base_url": "http://localhost/v1", "api_key_env": KEY},
    ],
)
def test_a_key_in_a_parameter_is_refused_and_not_repeated(options):
    with pytest.raises(InputError) as refusal:
        load_model("m", **options)
    assert KEY not in str(refusal.value)


def test_a_run_with_two_endpoints_a_key_and_a_limit(tmp_path, monkeypatch, fresh_home):
    with serving() as first, serving() as second:
        models = [
            {"name": "a", "base_url": first.url, "api_key_env": "MINE"},
            {"name": "b", "base_url": second.url, "revision": "june"},
        ]
        parameters = {
            "profile": "sample",
            "models": models,
            "varieties": "UAAVE",
            "single_features": False,
            "protocols": ["generate", "likelihood"],
        }
        (tmp_path / "p.yaml").write_text(yaml.safe_dump(parameters))
        command = "replicata", "run", "transenv", "--params", "p.yaml"
        assert "an API key in the environment variable MINE" in call(*command, cwd=tmp_path).stderr
        monkeypatch.setenv("MINE", KEY)
        stopped = call(*command, "-p", "max_requests", 10, cwd=tmp_path)
        assert stopped.returncode == 1 and "max_requests of 10" in stopped.stderr and len(first.requests) == 10
        finished = succeed(*command, cwd=tmp_path)
    bodies = [json.dumps(request["body"]) for request in first.requests]
    assert len(set(bodies)) == len(bodies) and KEY not in str(second.requests) + finished.stdout + finished.stderr
    used = json.loads((tmp_path / "results/transenv/run.json").read_text())["usage"][0]
    assert used["calls"] == len(bodies) - 10 and used["cached_share"] == round(10 / used["replies"], 4)
    assert f"replies date from {used['first_reply']}" in (tmp_path / "results/transenv/report.html").read_text()
    assert not [path for path in tmp_path.rglob("*") if path.is_file() and KEY.encode() in path.read_bytes()]
