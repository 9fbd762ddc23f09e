"""The small networks that stand in for the players, and the file that they ship in."""

import sys
from collections.abc import Callable
from dataclasses import dataclass
from functools import cache, cached_property
from importlib.resources import files
from typing import Any

import numpy as np
from numpy.typing import NDArray

Array = NDArray[Any]
Policy = Callable[[Array], Array]
"""A function from the features of card play to a value for each slot."""
DUEL = 0x80
"""The flag, in the first byte of the card features, that says a lone maker meets a lone defender."""
BOOKISH = 0x80
"""The flag, in the third byte of the card features, that says the mover follows the rules of thumb."""
_NETWORKS = ("calls", "cards", "duels", "answers", "book_calls", "book_cards")
_FEW = 24
"""With fewer rows than this, a batch is not worth preparing for the fast path."""
_BLOCK = 512
"""How many rows are run at a time, so that the layers' outputs stay in the processor's cache."""


def _product_in_a_browser(rows: Array, matrix: Array) -> Array:
    """Return `rows @ matrix`. A browser's numpy has no library for that, and this way is two to four times as fast."""
    return np.asarray(np.einsum("ij,kj->ik", np.ascontiguousarray(rows), np.ascontiguousarray(matrix.T)))


_product: Callable[[Array, Array], Array] = _product_in_a_browser if sys.platform == "emscripten" else np.matmul


@dataclass(frozen=True, eq=False)
class Network:
    """A stack of dense layers with ReLU between them. Each layer is a matrix whose last row is its bias."""

    layers: tuple[Array, ...]

    def __call__(self, features: Array) -> Array:
        """Return the outputs for each position. `features` has a row of bytes for each, and each bit is an input."""
        if len(features) < _FEW:
            return self.activations(features)[-1]
        # Most inputs are the same in every row, and join the bias. A bias is not added, but moves its ReLU's floor.
        first, *rest = self.layers
        columns = np.ascontiguousarray(features.T)
        always = np.bitwise_and.reduce(columns, axis=1)
        (varying,) = np.nonzero(np.unpackbits(np.bitwise_or.reduce(columns, axis=1) ^ always, bitorder="little"))
        inputs = columns[varying >> 3] & (1 << (varying & 7)).astype(np.uint8)[:, None] != 0
        biases = [first[-1] + np.unpackbits(always, bitorder="little") @ first[:-1]]
        for layer in rest:
            biases.append(biases[-1] @ layer[:-1] + layer[-1])
        outputs = np.empty((len(features), len(biases[-1])), first.dtype)
        first = first[varying]
        for start in range(0, len(features), _BLOCK):
            signal = _product(inputs[:, start : start + _BLOCK].astype(first.dtype).T, first)
            for bias, layer in zip(biases, rest, strict=False):
                signal = _product(np.maximum(signal, -bias, out=signal), layer[:-1])
            np.add(signal, biases[-1], out=outputs[start : start + _BLOCK])
        return outputs

    def activations(self, features: Array) -> list[Array]:
        """Run the network the plain way, and return the inputs followed by every layer's outputs."""
        signals = [np.unpackbits(features, axis=1, bitorder="little").astype(np.float32)]
        for layer in self.layers:
            signal = signals[-1] @ layer[:-1]
            signal += layer[-1]
            signals.append(signal if layer is self.layers[-1] else np.maximum(signal, 0, out=signal))
        return signals


@dataclass(frozen=True, eq=False)
class Weights:
    """Everything that training produces: the networks, and the counts of how hands end."""

    calls: Network
    cards: Network
    endings: Array
    """How many hands ended each way for the dealer's opponents.

    It is indexed by whether the dealer is stuck, the points that the dealers need, and the points that the others need.
    """
    duels: Network = Network(())
    """The network for card play when only two players are left in."""
    answers: Network = Network(())
    """The network that decides whether to defend alone."""
    book_calls: Network = Network(())
    book_cards: Network = Network(())
    """This network and `book_calls` copy the rules of thumb. Their outputs are log odds."""

    def play(self, features: Array) -> Array:
        """Value each slot with the network that suits each table. This is the `Policy` for any hand."""
        duel, book = features[:, 0] & DUEL != 0, features[:, 2] & BOOKISH != 0
        values = np.empty((len(features), self.cards.layers[-1].shape[1]), self.cards.layers[-1].dtype)
        for network, rows in ((self.cards, ~(duel | book)), (self.duels, duel), (self.book_cards, book & ~duel)):
            if rows.all():
                return network(features)
            if rows.any():
                values[rows] = network(features[rows])
        return values

    @cached_property
    def precise(self) -> "Weights":
        """The same weights in double precision, for weighing the hands that a seat may hold.

        In single precision processors round differently, and one draw that moves shifts all the later ones: a seed
        would give each machine guesses of its own.
        """
        return self.from_arrays(self.arrays(), np.float64)

    def arrays(self) -> dict[str, Array]:
        """Return the arrays by name, as `weights.npz` stores them: the layers are in half precision."""
        networks = {name: getattr(self, name) for name in _NETWORKS}
        layers = {f"{name}{n}": layer for name, net in networks.items() for n, layer in enumerate(net.layers)}
        return {name: layer.astype(np.float16) for name, layer in layers.items()} | {"endings": self.endings}

    @classmethod
    def from_arrays(cls, arrays: Any, precision: type = np.float32) -> "Weights":
        networks = {
            name: Network(tuple(arrays[key].astype(precision) for key in sorted(arrays) if key.startswith(name)))
            for name in _NETWORKS
        }
        return cls(endings=arrays["endings"], **networks)


@cache
def shipped() -> Weights:
    """Load the weights that ship with the package. `python -m training` makes them."""
    with files(__package__).joinpath("weights.npz").open("rb") as file:
        return Weights.from_arrays(np.load(file))


def softmax(values: Array, allowed: Array, temperature: float) -> Array:
    """Turn values into chances along the last axis, favoring the higher of the allowed values."""
    values = np.where(allowed, values, np.float32(-1e3))
    odds = np.exp(np.maximum((values - values.max(axis=-1, keepdims=True)) / temperature, -40)) * allowed
    chances: Array = odds / odds.sum(axis=-1, keepdims=True)
    return chances
