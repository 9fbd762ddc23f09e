"""The sentences for the Euchre advisor's reasons, which `cards.euchre.advisor.why` finds.

Bids are in `calls.py`, cards in `card_play.py`, and what applies to any move in `general.py`.
"""
