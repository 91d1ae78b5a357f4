"""Training the tagger. `python -m ovhar_mm.pretraining.tagger` rebuilds `assets/adapters`."""

from collections import Counter, defaultdict
from collections.abc import Sequence
from itertools import islice
from random import Random

import numpy as np
import torch
from torch import Tensor, nn
from torch.nn import functional as F

from ovhar_mm.decoders.usual import write_usual
from ovhar_mm.pretraining.optimiser import Optimiser
from ovhar_mm.text.adapter import SHIPPED, TAGGER_PATH, Adapter, adapter_path
from ovhar_mm.text.everyday import Everyday, everyday
from ovhar_mm.text.lessons import lessons
from ovhar_mm.text.tagger import (
    ATTRIBUTES,
    BLOCK_WEIGHTS,
    ROOT_FLOOR,
    SOURCE,
    Tagger,
    words_of,
    write_arrays,
)

_WIDTH = 112
_HIDDEN = 128
_BATCH = 96
_RATE = 6e-3
_COMMON = 100  # uses in 60,000 lessons, from which a word may move away from its embedding
_NOISE, _RARE_NOISE = 0.15, 0.8
_STRAY_WORDS = 0.03
_EMPHASIS = 1.5  # on side and order: they hold little of a code's length, yet tell classes apart


class _Network(nn.Module):
    """The twin of `tagger.Tagger`, with the word vectors still tied to an encoder's embeddings."""

    def __init__(self, embeddings: np.ndarray, uses: Tensor) -> None:
        super().__init__()
        self.embeddings = torch.from_numpy(_whitened(embeddings))
        # A rare word is blurred, so that what it teaches holds for the words round it too.
        self.blur = _NOISE + _RARE_NOISE / (1 + uses / 20)
        self.noise = torch.randn(8192, embeddings.shape[1])
        self.slots = (uses >= _COMMON).cumsum(0) * (uses >= _COMMON)
        self.own = nn.Embedding(int(self.slots.max()) + 1, _WIDTH, padding_idx=0)
        self.word = nn.Linear(embeddings.shape[1], _WIDTH)
        self.lstm = nn.LSTM(_WIDTH, _HIDDEN, batch_first=True, bidirectional=True)
        self.tag = nn.Linear(2 * _HIDDEN + _WIDTH, 2 + len(ATTRIBUTES))
        nn.init.zeros_(self.own.weight)
        nn.init.constant_(self.tag.bias[2:], -5.0)

    def vectors(self, ids: Tensor) -> Tensor:
        x = self.embeddings[ids]
        if self.training:
            x += self.blur[ids, None] * self.noise[torch.randint_like(ids, len(self.noise))]
        return self.word(x) + 3 * self.own(self.slots[ids])

    def forward(self, ids: Tensor) -> Tensor:
        distinct, places = ids.unique(return_inverse=True)
        words = F.embedding(places, self.vectors(distinct))
        tags = self.tag(torch.cat([self.lstm(words)[0], words], dim=-1))
        signs = F.pad(tags[..., :2].tanh(), (1, 0), value=1.0)
        energy = signs.mT @ F.softplus(tags[..., 2:])
        blocks = energy * (energy[:, :1] + ROOT_FLOOR).rsqrt() * torch.from_numpy(BLOCK_WEIGHTS)
        return blocks.flatten(1)[:, SOURCE]


def train_tagger(activities: Sequence[Everyday], count: int, passes: int) -> Tagger:
    """Train on `count` lessons. The same arguments give the same weights."""
    rng = Random(0)
    torch.manual_seed(0)
    texts, codes = zip(*islice(lessons(activities, rng), count), strict=True)
    sentences, targets = [words_of(text) for text in texts], torch.from_numpy(np.stack(codes))
    uses = Counter(word for words in set(map(tuple, sentences)) for word in words)
    rows = {word: row for row, word in enumerate(sorted(uses))}
    ids = [[rows[word] for word in words] for words in sentences]
    rates = torch.tensor([uses[word] for word in rows]) * 60_000 / count
    network = _Network(SHIPPED[0].encode(list(rows)), rates)

    emphasis = torch.where(torch.tensor(SOURCE) < len(ATTRIBUTES), 1.0, _EMPHASIS)
    batches = [batch for _ in range(passes) for batch in _batches(ids, rng)]
    optimiser = Optimiser(list(network.parameters()), _RATE, len(batches))
    for step, batch in enumerate(batches, 1):
        words = torch.from_numpy(np.array([ids[index] for index in batch]))
        stray = torch.rand(words.shape) < _STRAY_WORDS * (words.shape[1] > 5)
        words = torch.where(stray, torch.randint_like(words, len(rows)), words)
        network.zero_grad()
        cosines = F.cosine_similarity(network(words) * emphasis, targets[batch] * emphasis)
        (-cosines.sum() / _BATCH).backward()
        optimiser.schedule(step)
        optimiser.step()

    weights = {k: v for k, v in network.state_dict().items() if not k.startswith(("own", "word"))}
    weights["lexicon"] = network.eval().vectors(torch.arange(len(rows))).detach()
    return Tagger(list(rows), {name: tensor.numpy() for name, tensor in weights.items()})


def rebuild_adapters() -> None:
    """Train the tagger and fit the shipped encoders to it. Needed whenever the codes change."""
    tagger = train_tagger(everyday(), count=400_000, passes=2)
    adapters = [Adapter.fit(encoder, tagger, everyday()) for encoder in SHIPPED]
    write_arrays(TAGGER_PATH, tagger.words, tagger.weights)
    for adapter in adapters:
        adapter.save(adapter_path(adapter.encoder))
    write_usual(everyday())


def _batches(sentences: Sequence[Sequence[int]], rng: Random) -> list[list[int]]:
    """One pass, in batches of equal length: padding would keep the LSTM off its fast path."""
    by_length = defaultdict(list)
    for index in rng.sample(range(len(sentences)), len(sentences)):
        by_length[len(sentences[index])].append(index)
    batches = [g[i : i + _BATCH] for g in by_length.values() for i in range(0, len(g), _BATCH)]
    return rng.sample(batches, len(batches))


def _whitened(vectors: np.ndarray) -> np.ndarray:
    centred = vectors - vectors.mean(axis=0)
    spread, axes = np.linalg.eigh(np.cov(centred.T))
    white = centred @ (axes / np.sqrt(spread + 0.3 * spread.mean())) @ axes.T
    return (white / white.std()).astype(np.float32)


if __name__ == "__main__":
    torch.set_flush_denormal(True)
    rebuild_adapters()
