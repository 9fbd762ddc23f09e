"""Fit a network to examples, with the Adam optimizer."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from itertools import pairwise

import numpy as np

from cards.euchre.advisor.models.network import Array, Network, softmax
from cards.euchre.advisor.simulation.endings import RESULTS
from training.examples import UNTRIED, Examples

BATCH = 1024
Slope = Callable[[Array, Array], Array]
"""A function from a batch's outputs and its examples' points to the slope of the loss at each output."""


def card_slope(outputs: Array, points: Array) -> Array:
    """Return the slope of the squared error in how one position's moves differ, above all the promising ones."""
    tried = points != UNTRIED
    shares = softmax(outputs, tried, 0.08) + np.float32(0.05) * tried
    error = outputs - points
    error -= (shares * error).sum(axis=1, keepdims=True) / shares.sum(axis=1, keepdims=True)
    return np.asarray(2 * shares * error)


def call_slope(outputs: Array, points: Array) -> Array:
    """Return the slope of the squared errors in each result's chance, in their points, and in how the bids differ."""
    tried, results = points != UNTRIED, RESULTS.astype(np.float32)
    error = (outputs.reshape(*points.shape, -1) - (points[:, :, None] == RESULTS)) * tried[:, :, None]
    expected = outputs.reshape(*points.shape, -1) @ results
    in_points = 0.1 * (error @ results) + 0.3 * card_slope(expected, points)
    return np.asarray((error + in_points[:, :, None] * results).reshape(outputs.shape))


@dataclass
class Learner:
    """A network in training, with Adam's running averages of each layer's gradient and of its square."""

    network: Network
    means: list[Array]
    squares: list[Array]
    steps: int = 0

    @classmethod
    def fresh(cls, sizes: Sequence[int], rng: np.random.Generator) -> "Learner":
        """Start a network with random weights. `sizes` are the widths of its layers, from the inputs to the outputs."""
        layers = [
            rng.normal(0, inputs**-0.5, (inputs + 1, outputs)).astype(np.float32) for inputs, outputs in pairwise(sizes)
        ]
        layers[-1] *= 0.1
        return cls.continuing(Network(tuple(layers)))

    @classmethod
    def continuing(cls, network: Network) -> "Learner":
        """Start from a copy of a trained network."""
        means, squares = ([np.zeros_like(layer) for layer in network.layers] for _ in range(2))
        return cls(Network(tuple(layer.copy() for layer in network.layers)), means, squares)

    def fit(self, examples: Examples, slope: Slope, rate: float, rng: np.random.Generator) -> "Learner":
        """Make one pass over the examples, changing the network in place, and return this learner."""
        order = rng.permutation(len(examples.points))
        for rows in np.array_split(order, max(1, len(order) // BATCH)):
            *signals, outputs = self.network.activations(examples.features[rows])
            error = slope(outputs, examples.points[rows]) / len(rows)
            self.steps += 1
            for number in reversed(range(len(signals))):
                gradient = np.vstack([signals[number].T @ error, error.sum(axis=0)])
                if number:
                    error = (error @ self.network.layers[number][:-1].T) * (signals[number] > 0)
                self._step(number, gradient, rate)
        return self

    def _step(self, number: int, gradient: Array, rate: float) -> None:
        layer, mean, square = self.network.layers[number], self.means[number], self.squares[number]
        gradient += np.float32(1e-12)  # Keeps an idle weight's averages from decaying into slow, denormal numbers.
        mean += 0.1 * (gradient - mean)
        square += 0.01 * (gradient * gradient - square)
        warmed = min(1, self.steps / 200)
        layer -= rate * warmed * (mean / (np.sqrt(square) + 1e-7) + 0.02 * layer)
