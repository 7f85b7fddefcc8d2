"""One game in play."""

from dataclasses import dataclass
from types import TracebackType
from typing import Any

from dungeonsim._batch import Estimate
from dungeonsim._connection import Connection, Json
from dungeonsim._files import FilePath, write_whole


@dataclass(frozen=True)
class Preview:
    """What a move is known to do before it is made."""

    summary: str
    effects: dict[str, int]


@dataclass(frozen=True)
class Odds:
    """The chance to win from a position, and after each legal move."""

    win_chance: Estimate
    moves: dict[str, Estimate]


class Match:
    """A match as one seat sees it. Get one from `Client.start` or `Client.load`."""

    def __init__(self, connection: Connection, seat: int, latest: list[Json]) -> None:
        self._connection = connection
        self.seat = seat
        # Holds the last position received. All seats share the list, so a move by one is noticed by the others.
        self._latest = latest
        self._number = latest[0]["match"]

    def for_seat(self, seat: int) -> "Match":
        """Return the same match as another seat sees it."""
        return Match(self._connection, seat, self._latest)

    @property
    def view(self) -> Any:
        """What the seat knows, as JSON data."""
        return self._position["view"]

    @property
    def board(self) -> str:
        return str(self._position["board"])

    @property
    def legal(self) -> list[str]:
        """The legal moves. There are none at the end, or while an opponent is to move."""
        return list(self._position["legal"])

    @property
    def previews(self) -> dict[str, Preview]:
        previews = (Preview(one["summary"], one["effects"]) for one in self._position["previews"])
        return dict(zip(self.legal, previews, strict=True))

    @property
    def to_move(self) -> int | None:
        seat: int | None = self._position["toMove"]
        return seat

    @property
    def decisions(self) -> int:
        return int(self._position["decisions"])

    @property
    def over(self) -> bool:
        return self.to_move is None

    @property
    def outcome(self) -> str:
        """One of in-progress, won, lost and unfinished."""
        return str(self._position["outcome"])

    @property
    def cause(self) -> str:
        return str(self._position["cause"])

    @property
    def payoff(self) -> int:
        return int(self._position["payoff"])

    @property
    def metrics(self) -> dict[str, int]:
        return dict(self._position["metrics"])

    def events(self, start: int = 0) -> list[Json]:
        """Return the events that the seat has seen, from the set-up (0) or from a move (1 is the first) on."""
        return list(self._call("match.view", eventsFrom=start)["events"])

    def play(self, move: str) -> list[Json]:
        """Play a move, and return its events."""
        return list(self._keep(self._call("match.play", move=move))["events"])

    def undo(self) -> None:
        self._keep(self._call("match.undo"))

    def hint(self, strategy: str | None = None) -> str:
        """Return the move that a strategy would play. The default is the game's standard one."""
        return str(self._call("match.hint", strategy=strategy)["move"])

    def odds(self, strategy: str | None = None, *, games: int | None = None, seed: int = 1) -> Odds:
        """Let a strategy play on from samples of the position, `games` times for each move."""
        odds = self._call("match.odds", strategy=strategy, games=games, seed=seed)
        moves = {one["move"]: Estimate.from_json(one["winChance"]) for one in odds["moves"]}
        return Odds(Estimate.from_json(odds["winChance"]), moves)

    def save(self, file: FilePath) -> None:
        """Write the game so far as a replay file."""
        write_whole(file, self._connection.call("match.save", {"match": self._number})["replay"])

    def close(self) -> None:
        """Free the match in the server, for every seat."""
        self._connection.call("match.close", {"match": self._number})

    def __enter__(self) -> "Match":
        return self

    def __exit__(self, kind: type[BaseException] | None, error: object, trace: TracebackType | None) -> None:
        if not self._connection.closed:
            self.close()

    @property
    def _position(self) -> Json:
        position = self._latest[0]
        return position if position["seat"] == self.seat else self._keep(self._call("match.view"))

    def _keep(self, position: Json) -> Json:
        self._latest[0] = position
        return position

    def _call(self, method: str, **params: object) -> Json:
        return self._connection.call(method, {"match": self._number, "seat": self.seat, **params})
