"""Matches, batches and Gymnasium environments on dungeonsim's rules engines, over `dungeonsim serve`."""

from dungeonsim._batch import Batch, Estimate
from dungeonsim._client import Client
from dungeonsim._connection import DungeonsimError, IllegalMoveError, NotInstalledError, RequestError
from dungeonsim._env import DungeonsimEnv, DungeonsimVectorEnv, register
from dungeonsim._match import Match, Odds, Preview
from dungeonsim._rules import Rules

__all__ = [
    "Batch",
    "Client",
    "DungeonsimEnv",
    "DungeonsimError",
    "DungeonsimVectorEnv",
    "Estimate",
    "IllegalMoveError",
    "Match",
    "NotInstalledError",
    "Odds",
    "Preview",
    "RequestError",
    "Rules",
    "register",
]

for _game in ("scoundrel", "dungeoncards", "ashardalon"):
    register(_game)
