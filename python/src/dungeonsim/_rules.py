"""The options that choose a game's rules."""

import json
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from typing import Any

from dungeonsim._connection import Json
from dungeonsim._files import FilePath, read_text


@dataclass(frozen=True)
class Rules:
    """Layers of rules, which apply in the order of the fields, as on the command line.

    `changes` is a rules file, or a mapping that holds what such a file would. `set` maps dotted keys to values.
    """

    revision: int | None = None
    presets: Sequence[str] = ()
    changes: FilePath | Mapping[str, Any] | None = None
    set: Mapping[str, object] = field(default_factory=dict)


# A file or a mapping stands for Rules(changes=...).
RulesLike = Rules | FilePath | Mapping[str, Any] | None


def game_params(game: str, rules: RulesLike) -> Json:
    layers = rules if isinstance(rules, Rules) else Rules(changes=rules)
    changes = layers.changes
    return {
        "game": game,
        "revision": layers.revision,
        "presets": [layers.presets] if isinstance(layers.presets, str) else list(layers.presets),
        "rules": None if changes is None else dict(changes) if isinstance(changes, Mapping) else read_text(changes),
        "set": [f"{key}={_setting(value)}" for key, value in layers.set.items()],
    }


def _setting(value: object) -> str:
    return json.dumps(value) if isinstance(value, bool | list | tuple | dict) else str(value)
