"""What a run is played with."""

from dataclasses import dataclass

from engine.errors import Reason
from engine.fields import parse_number

STAGE_COUNTS = range(3, 11)
QUICK_STAGES = 7


@dataclass(frozen=True, slots=True)
class TreasureSettings:
    stages: int
    seed: int


def parse_stages(text: str) -> int:
    return parse_number(text, STAGE_COUNTS, Reason.STAGES_RANGE, Reason.STAGES_RANGE)
