"""Classes and their descriptions, and the YAML file that holds them."""

import re
import unicodedata
from collections.abc import Iterable, Iterator, Mapping
from dataclasses import dataclass
from pathlib import Path
from typing import Any

import yaml

from ovhar_mm.core.errors import OvharError, unknown
from ovhar_mm.core.files import ASSETS

FORMAT = 1
MAX_FILE_BYTES = 5_000_000
_SHIPPED = ASSETS / "descriptions"
_HEADINGS = ("classes", "labels", "activities", "actions")
_NOTHING = ("", "~", "null")
# Commas, and nothing that a mistyped path or a description would have.
_NAME_LIST = r"(?=.*,)[^./\\:]+"


def class_key(name: str) -> str:
    """What two spellings of a class name share: `Sit_to-Stand` is `sit to stand`."""
    return " ".join(re.split(r"[\s_-]+", _composed(name).casefold())).strip()


def _composed(text: str) -> str:
    """macOS keeps an accent apart from its letter."""
    return unicodedata.normalize("NFC", text)


@dataclass(frozen=True)
class Activity:
    name: str
    descriptions: tuple[str, ...] = ()
    examples: tuple[Path, ...] = ()

    @property
    def texts(self) -> tuple[str, ...]:
        """What stands for the class in the embedding space."""
        return self.descriptions or (class_key(self.name),)


@dataclass(frozen=True)
class Vocabulary:
    activities: tuple[Activity, ...]

    def __iter__(self) -> Iterator[Activity]:
        return iter(self.activities)

    def __len__(self) -> int:
        return len(self.activities)

    @property
    def names(self) -> list[str]:
        return [activity.name for activity in self]

    def index(self, name: str) -> int:
        keys = [class_key(known) for known in self.names]
        if class_key(name) not in keys:
            raise unknown("class", name, self.names)
        return keys.index(class_key(name))

    def first_descriptions(self) -> "Vocabulary":
        """One sentence a class, as in the paper."""
        return Vocabulary(tuple(Activity(a.name, a.descriptions[:1], a.examples) for a in self))

    def to_dict(self) -> dict[str, Any]:
        """The inverse of `from_data`."""
        return {activity.name: _entry(activity) for activity in self}

    def to_yaml(self) -> str:
        body = yaml.safe_dump(self.to_dict(), sort_keys=False, allow_unicode=True, width=1000)
        return f"# ovhar classes, format {FORMAT}\n{body}"

    @classmethod
    def from_data(cls, data: Any, source: str = "classes", base: Path = Path()) -> "Vocabulary":
        """From `{name: descriptions}` or a list of names. Examples are relative to `base`."""
        activities: dict[str, Activity] = {}
        for name, value in _pairs(data, source):
            if not isinstance(name, str) or not class_key(name):
                raise OvharError(f"{source}: {name!r} is no class name. Name each class in words.")
            if class_key(name) in activities:
                raise OvharError(f"{source}: class {name!r} is listed twice. Merge the entries.")
            activities[class_key(name)] = _activity(_composed(name).strip(), value, source, base)
        if not activities:
            raise OvharError(f"{source} lists no class. Write one `name: description` a line.")
        return cls(tuple(activities.values()))

    @classmethod
    def load(cls, classes: "Classes") -> "Vocabulary":
        """From a classes file, a shipped dataset's name, a mapping, a list, or `walk,run`."""
        if isinstance(classes, Vocabulary):
            return classes
        if not isinstance(classes, str | Path):
            return cls.from_data(classes)
        shipped = {path.stem: path for path in sorted(_SHIPPED.glob("*.yaml"))}
        path = Path(classes) if Path(classes).is_file() else shipped.get(str(classes))
        if path is None and isinstance(classes, str) and re.fullmatch(_NAME_LIST, classes):
            return cls.from_data([name for name in classes.split(",") if name.strip()])
        if path is None:
            raise OvharError(
                f"No classes file at {classes}. Give a YAML file, names as in walk,run, or one "
                f"of: {', '.join(shipped)}."
            )
        return cls.from_data(_read_yaml(path), str(path), path.parent)


