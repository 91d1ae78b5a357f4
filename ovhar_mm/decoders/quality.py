"""How well a sentence describes an activity, against reference descriptions.

Atoms are read by a plain lexicon that owes nothing to the adapter or to any decoder, so it judges
them all alike. It sees words, not grammar: order counts only in ROUGE-L.
"""

import re
from collections.abc import Sequence

import numpy as np

from ovhar_mm.core.vectors import unit

_ARM = "arm|hand|forearm|elbow|wrist|fist|palm|finger"
_LEG = "leg|foot|feet|knee|thigh|ankle|heel|toe"
_LIMB = f"(?:{_ARM}|{_LEG})"
# atom -> the words that name it, less their endings
_LEXICON = {
    "arm": _ARM,
    "leg": _LEG,
    "trunk": "trunk|torso|upper body|spine",
    "head": "nod|(?:turn|tilt|shak|tip|roll)\\w* \\w+ head|head (?:turn|tilt|shak|tip|roll)",
    "right limb": f"right {_LIMB}",
    "left limb": f"left {_LIMB}",
    "both limbs": "both|arms|hands|forearms|palms|fists|two[- ]hand",
    "up": "up|upward|rais|lift|ris|ascend|elevat|upstairs",
    "down": "down|downward|lower|drop|descend|sink|downstairs",
    "forward": "forward|ahead|front",
    "backward": "backward|behind|rear|rearward",
    "leftward": f"leftward|(?<!from )(?<!from the )left(?! {_LIMB})",
    "rightward": f"rightward|(?<!from )(?<!from the )right(?! {_LIMB}| angle)",
    "outward": "outward|sideways|lateral|out to the side|apart|spread|abduct",
    "inward": "inward|across|adduct",
    "to and fro": "side to side|back and forth|up and down|forward and back|to and fro",
    "clockwise": "(?<!-)(?<!counter )clockwise",
    "anticlockwise": "(?:anti|counter)[- ]?clockwise",
    "overhead": "overhead|(?:above|over) \\w+ head|ceiling",
    "head height": "(?:head|eye)[- ](?:height|level)|face|mouth|lip|ear|chin|forehead",
    "chest height": "chest|shoulder[- ](?:height|level)",
    "waist height": "waist|belly|stomach|hip[- ](?:height|level)",
    "floor": "floor|ground",
    "reach": "reach|bring|extend|stretch|touch",
    "hold": "hold|held|grip|grasp",
    "swing": "swing|swung|sweep|swept|arc|throw|toss|whip",
    "thrust": "push|press|punch|thrust|jab",
    "pull": "pull|tug",
    "wave": "wav|shak|flap|wip|rub",
    "circle": "circl|circular|loop",
    "trace": "trac|draw|outlin|triangle|square|zigzag",
    "tap": "tap|pat|knock|clap|strik|stamp",
    "twist": "twist|rotat|turn|pivot|spin",
    "bend": "bend|bent|flex|curl|fold",
    "lean": "lean|tilt|bow|stoop|sway",
    "cross": "cross",
    "kick": "kick",
    "step": "step|strid",
    "lunge": "lung",
    "squat": "squat|crouch",
    "jump": "jump|hop|leap",
    "walk": "walk|march|stroll",
    "run": "run|jog|sprint",
    "stairs": "stair|upstairs|downstairs",
    "pedal": "pedal|bicycl|bik",
    "stand": "stand|stood",
    "sit": "sit|sat|seat|chair",
    "lie": "lie|lying|supine|prone",
    "fall": "fall|collaps",
    "together": "together|join|clasp",
    "alternating": "alternat|in turn|one after",
    "in place": "in place|on the spot|treadmill",
    "repeated": "repeat|again and again|over and over|times|rhythm|rhythmical",
    "fast": "fast|quick|rapid|sharp|brisk|swift|sudden",
    "slow": "slow|gently|gradual",
}
_ENDING = r"(?:e|s|es|ly|ely|edly|[bgnptl]?(?:ed|ing))?"
_PATTERNS = {atom: re.compile(rf"\b(?:{words}){_ENDING}\b") for atom, words in _LEXICON.items()}


def atoms_in(text: str) -> set[str]:
    """The parts, sides, directions, heights, verbs and manners that a text names."""
    return {atom for atom, pattern in _PATTERNS.items() if pattern.search(text.lower())}


def atom_f1(sentence: str, references: Sequence[str]) -> float:
    """F1 of the sentence's atoms against those of the reference that suits it best."""
    said = atoms_in(sentence)
    return max(_f1(len(said & meant), len(said), len(meant)) for meant in map(atoms_in, references))


def rouge_l(sentence: str, references: Sequence[str]) -> float:
    """F1 of the longest common subsequence of words, with the reference that suits it best."""
    said, *others = (re.findall(r"[^\W_]+", text.lower()) for text in (sentence, *references))
    return max(_f1(_common_length(said, meant), len(said), len(meant)) for meant in others)


def nearest_sentences(
    embeddings: np.ndarray, sentences: Sequence[str], vectors: np.ndarray
) -> list[str]:
    """The baseline describer: for each embedding, the seen sentence whose vector is nearest."""
    return [sentences[index] for index in (embeddings @ unit(vectors).T).argmax(axis=1)]


def _f1(shared: int, said: int, meant: int) -> float:
    return 2 * shared / (said + meant) if shared else 0.0


def _common_length(first: Sequence[str], second: Sequence[str]) -> int:
    lengths = [0] * (len(second) + 1)
    for word in first:
        before = lengths.copy()
        for i, other in enumerate(second):
            lengths[i + 1] = before[i] + 1 if word == other else max(lengths[i], before[i + 1])
    return lengths[-1]
