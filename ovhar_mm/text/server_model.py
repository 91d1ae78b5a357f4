"""A model behind an OpenAI-compatible server: Ollama, vLLM, llama.cpp."""

import json
import os
import re
from contextlib import suppress
from dataclasses import dataclass
from functools import cached_property
from typing import Any

from ovhar_mm.core.errors import OvharError, import_extra
from ovhar_mm.core.files import digest
from ovhar_mm.core.vocabulary import class_key
from ovhar_mm.text.language_models import KEY_VARIABLE, TIMEOUT_S, Prompt, server_address

ATTEMPTS = 3
_CHOICE_TOKENS = 128


@dataclass
class ServerModel:
    """The key is read from its own variable: OPENAI_API_KEY is not for every server to see."""

    model: str
    url: str
    timeout_s: float = TIMEOUT_S

    def __post_init__(self) -> None:
        server_address(str(self))

    def __str__(self) -> str:
        return f"{self.model}@{self.url}"

    @property
    def key(self) -> str:
        return digest(self.model, self.url)

    def reply(self, prompt: Prompt, text: str, max_tokens: int, attempt: int = 0) -> str:
        return self._ask(prompt.messages(text), max_tokens, attempt)

    def choose(self, prompt: Prompt, text: str, options: list[str]) -> int:
        """A JSON schema holds the answer to the options. Not all servers obey, so it is checked."""
        schema = {
            "type": "object",
            "properties": {"class": {"type": "string", "enum": options}},
            "required": ["class"],
            "additionalProperties": False,
        }
        form = {"type": "json_schema", "json_schema": {"name": "choice", "schema": schema}}
        for attempt in range(ATTEMPTS):
            answer = self._ask(prompt.messages(text), _CHOICE_TOKENS, attempt, response_format=form)
            if len(named := _named(answer, options)) == 1:
                return named[0]
        raise self._error(
            f"did not name one class in {ATTEMPTS} answers; the last was {answer[:200]!r}",
            "Use a server that supports JSON schemas, or a stronger model.",
        )

    @cached_property
    def _client(self) -> Any:
        return import_extra("openai", "openai").OpenAI(
            base_url=self.url,
            api_key=_api_key() or "none",
            timeout=self.timeout_s,
            max_retries=ATTEMPTS - 1,
        )

    def _ask(self, messages: list[Any], max_tokens: int, attempt: int, **options: Any) -> str:
        openai = import_extra("openai", "openai")
        try:
            completion = self._client.chat.completions.create(
                model=self.model,
                messages=messages,
                max_tokens=max_tokens,
                temperature=0.7 if attempt else 0.0,
                seed=attempt,
                **options,
            )
            return _masked((completion.choices[0].message.content or "").strip())
        except openai.APITimeoutError:
            fault = f"gave no answer within {self.timeout_s:g} s, {ATTEMPTS} times"
            remedy = "Raise the timeout, or serve a smaller model."
        except openai.APIConnectionError:
            fault, remedy = "cannot be reached", "Start the server, and check the address."
        except openai.APIStatusError as error:
            fault = f"answered HTTP {error.status_code}: {_masked(error.response.text)[:200]!r}"
            remedy = (
                f"Set {KEY_VARIABLE} to the server's key."
                if error.status_code in (401, 403)
                else "Check the model's name, the URL (most end in /v1) and the server's log."
            )
        except (openai.OpenAIError, AttributeError, LookupError, TypeError, ValueError):
            fault, remedy = "did not send a chat completion", "Check the URL: most end in /v1."
        # Raised out here, so that no traceback shows the client's error, which may quote the key.
        raise self._error(fault, remedy)

    def _error(self, fault: str, remedy: str) -> OvharError:
        return OvharError(f"{self} {fault}. {remedy} Finished answers are cached.")


def _api_key() -> str:
    return os.environ.get(KEY_VARIABLE, "").strip()


def _masked(text: str) -> str:
    return text.replace(_api_key(), "***") if _api_key() else text


def _named(answer: str, options: list[str]) -> list[int]:
    """The options that an answer names. `swipe left` does not also name `swipe`."""
    with suppress(ValueError, LookupError, TypeError):
        return [options.index(json.loads(answer)["class"])]
    keys = [class_key(option) for option in options]
    any_option = "|".join(map(re.escape, sorted(keys, key=len, reverse=True)))
    found = re.findall(rf"(?<!\w)(?:{any_option})(?!\w)", class_key(answer))
    return [keys.index(key) for key in set(found)]
