"""Any transformers chat model, in this process. Cached answers need neither torch nor weights."""

from copy import deepcopy
from functools import cached_property
from inspect import signature
from itertools import takewhile
from pathlib import Path
from typing import Any

from ovhar_mm.core.errors import OvharError
from ovhar_mm.core.files import digest, stamps
from ovhar_mm.text.hub import load_pretrained
from ovhar_mm.text.language_models import Prompt

# Without an opening, a model's first token is "The", whichever option it has in mind.
_CHOICE = 'The most appropriate class is "{}"'


class LocalModel:
    """A chat model by hub name or folder. It runs on a GPU where there is one."""

    def __init__(self, name: str) -> None:
        self.name = name
        self._prefix: tuple[list[int], Any] = ([], None)

    def __str__(self) -> str:
        return self.name

    @property
    def key(self) -> str:
        return digest(self.name, _CHOICE, stamps(sorted(Path(self.name).glob("*"))))

    @cached_property
    def tokenizer(self) -> Any:
        from transformers import AutoTokenizer

        tokenizer = load_pretrained(
            AutoTokenizer.from_pretrained, self.name, trust_remote_code=False
        )
        if not tokenizer.chat_template:
            raise OvharError(f"{self.name} has no chat template. Choose an instruct or chat model.")
        return tokenizer

    @cached_property
    def model(self) -> Any:
        import torch
        from transformers import AutoModelForCausalLM

        load = AutoModelForCausalLM.from_pretrained
        model = load_pretrained(load, self.name, trust_remote_code=False).requires_grad_(False)
        # Most CPUs only emulate 16-bit arithmetic.
        return model.to("cuda", torch.bfloat16) if torch.cuda.is_available() else model.float()

    @cached_property
    def _cache_argument(self) -> str:
        """transformers renamed it during version 5."""
        return "cache" if "cache" in signature(self.model.forward).parameters else "past_key_values"

    def reply(self, prompt: Prompt, text: str, max_tokens: int, attempt: int = 0) -> str:
        import torch

        (ids,) = self._tokens(prompt, text, [""])
        self._check_length(len(ids) + max_tokens)
        inputs = self._tensor(ids)
        sampling = {"temperature": 0.7, "top_p": 0.9} if attempt else {}
        with torch.random.fork_rng():
            torch.manual_seed(attempt)
            output = self.model.generate(
                inputs,
                attention_mask=torch.ones_like(inputs),
                max_new_tokens=max_tokens,
                do_sample=bool(attempt),
                **sampling,
                **{self._cache_argument: self._read_prefix(prompt, ids)[1]},
            )
        return self.tokenizer.decode(output[0, len(ids) :], skip_special_tokens=True).strip()

    def choose(self, prompt: Prompt, text: str, options: list[str]) -> int:
        """Greedy decoding held to the options. The model runs only where they part ways."""
        answers = self._tokens(prompt, text, [_CHOICE.format(option) for option in options])
        self._check_length(max(map(len, answers)))
        left = {(*ids, self.tokenizer.eos_token_id): i for i, ids in enumerate(answers)}
        read, cache = self._read_prefix(prompt, answers[0])
        while len(left) > 1:
            agreed = _common(list(left))
            logits, cache = self._run(agreed[read:], cache)
            read = len(agreed)
            best = max(left, key=lambda ids: float(logits[ids[read]]))[read]
            left = {ids: i for ids, i in left.items() if ids[read] == best}
        return left.popitem()[1]

    def _tokens(self, prompt: Prompt, text: str, answers: list[str]) -> list[list[int]]:
        chat = self.tokenizer.apply_chat_template(
            prompt.messages(text), add_generation_prompt=True, tokenize=False, enable_thinking=False
        )
        texts = [chat + answer for answer in answers]
        return self.tokenizer(texts, add_special_tokens=False, verbose=False).input_ids

    def _read_prefix(self, prompt: Prompt, ids: list[int]) -> tuple[int, Any]:
        """The length of what stands before the prompt's gap, and the model's state after it."""
        others = [self._tokens(prompt, text, [""])[0] for text in ("a", "0")]
        prefix = _common([ids, *others])
        if prefix != self._prefix[0]:
            self._prefix = prefix, self._run(prefix, None)[1]
        return len(prefix), deepcopy(self._prefix[1])

    def _run(self, ids: list[int], cache: Any) -> tuple[Any, Any]:
        """The next token's logits, and the state, after reading `ids` in the state `cache`."""
        state = {self._cache_argument: cache}
        logits, cache, *_ = self.model(
            self._tensor(ids), use_cache=True, logits_to_keep=1, return_dict=True, **state
        ).to_tuple()
        return logits[0, -1].cpu(), cache

    def _tensor(self, ids: list[int]) -> Any:
        import torch

        return torch.tensor([ids], device=self.model.device)

    def _check_length(self, tokens: int) -> None:
        limit = getattr(self.model.config, "max_position_embeddings", tokens)
        if tokens > limit:
            raise OvharError(
                f"The prompt takes {tokens} tokens and {self.name} reads {limit}. Give fewer "
                "classes, or choose a model with a longer context."
            )


def _common(sequences: list[Any]) -> list[int]:
    """The tokens that all sequences start with."""
    columns = zip(*sequences, strict=False)
    return [column[0] for column in takewhile(lambda column: len(set(column)) == 1, columns)]
