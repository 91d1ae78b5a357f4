"""From a class name to a sentence of atomic motions, by a language model."""

import re
from collections.abc import Callable
from dataclasses import dataclass, replace

from tokenizers import Tokenizer

from ovhar_mm.core.errors import OvharError
from ovhar_mm.core.files import digest
from ovhar_mm.core.vocabulary import Activity, Vocabulary, class_key
from ovhar_mm.text.cache import cached
from ovhar_mm.text.language_models import LanguageModel, Prompt

ATTEMPTS = 4
MAX_NAME_CHARACTERS = 200
_REPLY_TOKENS = 64
_MIN_WORDS = 5

EXAMPLES = (
    ("sawing a plank", "Push the right hand forward at waist height and pull it back repeatedly."),
    ("curtsy", "Step one leg behind the other, bend both knees, then straighten the legs."),
    ("ringing a handbell", "Lift the right hand to chest height and shake the forearm repeatedly."),
    ("sunbathing", "Lie still on the back with the legs straight and both hands behind the head."),
    ("ice skating", "Lean the trunk forward and push each leg outward in turn, swinging the arms."),
)
PROMPT = Prompt(
    'In one short sentence, say which body parts move, and how, in the activity "',
    '".',
    EXAMPLES,
)
_BODY = re.compile(
    r"\b(arm|forearm|hand|palm|fist|finger|thumb|wrist|elbow|shoulder|leg|thigh|knee|ankle|foot|"
    r"feet|heel|toe|hip|waist|trunk|torso|chest|belly|stomach|back|spine|body|head|neck|chin)s?\b",
    re.IGNORECASE,
)
_REFUSAL = re.compile(r"\b(I|[Ss]orry|AI)\b")
_CLAUSE_END = re.compile(r"[,;]| (?:and|then|while) ")


@dataclass(frozen=True)
class TokenLimit:
    """The longest text that an inverter was trained on, by its `tokenizer.json`."""

    tokenizer: Tokenizer
    tokens: int

    def fits(self, text: str) -> bool:
        return len(self.tokenizer.encode(text)) <= self.tokens


def describe_classes(
    classes: Vocabulary,
    model: LanguageModel,
    limit: TokenLimit | None = None,
    on_class: Callable[[str], object] = lambda name: None,
) -> Vocabulary:
    """Write a description for each class that has none. Every answer is cached as it comes."""
    for name in classes.names:
        if len(name) > MAX_NAME_CHARACTERS:
            raise OvharError(
                f"The class name {name[:40]!r}... is over {MAX_NAME_CHARACTERS} characters. "
                "Give each name as an argument of its own."
            )
    taken = {_words(text) for activity in classes for text in activity.descriptions}
    taken |= {_words(text) for name, text in EXAMPLES if name not in map(class_key, classes.names)}
    described: list[Activity] = []
    for activity in classes:
        if not activity.descriptions:
            on_class(activity.name)
            sentence = _describe(activity.name, model, limit, taken)
            taken.add(_words(sentence))
            activity = replace(activity, descriptions=(sentence,))
        described.append(activity)
    return Vocabulary(tuple(described))


def _describe(name: str, model: LanguageModel, limit: TokenLimit | None, taken: set[str]) -> str:
    # Only answers that pass are stored, so a server that is mended gets asked again.
    def ask(names: list[str]) -> list[bytes]:
        for attempt in range(ATTEMPTS):
            answer = model.reply(PROMPT, names[0], _REPLY_TOKENS, attempt)
            sentence = _sentence(answer, limit)
            if not (fault := _fault(sentence, taken)):
                return [sentence.encode()]
        raise OvharError(
            f"{model} gave no usable description of {name!r} in {ATTEMPTS} attempts: the last, "
            f"{answer[:200]!r}, {fault}. Reword the name, choose a stronger language model, or "
            "describe it yourself in a classes file. Finished descriptions are cached."
        )

    key = ("describe", model.key, PROMPT, limit and limit.tokens)
    sentence = cached(digest(key), [class_key(name)], ask, batch=1)[0].decode()
    if _words(sentence) in taken:  # Cached beside other classes than these.
        sentence = cached(digest(key, sorted(taken)), [class_key(name)], ask, batch=1)[0].decode()
    return sentence


def _sentence(answer: str, limit: TokenLimit | None) -> str:
    """The first sentence that names a body part, less the clauses that are cut off or too many."""
    sentences = re.split(r"(?<=[.!:])\s+|\n", re.sub(r"[*\"`#]", "", answer))
    text = " ".join(next(filter(_BODY.search, sentences), sentences[0]).split()).lstrip("- ")
    ends = [len(text) - 1] if text.endswith((".", "!")) else []
    if not ends and len(text.split()) < _REPLY_TOKENS // 2:  # Too short to have been cut off.
        ends = [len(text)]
    ends += reversed([match.start() for match in _CLAUSE_END.finditer(text)])
    for end in ends:
        kept = re.sub(r"(\W+(and|then|while))*\W*$", "", text[:end])
        sentence = f"{kept[:1].upper()}{kept[1:]}."
        if limit is None or limit.fits(sentence):
            return sentence
    return ""


def _fault(sentence: str, taken: set[str]) -> str | None:
    words = _words(sentence).split()
    if not sentence:
        return "is too long"
    if _REFUSAL.search(sentence) or not _BODY.search(sentence) or len(words) < _MIN_WORDS:
        return "does not say how the body moves"
    if len(set(words)) <= len(words) // 2:
        return "repeats itself"
    if _words(sentence) in taken:
        return "describes another activity"
    return None


def _words(text: str) -> str:
    return " ".join(re.findall(r"\w+", text.casefold()))
