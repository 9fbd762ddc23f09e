"""The modeled players: small neural networks that call and play in the advisor's simulated hands.

Start with `network.py`, which loads `weights.npz`, and then read `calling.py` and `card_play.py`. `instinct.py` asks
the networks about a single position, and `python -m training` rebuilds the weights.
"""
