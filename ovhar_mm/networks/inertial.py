"""The IMU network. It sees only what is the same however each unit is mounted.

The gyroscope is integrated to find where gravity, the velocity and the displacement point at each
moment. The network then takes their dot and triple products, and their components along a few axes
that it picks for itself from the same vectors. Vectors are laid out as (N, vectors, 3, T).
"""

import itertools
from typing import Any

import torch
from torch import Tensor, nn
from torch.nn import functional

from ovhar_mm.core.recording import PLACEMENTS, STANDARD_GRAVITY
from ovhar_mm.networks.temporal import (
    FEATURES,
    FRAME_WIDTH,
    TOKEN_WIDTH,
    ConvBlock,
    Halve,
    MotionNet,
    cross,
    masked_mean,
    other_sides,
    unit,
)
from ovhar_mm.signal.forms import UNIT_WIDTH

RATE_HZ = 25.0
# Without a gyroscope, a turn and a push look alike, so gravity must be followed closely.
_GRAVITY_SIGMA_S = {"gyro": 1.5, "no gyro": 0.25}
_MOVING, _VECTORS = 5, 8  # up, acceleration, velocity, displacement, spin; and three more
_LIMB_AXES, _ROOM_AXES = 3, 2
_ELEVATIONS = (0.0, 0.3, 0.6, 0.9, 1.2, 1.5, 1.8)  # as distances between two unit vectors


def _hamilton() -> Tensor:
    """The (4, 4, 4) table of quaternion products: result, left factor, right factor."""
    table = torch.zeros(4, 4, 4)
    table[:, 0] = table[:, :, 0] = torch.eye(4)
    table[0, 1:, 1:] = -torch.eye(3)
    for i, j, k in itertools.permutations((1, 2, 3)):
        table[k, i, j] = 1 if (j - i) % 3 == 1 else -1
    return table


def _rotation_table() -> Tensor:
    """The (9, 16) map from a quaternion's outer square to its rotation matrix: q v q*."""
    table = _hamilton()
    sandwich = torch.einsum("ikb,kaj,b->ijab", table, table, torch.tensor([1.0, -1, -1, -1]))
    return sandwich[1:, 1:].reshape(9, 16)


def _outer(a: Tensor, b: Tensor) -> Tensor:
    return (a.unsqueeze(2) * b.unsqueeze(1)).flatten(1, 2)


def _dots(a: Tensor, b: Tensor) -> Tensor:
    """Every vector of `a` with every vector of `b`, as (N, pairs, T)."""
    x, y, z = (_outer(a[:, :, axis], b[:, :, axis]) for axis in range(3))
    return x + y + z


def _turn(rotation: Tensor, vectors: Tensor) -> Tensor:
    x, y, z = (rotation[:, None, :, axis] * vectors[:, :, axis, None] for axis in range(3))
    return x + y + z


def _squash(x: Tensor) -> Tensor:
    return x * (0.05 + x.abs()).rsqrt()


def _one_hot(placement: Tensor) -> Tensor:
    return (placement - torch.arange(len(PLACEMENTS), device=placement.device)).abs() < 0.5


