"""The entry to matches and batches."""

import logging
from collections.abc import Callable, Mapping, Sequence
from types import TracebackType
from typing import Any

from dungeonsim._batch import Batch, Estimate, add_rows
from dungeonsim._connection import Connection, Json
from dungeonsim._files import FilePath, read_text
from dungeonsim._match import Match
from dungeonsim._rules import RulesLike, game_params

_log = logging.getLogger("dungeonsim")


class Client:
    """A running `dungeonsim serve`, which ends when the client is closed.

    `plugins` are jars or Java source files. `allow` lists the `exec:` commands and source files that may be named as
    strategies.
    """

    def __init__(self, *, plugins: Sequence[FilePath] = (), allow: Sequence[str] = ()) -> None:
        self._connection = Connection(plugins, allow)

    def games(self) -> list[Json]:
        """Return each game with its presets, as `dungeonsim games --format json` does."""
        return list(self._connection.call("games.list")["games"])

    def strategies(self, game: str) -> list[Json]:
        return list(self._connection.call("games.strategies", {"game": game})["strategies"])

    def rules(self, game: str, rules: RulesLike = None) -> Json:
        """Return a game's rules in full, with its keys, cards and metrics."""
        return self._connection.call("games.rules", game_params(game, rules))

    def start(self, game: str, *, seed: int = 1, rules: RulesLike = None, seat: int = 0) -> Match:
        params = {**game_params(game, rules), "seed": seed, "seat": seat}
        return Match(self._connection, seat, [self._connection.call("match.start", params)])

    def load(self, file: FilePath, *, seat: int = 0) -> Match:
        """Open a replay file at its last move."""
        params = {"replay": read_text(file), "seat": seat}
        return Match(self._connection, seat, [self._connection.call("match.load", params)])

    def run(
        self,
        game: str,
        *,
        strategy: str | None = None,
        games: int | None = None,
        seed: int = 1,
        rules: RulesLike = None,
        seats: Mapping[int, str] | None = None,
        for_seat: int | None = None,
        threads: int | None = None,
        timeout: float | None = None,
        rows: bool = True,
        progress: Callable[[int, int], None] | None = None,
    ) -> Batch:
        """Play many games, as `dungeonsim run` does. With `rows=False` the batch has no columns, which is faster.

        `progress` gets the games done and the total. Ctrl-C, or an exception from it, cancels the batch.
        """
        columns: dict[str, list[Any]] = {}

        def hear(method: str, params: Json) -> None:
            if method == "rows":
                add_rows(columns, params)
            elif method == "message":
                _log.warning("%s", params["text"])
            elif method == "progress" and progress is not None:
                progress(params["done"], params["total"])

        params = {
            **game_params(game, rules),
            "strategy": strategy,
            "games": games,
            "seed": seed,
            "seats": dict(seats or {}),
            "seat": for_seat,
            "threads": threads,
            "timeout": timeout,
            "rows": rows,
        }
        summary = self._connection.call("batch.run", params, hear)
        return Batch(summary, columns, Estimate.from_json(summary["winRate"]))

    def close(self) -> None:
        self._connection.close()

    def __enter__(self) -> "Client":
        return self

    def __exit__(self, kind: type[BaseException] | None, error: object, trace: TracebackType | None) -> None:
        self.close()
