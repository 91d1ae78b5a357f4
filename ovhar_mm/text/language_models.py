"""What we ask of a language model, and finding one by name."""

import re
from dataclasses import dataclass
from typing import Protocol

from ovhar_mm.core.errors import OvharError

KEY_VARIABLE = "OVHAR_API_KEY"
TIMEOUT_S = 120.0
_SERVER = re.compile(r"(?P<model>[^\s@]+)@(?P<url>https?://[^\s@?#/]+[^\s@?#]*)")


def quoted(text: str) -> str:
    """One line that cannot spell a control token such as `<|im_end|>` or `[INST]`."""
    return re.sub(r"([<\[])(?=\S)", r"\1 ", " ".join(text.split()))


@dataclass(frozen=True)
class Prompt:
    """A question with a gap for one text, after worked examples of (text, answer)."""

    before: str
    after: str
    examples: tuple[tuple[str, str], ...] = ()

    def messages(self, text: str) -> list[dict[str, str]]:
        turns = []
        for asked, answer in (*self.examples, (text, None)):
            turns.append({"role": "user", "content": f"{self.before}{quoted(asked)}{self.after}"})
            if answer is not None:
                turns.append({"role": "assistant", "content": answer})
        return turns


class LanguageModel(Protocol):
    @property
    def key(self) -> str:
        """Names this model's answers in caches."""

    def reply(self, prompt: Prompt, text: str, max_tokens: int, attempt: int = 0) -> str:
        """The likeliest answer at attempt 0, and a repeatable sample at each later one."""

    def choose(self, prompt: Prompt, text: str, options: list[str]) -> int:
        """The index of the option that the model answers with."""


def server_address(name: str) -> tuple[str, str] | None:
    """(model, URL) of a `MODEL@URL` name; None for a hub name or a folder."""
    if "://" not in name:
        return None
    match = _SERVER.fullmatch(name)
    if not match:  # The name may hold a password, so it is not shown.
        raise OvharError(
            "Name a server's language model as MODEL@URL, such as llama3@http://localhost:11434/v1,"
            f" with no password or query in the URL. A key goes in the variable {KEY_VARIABLE}."
        )
    return match["model"], match["url"]


def find_language_model(name: str, timeout_s: float = TIMEOUT_S) -> LanguageModel:
    """A hub name, a folder or `MODEL@URL`. Nothing is loaded until the first question."""
    if address := server_address(name):
        from ovhar_mm.text.server_model import ServerModel

        return ServerModel(*address, timeout_s)
    from ovhar_mm.text.local_model import LocalModel

    return LocalModel(name)