Classes = Vocabulary | str | Path | Mapping[str, Any] | Iterable[str]


class _TextLoader(yaml.BaseLoader):
    """Keeps `no` and `1.0` as text, and keeps repeated keys so that they can be refused."""

    def construct_mapping(self, node: yaml.MappingNode, deep: bool = False) -> Any:
        return _Pairs(self.construct_pairs(node, deep=True))

    def compose_node(self, parent: Any, index: Any) -> Any:
        # Aliases let a small file stand for a huge one.
        if self.check_event(yaml.AliasEvent):
            mark = self.peek_event().start_mark
            raise yaml.MarkedYAMLError(problem="text starts with *", problem_mark=mark)
        return super().compose_node(parent, index)


class _Pairs(list[tuple[Any, Any]]):
    pass


def _read_yaml(path: Path) -> Any:
    if path.stat().st_size > MAX_FILE_BYTES:
        raise OvharError(f"{path} is over {MAX_FILE_BYTES // 10**6} MB: is it a classes file?")
    try:
        text = path.read_text(encoding="utf-8-sig").replace("\u00a0", " ")
        if path.suffix.lower() == ".txt" and not re.search(r"[:,]|^\s*- ", text, re.MULTILINE):
            return [name for line in text.splitlines() if (name := line.strip())]
        data = yaml.load(text.expandtabs(4), _TextLoader)
    except UnicodeDecodeError as error:
        raise OvharError(f"{path} is not UTF-8 text. Save it as UTF-8.") from error
    except (yaml.YAMLError, RecursionError) as error:
        mark = getattr(error, "problem_mark", None)
        raise OvharError(
            f"{path}{f', line {mark.line + 1}' if mark else ''}: "
            f"{getattr(error, 'problem', 'not YAML')}. Write one `name: description` a line, "
            "and put quotes around text that has a colon or starts with a symbol."
        ) from error
    version = re.match(r"# ovhar classes, format (\d+)", text)
    if version and int(version[1]) > FORMAT:
        raise OvharError(f"{path} is in classes format {version[1]}. Upgrade ovhar_mm.")
    # `classes: [wave, jump]` is a heading over two classes, not one class described twice.
    headed = isinstance(data, _Pairs) and len(data) == 1 and str(data[0][0]).lower() in _HEADINGS
    return data[0][1] if headed else data


def _pairs(data: Any, source: str) -> Iterator[tuple[Any, Any]]:
    if isinstance(data, str):
        raise OvharError(f"{source}: end each class name with a colon, as in `wave:`.")
    if isinstance(data, Mapping | _Pairs):
        yield from data.items() if isinstance(data, Mapping) else data
        return
    for item in data or ():
        yield from _pairs(item, source) if isinstance(item, Mapping | _Pairs) else [(item, None)]


def _activity(name: str, value: Any, source: str, base: Path) -> Activity:
    where = f"{source}, class {name!r}"
    if not isinstance(value, Mapping | _Pairs):
        return Activity(name, tuple(map(_composed, _texts(value, where))))
    fields: dict[str, tuple[str, ...]] = {"description": (), "example": ()}
    for key, texts in _pairs(value, source):
        field = str(key).lower().removesuffix("s")
        if field not in fields:
            raise OvharError(
                f"{where}: {key!r} is neither `description` nor `examples`. If it is a class, "
                "start its line with no indent."
            )
        fields[field] += _texts(texts, where)
    examples = tuple(base / Path(example).expanduser() for example in fields["example"])
    return Activity(name, tuple(map(_composed, fields["description"])), examples)


def _texts(value: Any, where: str) -> tuple[str, ...]:
    items = value if isinstance(value, list | tuple) else [value or ""]
    if not all(isinstance(item, str | Path) for item in items):
        raise OvharError(f"{where}: expected text. Put quotes around text that has a colon.")
    return tuple(text for item in items if (text := str(item).strip()) not in _NOTHING)


def _entry(activity: Activity) -> Any:
    texts = list(activity.descriptions)
    described = texts[0] if len(texts) == 1 else texts
    if activity.examples:
        return {"description": described, "examples": [str(path) for path in activity.examples]}
    return described
