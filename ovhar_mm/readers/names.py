"""What one column's name says: a time, an axis of a sensor or a joint, and a unit."""

import re
import unicodedata
from functools import lru_cache
from typing import NamedTuple

from ovhar_mm.core.recording import PLACEMENTS
from ovhar_mm.readers.units import find_unit, quantity_of

QUANTITIES = {
    "linacc": "acceleration",
    "gravity": "acceleration",
    "acc": "acceleration",
    "gyro": "angular rate",
    "mag": "magnetic field",
}

_ACC = "acc(?:el(?:erometer|eration)?|l)?"
_SENSOR_WORDS = {
    "linacc": f"(?:lin|linear|user|free|body|dynamic) ?{_ACC}",
    "gravity": f"grav(?:ity)?(?: ?{_ACC})?",
    "acc": f"(?:total ?)?{_ACC}(?: ?{_ACC})?|g ?force|g ?f",
    "gyro": "gyr(?:o|oscope)?(?: ?rotation)?|ang(?:ular)? ?(?:vel|velocity|rate|speed)|omega"
    "|rot(?:ation)? ?rate",
    "mag": "mag(?:n|net|netometer|netic)?(?: ?field)?",
}
_SENSOR_LETTERS = {"a": "acc", "g": "gyro", "w": "gyro", "m": "mag", "b": "mag"}
SENSOR_OF_QUANTITY = {"acceleration": "acc", "angular rate": "gyro", "magnetic field": "mag"}
_FILLERS = {"axis", "raw", "sensor", "data", "value", "values", "motion", "imu", "position", "pos"}
_TIME = re.compile(r"time|stamp|epoch|elapsed|clock|^(t|ts|date|utc|zeit|temps|tiempo)$")
_NOT_TIME = re.compile(r"zone|delta|diff|step|interval|duration|period|offset")
_PLACES = {"torso": "chest", "trunk": "chest", "hip": "waist", "pelvis": "waist"}
_SIDES = {"l": "left", "r": "right"}


class Name(NamedTuple):
    """`stem` is the words left without the axis and the unit; `unit` is as it was written."""

    stem: str
    axis: str
    unit: str

    @property
    def is_time(self) -> bool:
        if not self.stem and not self.axis:
            return bool(find_unit(self.unit, "time"))
        return bool(_TIME.search(self.stem)) and not _NOT_TIME.search(self.stem)


def words_of(text: str) -> list[str]:
    """`leftWrist_accX` is left, wrist, acc, x."""
    text = re.sub(r"(?<=[a-z])(?=[A-Z])", " ", unicodedata.normalize("NFKC", text))
    return re.findall(r"[^\W\d_]+|\d+", text.lower())


@lru_cache(maxsize=8192)
def parse_name(name: str) -> Name:
    text = unicodedata.normalize("NFKC", name[:200].replace("º", "°"))
    unit = ""
    bracket = re.search(r"[(\[]([^()\[\]]*)[)\]]", text)
    if bracket and not re.fullmatch(r"[xyzXYZ]|[\d, ]*", bracket[1]):
        unit, text = bracket[1].strip(), text.replace(bracket[0], " ")
    words = words_of(text.replace("°", " deg"))
    if not unit:
        words, unit = _without_unit(words)
    words, axis = _without_axis([word for word in words if word not in _FILLERS])
    return Name(" ".join(words), axis, unit)


def _without_unit(words: list[str]) -> tuple[list[str], str]:
    """Take a unit from the end of `acc_x_m_s2` or `time_ms`, or the start of `seconds_elapsed`."""
    for start in range(max(len(words) - 4, 1), len(words)):
        if quantity_of("".join(words[start:])):
            return words[:start], "".join(words[start:])
    if words and find_unit(words[0], "time") and (len(words) == 1 or _TIME.search(words[1])):
        return words[1:], words[0]
    return words, ""


def _without_axis(words: list[str]) -> tuple[list[str], str]:
    for at in reversed(range(len(words))):
        if words[at] in ("x", "y", "z"):
            return words[:at] + words[at + 1 :], words[at]
    for at, word in reversed(list(enumerate(words))):
        # The axis may be joined to a word, as in `accx`, `HEADX` or `xacc`.
        for rest, axis in ((word[:-1], word[-1]), (word[1:], word[0])):
            last = at == len(words) - 1 and word == rest + axis
            if axis in "xyz" and (last or find_sensor(rest)[0]):
                return [*words[:at], rest, *words[at + 1 :]], axis
    return words, ""


def find_sensor(stem: str) -> tuple[str | None, str]:
    """The sensor that some words name, and the words left over."""
    for sensor, pattern in _SENSOR_WORDS.items():
        if match := re.search(rf"\b(?:{pattern})\b", stem):
            return sensor, " ".join((stem[: match.start()] + stem[match.end() :]).split())
    return None, stem


def column_sensor(name: Name, file_stem: str) -> tuple[str | None, str]:
    """As `find_sensor`, for a column: `gx` and a bare `x` lean on the unit and the file's name."""
    sensor, rest = find_sensor(name.stem)
    if sensor:
        return sensor, rest
    measured = quantity_of(name.unit) or ""
    rest, _, letter = name.stem.rpartition(" ")
    if not name.stem or find_placement(name.stem):
        sensor, rest = find_sensor(" ".join(words_of(file_stem)))[0], name.stem
        if name.stem and measured not in SENSOR_OF_QUANTITY:
            return None, name.stem
        sensor = sensor or ("acc" if not name.unit else None)
    elif letter in _SENSOR_LETTERS and (not rest or find_placement(rest)):
        sensor = _SENSOR_LETTERS[letter]
    else:
        return None, name.stem
    if measured and not (sensor and find_unit(name.unit, QUANTITIES[sensor])):
        sensor = SENSOR_OF_QUANTITY.get(measured)
    return sensor, rest


def find_placement(words: str) -> str | None:
    """`wrist r` is `right_wrist`."""
    spelled = [_SIDES.get(word) or _PLACES.get(word, word) for word in words.split()]
    orders = ("".join(spelled), "".join(spelled[-1:] + spelled[:-1]))
    return next((place for place in PLACEMENTS if place.replace("_", "") in orders), None)


def names_axes(cells: list[str]) -> bool:
    """Whether a row has the x, y and z of one thing, as a header does."""
    seen: dict[str, set[str]] = {}
    for name in map(parse_name, cells):
        seen.setdefault(name.stem, set()).add(name.axis)
    return any(axes >= set("xyz") for axes in seen.values())
