"""A player's settings. The same schema reads the database and the save file."""

from typing import Literal

from pydantic import BaseModel, ConfigDict


class Preferences(BaseModel):
    model_config = ConfigDict(frozen=True)

    music: bool = False
    effects: bool = True
    reduced_motion: bool | None = None  # None follows the system
    pace: Literal["slow", "normal", "fast"] = "normal"
    tricks: Literal["usual", "wait", "clear"] = "usual"
    auto_play: bool = False
    four_colours: bool = False
    order: Literal["high-first", "low-first"] = "high-first"
