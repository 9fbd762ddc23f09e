"""The counts behind Euchre's "Your statistics" page, which are saved because they are slow to work out."""

from dataclasses import dataclass, field


@dataclass(frozen=True)
class CountedCalls:
    """The counts of a learner's calls and of the advisor's, for each game under the time at which it began."""

    own: dict[str, tuple[int, ...]] = field(default_factory=dict)
    advisors: dict[str, tuple[int, ...]] = field(default_factory=dict)
    helped: dict[str, tuple[int, ...]] = field(default_factory=dict)
    """The numbers of the hands that are left out, because the learner was shown what to call."""


def merge(before: CountedCalls, after: CountedCalls, stored: CountedCalls) -> CountedCalls:
    """Keep the games that either copy has counted."""
    return CountedCalls(stored.own | after.own, stored.advisors | after.advisors, stored.helped | after.helped)
