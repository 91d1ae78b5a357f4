"""The presets' sentence encoders in NumPy.

Importing sentence-transformers takes far longer than embedding a classes file, and needs torch.
This runs the same published weights; a test holds it to the library's output.
"""

from collections.abc import Sequence

import numpy as np
from safetensors.numpy import load_file
from scipy.special import ndtr
from tokenizers import Tokenizer

from ovhar_mm.text.hub import hub_file

_HEADS = 12
_TEXTS_PER_BATCH = 64


class LightEncoder:
    """Mean-pooled, normalised embeddings from a BERT or MPNet encoder."""

    def __init__(self, name: str, max_tokens: int) -> None:
        self.tokenizer = Tokenizer.from_file(hub_file(name, "tokenizer.json"))
        self.tokenizer.no_padding()
        self.tokenizer.enable_truncation(max_tokens)
        self.weights = load_file(hub_file(name, "model.safetensors"))
        self.mpnet = "encoder.relative_attention_bias.weight" in self.weights
        self.layers = sum(key.endswith("intermediate.dense.bias") for key in self.weights)

    def __call__(self, texts: Sequence[str]) -> np.ndarray:
        tokens = [encoding.ids for encoding in self.tokenizer.encode_batch(list(texts))]
        starts = range(0, len(tokens), _TEXTS_PER_BATCH)
        return np.concatenate([self._embed(tokens[i : i + _TEXTS_PER_BATCH]) for i in starts])

    def _embed(self, tokens: list[list[int]]) -> np.ndarray:
        # All texts lie end to end, so no work is spent on padding.
        ends = np.cumsum([len(ids) for ids in tokens])[:-1]
        positions = np.concatenate([np.arange(len(ids)) for ids in tokens])
        x = self.weights["embeddings.word_embeddings.weight"][np.concatenate(tokens)]
        x += self.weights["embeddings.position_embeddings.weight"][positions + 2 * self.mpnet]
        if not self.mpnet:
            x += self.weights["embeddings.token_type_embeddings.weight"][0]
        x = self._norm("embeddings.LayerNorm", x)
        bias = self._position_bias(positions.max() + 1)
        for layer in range(self.layers):
            x = self._layer(f"encoder.layer.{layer}.", x, ends, bias)
        pooled = np.stack([text.mean(axis=0) for text in np.split(x, ends)])
        return pooled / np.linalg.norm(pooled, axis=1, keepdims=True)

    def _layer(self, prefix: str, x: np.ndarray, ends: np.ndarray, bias: np.ndarray) -> np.ndarray:
        *projections, out, norm = (
            ("attn.q", "attn.k", "attn.v", "attn.o", "LayerNorm")
            if self.mpnet
            else ("self.query", "self.key", "self.value", "output.dense", "output.LayerNorm")
        )
        qkv = [np.split(self._linear(f"{prefix}attention.{p}", x), ends) for p in projections]
        mixed = np.concatenate([_attend(q, k, v, bias) for q, k, v in zip(*qkv, strict=True)])
        x = x + self._linear(f"{prefix}attention.{out}", mixed)
        x = self._norm(f"{prefix}attention.{norm}", x)
        hidden = self._linear(f"{prefix}intermediate.dense", x)
        x = x + self._linear(f"{prefix}output.dense", hidden * ndtr(hidden))
        return self._norm(f"{prefix}output.LayerNorm", x)

    def _linear(self, name: str, x: np.ndarray) -> np.ndarray:
        return x @ self.weights[f"{name}.weight"].T + self.weights[f"{name}.bias"]

    def _norm(self, name: str, x: np.ndarray) -> np.ndarray:
        x = x - x.mean(axis=1, keepdims=True)
        x /= np.sqrt((x * x).mean(axis=1, keepdims=True) + (1e-5 if self.mpnet else 1e-12))
        return x * self.weights[f"{name}.weight"] + self.weights[f"{name}.bias"]

    def _position_bias(self, length: int) -> np.ndarray:
        """MPNet's (heads, length, length) bias: 16 buckets a direction, logarithmic from 8 on."""
        if not self.mpnet:
            return np.zeros((1, length, length), dtype=np.float32)
        offset = np.arange(length) - np.arange(length)[:, None]
        distance = np.abs(offset)
        far = (2 * np.log2(distance.clip(min=8)) + 2).astype(int).clip(max=15)
        bucket = np.where(distance < 8, distance, far) + 16 * (offset > 0)
        return self.weights["encoder.relative_attention_bias.weight"][bucket].transpose(2, 0, 1)


def _attend(q: np.ndarray, k: np.ndarray, v: np.ndarray, bias: np.ndarray) -> np.ndarray:
    length = len(q)
    q, k, v = (x.reshape(length, _HEADS, -1).transpose(1, 0, 2) for x in (q, k, v))
    logits = q @ k.transpose(0, 2, 1) * q.shape[-1] ** -0.5 + bias[:, :length, :length]
    weights = np.exp(logits - logits.max(axis=-1, keepdims=True))
    weights /= weights.sum(axis=-1, keepdims=True)
    return (weights @ v).transpose(1, 0, 2).reshape(length, -1)
