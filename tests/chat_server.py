"""An OpenAI-compatible server on loopback, which a test can make misbehave."""

import json
import threading
from contextlib import contextmanager, suppress
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from uuid import uuid4


class Handler(BaseHTTPRequestHandler):
    def do_POST(self):
        request = json.loads(self.rfile.read(int(self.headers["Content-Length"])))
        self.server.requests.append(request | {"key": self.headers["Authorization"]})
        answer = self.server.answer(self.server.requests[-1])
        if isinstance(answer, str):
            answer = 200, json.dumps({"choices": [{"message": {"content": answer}}]})
        status, body = answer
        with suppress(ConnectionError):  # The client may have given up.
            self.send_response(status)
            self.send_header("Content-Type", "application/json")
            self.send_header("Retry-After-Ms", "1")
            self.end_headers()
            self.wfile.write(body.encode())

    def log_message(self, *_):
        pass


@contextmanager
def serve(answer):
    """`answer(request)` gives the model's text, or (status, body). `.name` is `MODEL@URL`."""
    with ThreadingHTTPServer(("127.0.0.1", 0), Handler) as server:
        server.answer, server.requests = answer, []
        # Ports are reused, and answers are cached by name.
        server.name = f"{uuid4()}@http://127.0.0.1:{server.server_port}/v1"
        threading.Thread(target=server.serve_forever, args=(0.01,), daemon=True).start()
        try:
            yield server
        finally:
            server.shutdown()


def in_order(*answers):
    """Each answer once, and the last one from then on."""
    left = list(answers)
    return lambda request: left.pop(0) if len(left) > 1 else left[0]


def offered(request):
    return request["response_format"]["json_schema"]["schema"]["properties"]["class"]["enum"]


def plain_answer(llm, messages, max_tokens):
    """What transformers makes of a chat, with none of our shortcuts."""
    inputs = llm.tokenizer.apply_chat_template(
        messages, add_generation_prompt=True, return_tensors="pt", return_dict=True
    ).to(llm.model.device)
    output = llm.model.generate(**inputs, max_new_tokens=max_tokens, do_sample=False)
    new = output[0, inputs["input_ids"].shape[1] :]
    return llm.tokenizer.decode(new, skip_special_tokens=True).strip()
