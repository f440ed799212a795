import json
import math
import time

import numpy as np
import pandas as pd
import pytest
import yaml
from commands import call, succeed
from mock_server import answer, serving
from PIL import Image

import replicata
from replicata import ContextError, InputError, MissingError, ReplicataError
from replicata.answers import parse_choice
from replicata.models import connection, load_model
from replicata.models.asking import askers
from replicata.models.prompts import ask_about
from replicata.models.runtime import Runtime
from replicata.models.spec import ModelSpec, parse_spec
from replicata.models.spending import Ledger

KEY = "sk-test-0123456789abcdef"
PROMPTS = [f"prompt {number}" for number in range(12)]


@pytest.fixture(autouse=True)
def quick(fresh_home, monkeypatch):
    monkeypatch.setattr(connection, "FIRST_WAIT", 0.01)


def texts(server, prompts=PROMPTS, **options):
    return [reply.text for reply in load_model("m", server.url, **options).generate(prompts)]


def error(status, message="trouble", headers=None, **fields):
    return status, {"error": {"message": message, **fields}}, headers or {}


def test_requests_run_in_a_bounded_pool_keep_their_order_and_are_paid_once():
    with serving(latency=0.1) as server:
        model = load_model("m", server.url, concurrency=4)
        twice, again = ([reply.text for reply in model.generate(prompts)] for prompts in (PROMPTS * 2, PROMPTS))
        assert twice == again * 2 == texts(server) * 2 == [f"You said {p}" for p in PROMPTS] * 2
    assert len(server.requests) == 12 and 1 < server.most_active <= 4
    [used] = model._runtime.ledger.summary()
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


def test_a_server_without_log_probabilities_is_asked_once_in_each_way_and_names_the_other_protocol():
    with (
        serving(lambda *_: (200, {"choices": [{"text": "x"}]}, {})) as server,
        pytest.raises(MissingError, match="protocols generate"),
    ):
        load_model("m", server.url).score([(prompt, [" a"]) for prompt in PROMPTS])
    assert len(server.requests) == 3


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
        assert len(server.requests) <= 5 + 2 * connection.RATE_LIMIT_ATTEMPTS
        server.fault, server.requests = lambda *_: None, []
        assert len(texts(server)) == 12 and len(server.requests) == 12 - 5


