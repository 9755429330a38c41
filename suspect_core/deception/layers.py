"""The layers that make a liar of him. An honest suspect has none."""

from __future__ import annotations

from collections.abc import Mapping, Sequence

from suspect_core.deception.adjustment import StoryAdjustment
from suspect_core.deception.deliberation import Layer
from suspect_core.deception.mind import TheoryOfMind
from suspect_core.deception.strategy import StrategySelection
from suspect_core.moves.settings import Mode

LAYERS: Mapping[Mode, Sequence[Layer]] = {
    Mode.LYING: [TheoryOfMind(), StrategySelection(), StoryAdjustment()],
    Mode.HONEST: [],
}