class InertialNet(MotionNet):
    """`(N, T, 7 * units)` windows of the form `inertial` at `RATE_HZ`, to features.

    The learned features are followed by each placement's mean acceleration. The built-in model
    gives those no weight, but real recordings can teach what they mean.

    `uprights` holds, for each placement, the way that a unit's accelerometer points while its
    wearer stands. Where that is known the network can tell postures; a row of zeros is unknown.
    """

    out_channels = FEATURES + 3 * len(PLACEMENTS)

    product: Tensor
    to_matrix: Tensor
    distinct: Tensor
    uprights: Tensor

    def __init__(self) -> None:
        super().__init__()
        rows, columns = torch.triu_indices(_VECTORS, _VECTORS)
        pairs = rows * _VECTORS + columns
        distinct = torch.cat([pairs, _VECTORS**2 + pairs[(rows > 0) & (rows < columns)]])
        self.register_buffer("product", _hamilton().flatten(1), persistent=False)
        self.register_buffer("to_matrix", _rotation_table(), persistent=False)
        self.register_buffer("distinct", distinct, persistent=False)
        self.register_buffer("uprights", torch.zeros(len(PLACEMENTS), 3))
        self.stem = Halve(len(distinct) + 1, FRAME_WIDTH)
        self.placement = nn.Linear(len(PLACEMENTS), FRAME_WIDTH, bias=False)
        self.attitude = nn.Linear(2 * _MOVING + len(_ELEVATIONS), FRAME_WIDTH, bias=False)
        nn.init.zeros_(self.attitude.weight)
        self.blocks = nn.ModuleList(ConvBlock(FRAME_WIDTH) for _ in range(2))
        self.votes = nn.Linear(FRAME_WIDTH, (_LIMB_AXES + _ROOM_AXES) * _MOVING)
        axes = _LIMB_AXES + 1 + 2 * _ROOM_AXES
        self.components = nn.Linear((_MOVING + _LIMB_AXES) * axes, FRAME_WIDTH)
        self.halve = Halve(FRAME_WIDTH, TOKEN_WIDTH)

    def mirror(self, windows: Tensor) -> Tensor:
        """The same movements with left and right exchanged. A mirror reverses every spin."""
        units = windows.unflatten(2, (-1, UNIT_WIDTH)) * windows.new_tensor(
            [-1, 1, 1, 1, -1, -1, 1]
        )
        units[..., -1] = windows.new_tensor(other_sides(PLACEMENTS))[units[..., -1].long()]
        return units.flatten(2)

    def _orientation(self, gyro: Tensor) -> Tensor:
        """(N, 3, 3, T) rotations from the sensor's frame to a fixed one, by a parallel scan."""
        frames = gyro.shape[2]
        half_turn = (gyro + functional.pad(gyro, (1, 0))[:, :, :-1]) / (4 * RATE_HZ)
        scalar = 1 - (half_turn * half_turn).sum(dim=1, keepdim=True) / 3
        turns = unit(torch.cat([scalar, half_turn], dim=1), 1, 1e-6)
        none = self.product[:, :1]
        # Traced on a whole window, these rounds also serve any shorter one.
        for span in (2**power for power in range((int(frames) - 1).bit_length())):
            earlier = functional.pad(turns - none, (span, 0))[:, :, :-span] + none
            turns = self.product @ _outer(earlier, turns)
        return (self.to_matrix @ _outer(turns, turns)).reshape(-1, 3, 3, frames)

    def _vectors(self, acc: Tensor, gyro: Tensor, real: Tensor) -> tuple[Tensor, Tensor, Tensor]:
        """The vectors in the sensor's frame, its orientation, and whether it has a gyroscope."""
        has_gyro = (gyro.abs().sum(dim=(1, 2), keepdim=True) > 0).to(acc.dtype)
        times_s = torch.arange(acc.shape[2], device=acc.device) / RATE_HZ
        wide, narrow = (
            torch.exp(-(((times_s - times_s[:, None]) / sigma_s) ** 2) / 2)
            for sigma_s in _GRAVITY_SIGMA_S.values()
        )
        totals = [real @ kernel + 1e-6 for kernel in (wide, narrow)]

        def trend(x: Tensor) -> Tensor:
            x = x * real
            return has_gyro * (x @ wide) / totals[0] + (1 - has_gyro) * (x @ narrow) / totals[1]

        def integral(x: Tensor) -> Tensor:
            total = x.cumsum(dim=2) / RATE_HZ
            return (total - trend(total)) * real

        rotation = self._orientation(gyro)
        force = _turn(rotation, acc.unsqueeze(1))[:, 0]
        gravity = trend(force)
        push = (force - gravity) * real
        velocity = integral(push)
        fixed = [unit(gravity, 1), push / STANDARD_GRAVITY, velocity / 1.5, integral(velocity) * 3]
        moving = _turn(rotation.transpose(1, 2), torch.stack(fixed, dim=1))
        up = moving[:, 0]
        spin_up = (gyro - torch.cat([gyro[:, :, :1], gyro[:, :, :-1]], dim=2)) / 2
        first_up, usual_up = (v.expand_as(up) for v in (up[:, :, :1], masked_mean(up, real, 2)))
        others = torch.stack([gyro / 3, spin_up, first_up, usual_up], dim=1)
        return torch.cat([moving, others], dim=1), rotation, has_gyro

    def _components(self, vectors: Tensor, rotation: Tensor, votes: Tensor, real: Tensor) -> Tensor:
        """Components along axes fixed to the limb, and along level axes fixed in the room."""
        up, frames = vectors[:, :1], vectors.shape[3]
        level = _turn(rotation, vectors - up * _dots(vectors, up).unsqueeze(2))
        votes = votes * real / real.sum(dim=1, keepdim=True)
        votes = votes.transpose(1, 2).reshape(-1, _LIMB_AXES + _ROOM_AXES, _MOVING * frames)
        limb, room = (
            unit(share @ pool.transpose(2, 3).flatten(1, 2), 2, 0.02).unsqueeze(3)
            for share, pool in zip(
                votes.split([_LIMB_AXES, _ROOM_AXES], dim=1), (vectors, level), strict=True
            )
        )
        limb, room = limb.expand(-1, -1, -1, frames), _turn(rotation.transpose(1, 2), room)
        axes = torch.cat([limb, cross(limb[:, :1], limb[:, 1:2]), room, cross(up, room)], dim=1)
        return _dots(torch.cat([vectors, limb], dim=1), axes).transpose(1, 2)

    def _attitudes(self, vectors: Tensor, upright: Tensor) -> Tensor:
        """How far the limb is from upright, and how it moves along and round itself."""
        upright = upright[:, None, :, None].expand(-1, -1, -1, vectors.shape[3])
        up, known = vectors[:, :1], _dots(upright, upright)
        products = _dots(upright, torch.cat([vectors, cross(up, vectors[:, 1:])], dim=1))
        away = (_dots(up - upright, up - upright) + 1e-6).sqrt()
        nearness = (1 - (away - away.new_tensor(_ELEVATIONS)[:, None]).abs() / 0.3).relu()
        return torch.cat([_squash(products), known, 2 * known * nearness], dim=1).transpose(1, 2)

    def encode(
        self, windows: Tensor, mask: Tensor, uprights: Tensor | None = None
    ) -> tuple[Tensor, Tensor]:
        """Pretraining gives `uprights` for each window's units, as (N * units, 3)."""
        frames, units = mask.shape[1], windows.shape[2] // UNIT_WIDTH
        signals = windows.masked_fill(~mask.unsqueeze(2), 0).transpose(1, 2)
        acc, gyro, placement = signals.reshape(-1, UNIT_WIDTH, frames).split([3, 3, 1], dim=1)
        real = mask.to(windows.dtype).unsqueeze(1).expand(-1, units, -1).reshape(-1, 1, frames)
        site = _one_hot(placement[:, :, :1])
        exact = torch.autocast(windows.device.type, enabled=False)
        with exact:
            vectors, rotation, has_gyro = self._vectors(acc, gyro, real)
            products = [
                _dots(vectors, other) for other in (vectors, cross(vectors[:, :1], vectors))
            ]
            invariants = _squash(torch.cat(products, dim=1).index_select(1, self.distinct))
            invariants = torch.cat([invariants, has_gyro * real], dim=1).transpose(1, 2)
            moving = vectors[:, :_MOVING, :, ::2]
            if uprights is None and self.uprights.any():
                uprights = site[:, 0].to(windows.dtype) @ self.uprights
            attitudes = None if uprights is None else self._attitudes(moving, uprights)
        x, real = self.stem(invariants, real.transpose(1, 2))
        real = real.to(x.dtype)
        x = x + self.placement(site.to(x.dtype))
        x = self.blocks[0](x if attitudes is None else x + self.attitude(attitudes), real)
        votes = self.votes(x + masked_mean(x, real))
        with exact:
            components = self._components(moving, rotation[..., ::2], votes.float(), real.float())
        x, real = self.halve(self.blocks[1](x + self.components(2 * components), real), real)
        tokens = x.shape[1]
        strongest = x.reshape(-1, units, tokens, TOKEN_WIDTH).amax(dim=1)
        return strongest, real.reshape(-1, units, tokens, 1)[:, 0]

    def forward(self, windows: Tensor, mask: Tensor) -> Tensor:
        learned, real = super().forward(windows, mask), mask.unsqueeze(2)
        means = masked_mean(windows.masked_fill(~real, 0), real.to(windows.dtype))
        means = means.reshape(means.shape[0], -1, UNIT_WIDTH)
        tilts = _one_hot(means[:, :, -1:]).to(means.dtype).transpose(1, 2) @ means[:, :, :3]
        # As long as the learned features, so that each half counts alike in a cosine.
        length = (learned * learned).sum(dim=1, keepdim=True).sqrt()
        return torch.cat([learned, length * unit(tilts.flatten(1), 1, 1.0)], dim=1)

    def _load_from_state_dict(self, state_dict: dict[str, Tensor], prefix: str, *args: Any) -> None:
        # The first release's checkpoints know no uprights.
        if prefix + "uprights" not in state_dict:
            state_dict[prefix + "uprights"] = torch.zeros_like(self.uprights)
            state_dict[prefix + "attitude.weight"] = torch.zeros_like(self.attitude.weight)
        super()._load_from_state_dict(state_dict, prefix, *args)