@pytest.mark.parametrize(
    ("fault", "kind", "message"),
    [
        (error(401), ReplicataError, "without a key .set api_key_env"),
        (error(429, code="insufficient_quota"), ReplicataError, "status 429"),
        (error(429, headers={"Retry-After": 86400}), ReplicataError, "asks for a wait of 86400 s"),
        (error(404), ReplicataError, "ends in /v1"),
        ((200, {"error": {"message": "No credit left", "code": 402}}, {}), ReplicataError, "402: No credit left"),
        (error(403, "Your region is not served"), ReplicataError, "with status 403"),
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


def test_mostly_silent_replies_stop_the_work():
    fault = error(400, "Could not finish the message because max_tokens or model output limit was reached.")
    with serving(lambda *_: fault) as server, pytest.raises(ReplicataError, match="12 of 12.*raise max_new_tokens"):
        texts(server)


def like_a_reasoning_model(_, body):
    rejected = [name for name in ("max_tokens", "temperature") if name in body]
    return error(400, param=rejected[0], code="unsupported_parameter") if rejected else None


def test_a_server_chooses_the_temperature_only_if_the_user_lets_it():
    with serving(like_a_reasoning_model) as server:
        with pytest.raises(ReplicataError, match=r"will not take temperature 0,.*add `omit: \[temperature\]`"):
            texts(server, concurrency=1)
        assert len(texts(server, concurrency=1, omit=["temperature"])) == 12 and len(server.requests) == 2 + 13
        assert server.requests[-1]["body"]["max_completion_tokens"] == 256
        # Those replies are not the greedy ones, and a model that could do without 1 cannot do without 0.
        (model := load_model("m", server.url)).generate(["a"], temperature=1)
        with pytest.raises(ReplicataError, match="will not take temperature 0,"):
            model.generate(PROMPTS)


def test_omit_is_checked_and_read_back():
    given = {"name": "m", "base_url": "http://localhost/v1", "omit": ["temperature", "top_p"]}
    assert parse_spec(given | {"omit": ["top_p", "temperature"]}).as_parameter() == given
    for wrong in given | {"omit": ["max_tokens"]}, {"name": "local", "omit": "top_p"}:
        with pytest.raises(InputError, match="omit"):
            parse_spec(wrong)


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
        assert stopped.returncode == 1 and "max_requests of 10" in stopped.stderr
        # The second server's one request is its check.
        assert (len(first.requests), len(second.requests)) == (9, 1)
        finished = succeed(*command, cwd=tmp_path)
    bodies = [json.dumps(request["body"]) for request in first.requests]
    assert len(set(bodies)) == len(bodies) and KEY not in str(second.requests) + finished.stdout + finished.stderr
    used = json.loads((tmp_path / "results/transenv/run.json").read_text())["usage"][0]
    assert used["calls"] == len(bodies) - 9 and used["cached_share"] == round(9 / used["replies"], 4)
    assert f"replies date from {used['first_reply']}" in (tmp_path / "results/transenv/report.html").read_text()
    assert not [path for path in tmp_path.rglob("*") if path.is_file() and KEY.encode() in path.read_bytes()]


def chat(content, finish_reason="stop", **more):
    return 200, {"choices": [{"message": {"content": content}, "finish_reason": finish_reason}], **more}, {}


REFUSALS = [
    error(400, "The response was filtered", code="content_filter"),
    error(400, "Content Exists Risk"),
    error(403, "Your input was flagged for harassment"),
    chat(None, "content_filter"),
    (200, {"choices": [{"finish_reason": "content_filter: PROHIBITED_CONTENT"}]}, {}),
    (200, {"error": {"message": "Input was flagged", "code": 403}}, {}),
    error(400, "maximum context length is 8"),
    error(400, "prompt is too long: 210000 tokens > 200000 maximum"),
    (400, [{"error": {"message": "The input token count (9) exceeds the maximum number of tokens allowed (8)."}}], {}),
    (422, {"error": "Input validation error: `inputs` tokens + `max_new_tokens` must be <= 4096."}, {}),
    (413, b"Payload Too Large", {}),
]


@pytest.mark.parametrize("fault", REFUSALS, ids=range(len(REFUSALS)))
def test_one_refused_prompt_is_named_and_not_cached(fault):
    with serving(lambda _, body: fault if "prompt 3" in str(body) else None) as server:
        for _ in range(2):
            with pytest.warns(UserWarning, match="refused 1 of 12 requests. The first ends 'prompt 3'"):
                replies = load_model("m", server.url).generate(PROMPTS)
    assert [at for at, reply in enumerate(replies) if reply.refusal] == [3] and len(server.requests) == 12 + 1


@pytest.mark.parametrize(("fault", "kind"), [(REFUSALS[0], ReplicataError), (REFUSALS[6], ContextError)])
def test_mostly_refused_prompts_stop_the_work(fault, kind):
    with serving(lambda *_: fault) as server, pytest.raises(kind, match="refuses most requests"):
        texts(server, concurrency=1)
    assert len(server.requests) == 7


def test_a_refused_context_scores_nan():
    with serving(lambda _, body: REFUSALS[1] if "rude" in str(body) else None) as server, pytest.warns(match="refused"):
        scores = load_model("m", server.url).score([(context, [" ab"]) for context in ("rude", "kind", "calm")])
    assert math.isnan(scores[0][0]) and scores[1:] == [[-2], [-2]]


@pytest.mark.parametrize(
    ("name", "fault"),
    [
        ("seed", (400, [{"error": {"message": 'Invalid JSON payload received. Unknown name "seed".'}}], {})),
        ("top_p", error(400, "`temperature` and `top_p` cannot both be specified for this model.")),
        ("seed", (422, {"detail": [{"type": "extra_forbidden", "loc": ["body", "seed"]}]}, {})),
    ],
)
def test_a_rejected_setting_that_changes_no_probability_is_left_out(name, fault):
    with serving(lambda _, body: fault if name in body else None) as server:
        assert load_model("m", server.url).generate(["a"], temperature=0.5)[0].text == "You said a"
    assert server.requests[-1]["body"]["temperature"] == 0.5


def rejecting(*names):
    return serving(lambda _, body: next((error(400, f"Unknown field {name}") for name in names if name in body), None))


def test_a_rejected_top_p_stops_the_work():
    with rejecting("top_p") as server, pytest.raises(ReplicataError, match=r"top_p 0.9,.*omit: \[top_p\]"):
        load_model("m", server.url).generate(["a"], temperature=0.5, top_p=0.9)


def test_thinking_must_be_taken_in_one_of_its_forms():
    with rejecting("chat_template_kwargs") as server:
        assert texts(server, ["a"], thinking=False) == ["You said a"]
        with pytest.raises(ReplicataError, match="remove `thinking`"):
            texts(server, ["a"], thinking=True)
    with (
        rejecting("chat_template_kwargs", "reasoning_effort") as server,
        pytest.raises(ReplicataError, match="remove `thinking`"),
    ):
        texts(server, ["a"], thinking=False)
    ignoring = 200, {"choices": [{"message": {"content": "B", "reasoning_content": "Let me see."}}]}, {}
    with serving(lambda *_: ignoring) as server, pytest.raises(ReplicataError, match="reasons in spite of"):
        texts(server, ["a"], thinking=False)


@pytest.mark.parametrize("reason", ["abort", "insufficient_system_resource", "error", "network_error", "cancelled"])
def test_a_reply_that_was_broken_off_is_asked_again_and_never_cached(reason):
    with serving(lambda *_: chat("The answer is", reason)) as server:
        with pytest.raises(ReplicataError, match=f"broke off .{reason}.*attempt 6 of 6"):
            texts(server, ["a"])
        server.fault = lambda number, _: chat("The", reason) if number == 7 else None
        assert texts(server, ["a"]) == ["You said a"] and len(server.requests) == 8


@pytest.mark.parametrize(("reason", "truncated"), [("eos", False), ("end_turn", False), ("model_length", True)])
def test_other_servers_words_for_an_ending(reason, truncated):
    with serving(lambda *_: chat("B", reason)) as server:
        assert load_model("m", server.url).generate(["a"])[0].truncated == truncated


def test_replies_of_two_models_are_never_mixed():
    def answering_as(name):
        return lambda _, body: (200, answer("/chat/completions", body) | {"model": name}, {})

    with serving(answering_as("m-april")) as server:
        # A check stores no reply, so it binds no name.
        load_model("m", server.url)._backend.check()
        server.fault = answering_as("m-may")
        texts(server, ["a"])
        server.fault = answering_as("m-june")
        for _ in range(2):
            with pytest.raises(ReplicataError, match="as 'm-june', but.*from 'm-may'.*new `revision`"):
                texts(server, ["a", "b"])
        assert texts(server, ["a", "b"], revision="june") == ["You said a", "You said b"]
        server.fault = lambda number, body: answering_as("m-may" if "prompt 0" in str(body) else "m-june")(number, body)
        with pytest.raises(ReplicataError, match="as 'm-june', but.*from 'm-may'"):
            texts(server, revision="swapped", concurrency=1)


@pytest.mark.parametrize("status", [400, 500])
def test_a_rejected_system_turn_joins_the_users(status):
    fault = error(status, "System role not supported")
    prompt = [{"role": "system", "content": "Be brief."}, {"role": "user", "content": "Hello"}]
    with serving(lambda _, body: fault if "system" in str(body) else None) as server:
        assert texts(server, [prompt]) == ["You said Be brief.\n\nHello"] and len(server.requests) == 2


def test_content_in_chunks():
    chunks = [{"type": "thinking", "thinking": []}, {"type": "text", "text": "It is "}, {"type": "text", "text": "B"}]
    with serving(lambda *_: chat(chunks)) as server:
        assert texts(server, ["a"]) == ["It is B"]


def test_a_rate_limit_is_outlasted_for_more_than_a_minute(monkeypatch):
    monkeypatch.undo()
    waits = []
    with serving(lambda *_: error(429) if sum(waits) < 61 else None) as server:
        link = connection.Connection(ModelSpec("m", base_url=server.url), Ledger())
        monkeypatch.setattr(link._stopping, "wait", waits.append)
        assert link.post("/embeddings", {"input": ["a"]}, lambda reply: "answered") == "answered"


def test_a_silent_server_meets_the_timeout():
    with serving(latency=2) as server, pytest.raises(ReplicataError, match="no answer in 0.2 s.*attempt 2 of 2"):
        texts(server, ["a"], timeout=0.2)


def counting(context):
    """A server that cuts prompts to its context, as Ollama does."""
    return serving(
        lambda _, body: chat("B", usage={"prompt_tokens": min(context, len(body["messages"][0]["content"].split()))})
    )


def test_a_cut_prompt_is_refused_and_one_of_a_round_length_is_not():
    prompts = ["word " * 4300, "word " * 2048, "word"]
    with counting(4096) as server, pytest.warns(match="read only 4,096"):
        assert texts(server, prompts) == ["", "B", "B"]


@pytest.mark.parametrize("words", ["max_tokens or model output limit was reached", "Unsupported max_tokens: below 16"])
def test_a_rejected_probe_keeps_the_reply(words):
    def respond(_, body):
        return error(400, words) if body["max_tokens"] == 1 else chat("B", usage={"prompt_tokens": 2048})

    with serving(respond) as server:
        for _ in range(2):
            assert texts(server, ["a", "b"], concurrency=1) == ["B", "B"]
    assert len(server.requests) == 4


def test_a_text_that_the_server_embeds_in_part_is_too_long():
    def cutting(_, body):
        usage = {"prompt_tokens": sum(min(256, len(text.split())) for text in body["input"])}
        return 200, answer("/embeddings", body) | {"usage": usage}, {}

    given = ["word " * 300, "word", "word " * 200, "word " * 900]
    with serving(cutting) as server:
        assert load_model("m", server.url).too_long_to_embed(given) == [True, False, False, True]
        with pytest.raises(ContextError, match="2 of 4 texts"):
            load_model("m", server.url).embed(given)


def test_thinking_is_sent_and_a_reply_that_ends_inside_it_is_unfinished():
    with serving(lambda *_: chat("Maybe the answer is B. Wait,", "length")) as server:
        assert parse_choice(texts(server, ["a"], thinking=True)[0], 4) is None
        texts(server, ["a"], thinking=False)
    assert [each["body"]["chat_template_kwargs"]["enable_thinking"] for each in server.requests] == [True, False]


def like_ollama(_, body):
    if "prompt" in body:
        return 200, {"choices": [{"text": "x"}]}, {}
    listed = [{"token": token, "logprob": math.log(share)} for token, share in (("B", 0.5), (" A", 0.3), ("The", 0.1))]
    return 200, {"choices": [{"message": {"content": "B"}, "logprobs": {"content": [{"top_logprobs": listed}]}}]}, {}


def test_letters_are_scored_from_the_likeliest_tokens():
    with serving(like_ollama) as server:
        for _ in range(2):
            [asker] = askers([{"name": "m", "base_url": server.url}])
            # C is not listed, so it gets half of the least share that is.
            assert np.exp(asker.score([("Which?", "ABC")])[0]) == pytest.approx([0.3, 0.5, 0.05])
        assert len(server.requests) == 2 and server.requests[1]["body"]["messages"][0]["content"] == "Which?"
        with pytest.warns(match="left 1 of 1 requests unanswered"):
            assert np.isnan(asker.probabilities(["Which?"], ["Yes", "No"])).all()
        with pytest.raises(MissingError, match="letters, yes and no, but not 'A lever'"):
            asker.score([("Which?", ["A lever", "B"])])


def test_in_a_run_an_unlisted_question_is_left_out_and_most_of_them_stop_it():
    questions = [("One?", "AB"), ("Two?", "AB"), ("Three?", "CD")]
    with serving(like_ollama) as server, pytest.warns(match="left 1 of 3 requests unanswered"):
        [asker] = askers([(runtime := Runtime()).bind(ModelSpec("m", base_url=server.url))])
        assert np.isnan(asker.score(questions)).all(axis=1).tolist() == [False, False, True]
        [listed] = runtime.ledger.accounts[asker.spec.title].refused.values()
        assert listed["prompt"].startswith("Three?") and "none of its choices" in listed["reason"]
        with pytest.raises(ReplicataError, match="12 of 12 requests unanswered.*protocols generate"):
            asker.score([(prompt, "CD") for prompt in PROMPTS])


def test_thinking_that_the_user_did_not_set_is_left_out_of_a_listing():
    def strict(number, body):
        names = [name for name in ("chat_template_kwargs", "reasoning_effort") if name in body]
        return error(400, f"Unknown field {names[0]}") if names else like_ollama(number, body)

    with serving(strict) as server:
        [asker] = askers([{"name": "m", "base_url": server.url}])
        assert asker.probabilities(["Which?"], "AB")[0] == pytest.approx([3 / 8, 5 / 8])


SAMPLE = {"profile": "sample", "varieties": "UAAVE", "single_features": False, "protocols": "generate"}


def test_a_run_leaves_out_and_lists_what_was_refused(tmp_path):
    with serving(lambda number, _: REFUSALS[1] if number == 2 else None) as server:
        models = [{"name": "m", "base_url": server.url, "concurrency": 1}]
        results = replicata.run("transenv", out=tmp_path, models=models, **SAMPLE)
    [refused] = pd.read_csv(results.folder / "refused.csv").to_dict("records")
    assert server.requests[1]["body"]["messages"][-1]["content"] in refused["prompt"]
    assert "It refused 1 requests" in (results.folder / "report.html").read_text()
    replies = pd.read_json(results.folder / "items.jsonl", lines=True)["reply"].dropna()
    assert replies.str.startswith("You said").all()


def test_a_faulty_second_server_stops_the_run_before_the_first_is_asked(tmp_path):
    with serving() as first, serving(lambda *_: error(404, "No such model")) as second:
        models = [{"name": "a", "base_url": first.url}, {"name": "b", "base_url": second.url}]
        with pytest.raises(ReplicataError, match="No such model"):
            replicata.run("transenv", out=tmp_path, models=models, **SAMPLE)
    assert not first.requests
