"""The campaign's options: its tables, once they have been proofread against each other."""

from typing import Self

from pydantic import model_validator

from issen.games.sword_planet.options.proofreading import proofread
from issen.games.sword_planet.options.tables import Tables


class CampaignOptions(Tables):
    @model_validator(mode="after")
    def _holds_together(self) -> Self:
        proofread(self)
        return self
