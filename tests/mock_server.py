"""An OpenAI-compatible server on loopback that can be told to fail. A word is a token."""

import json
import threading
import time
from contextlib import contextmanager
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer


def answer(path, body):
    if path.endswith("/embeddings"):
        data = [{"index": at, "embedding": [len(text), 1.0]} for at, text in enumerate(body["input"])]
        return {"data": data[::-1], "usage": {"prompt_tokens": len(data)}}
    if path.endswith("/chat/completions"):
        message = {"role": "assistant", "content": f"You said {body['messages'][-1]['content']}"}
        return {
            "choices": [{"message": message, "finish_reason": "stop"}],
            "usage": {"prompt_tokens": 5, "completion_tokens": 3},
        }
    # As vLLM does: a start token with no log-probability, the prompt's tokens, and the one that was generated.
    words = body["prompt"].split()
    logprobs = {"token_logprobs": [None, *(-float(len(word)) for word in words), -99.0]}
    return {
        "choices": [{"text": body["prompt"] + " next", "logprobs": logprobs}],
        "usage": {"prompt_tokens": 1 + len(words)},
    }


class Handler(BaseHTTPRequestHandler):
    protocol_version = "HTTP/1.1"
    disable_nagle_algorithm = True

    def do_POST(self):
        server, body = self.server, json.loads(self.rfile.read(int(self.headers["content-length"])))
        with server.lock:
            server.requests.append({"body": body, "headers": {k.lower(): v for k, v in self.headers.items()}})
            fault = server.fault(len(server.requests), body)
            server.active += 1
            server.most_active = max(server.most_active, server.active)
        time.sleep(server.latency)
        with server.lock:
            server.active -= 1
        if fault == "drop":
            self.close_connection = True
            return
        self.reply(*fault or (200, answer(self.path, body), {}))

    def reply(self, status, content, headers):
        payload = content if isinstance(content, bytes) else json.dumps(content).encode()
        self.send_response(status)
        for name, value in ({"content-type": "application/json", "content-length": len(payload)} | headers).items():
            self.send_header(name, str(value))
        self.end_headers()
        self.wfile.write(payload)

    def do_GET(self):
        if self.path.endswith("/models"):
            return self.reply(200, {"object": "list", "data": [{"id": "first"}, {"id": "second"}]}, {})
        self.server.requests.append({"path": self.path})
        self.reply(*self.server.fault(len(self.server.requests), None))

    def log_message(self, *_):
        pass


class Server(ThreadingHTTPServer):
    request_queue_size = 256

    def handle_error(self, *_):
        """Clients are killed on purpose."""


@contextmanager
def serving(fault=lambda number, body: None, latency=0.0):
    """`fault` gives None, "drop", or (status, body, headers) for the numbered request."""
    with Server(("127.0.0.1", 0), Handler) as server:
        server.fault, server.latency, server.lock = fault, latency, threading.Lock()
        server.requests, server.active, server.most_active = [], 0, 0
        server.url = f"http://127.0.0.1:{server.server_port}/v1"
        threading.Thread(target=server.serve_forever, args=(0.02,), daemon=True).start()
        yield server
        server.shutdown()


def chatting(reply):
    """A server whose answer to a chat is `reply(its last message)`."""

    def answered(_, body):
        content = answer("/chat/completions", body)
        content["choices"][0]["message"]["content"] = reply(body["messages"][-1]["content"])
        return 200, content, {}

    return serving(answered)
