"""Games that step together in the server, and the binary frames that it sends of them."""

from collections.abc import Sequence
from typing import Any, NamedTuple

import numpy as np
from gymnasium import spaces
from numpy.typing import NDArray

from dungeonsim._connection import Connection, Json
from dungeonsim._files import FilePath, write_whole
from dungeonsim._rules import RulesLike, game_params

OUTCOMES = ("in-progress", "won", "lost", "unfinished")
_LARGEST = float(2**31)


class Frame(NamedTuple):
    """One step of every game. The arrays share one buffer, which no later step touches."""

    seeds: NDArray[np.int64]
    observations: NDArray[np.float32]
    rewards: NDArray[np.float32]
    outcomes: NDArray[np.uint8]
    terminated: NDArray[np.bool_]
    truncated: NDArray[np.bool_]
    illegal: NDArray[np.bool_]
    masks: NDArray[np.int8]
    moves: list[dict[str, int]]


class RemoteGames:
    """One environment of a server that it starts and owns."""

    def __init__(
        self,
        game: str,
        count: int,
        *,
        with_moves: bool,
        rules: RulesLike = None,
        reward: str = "payoff",
        seat: int = 0,
        opponent: str | None = None,
        plugins: Sequence[FilePath] = (),
        allow: Sequence[str] = (),
    ) -> None:
        params = {**game_params(game, rules), "count": count, "reward": reward, "seat": seat, "opponent": opponent}
        self._connection = Connection(plugins, allow)
        try:
            opened = self._connection.call("env.open", params)
        except BaseException:
            self.close()
            raise
        self._count = count
        self._env = opened["env"]
        self._with_moves = with_moves
        self.observation_names: list[str] = opened["observations"]
        self.action_names: list[str] = opened["actions"]

    def observation_space(self) -> spaces.Box:
        return spaces.Box(-_LARGEST, _LARGEST, (len(self.observation_names),), np.float32)

    def reset(self, seeds: Sequence[int]) -> Frame:
        return self._exchange("env.reset", {"seeds": seeds})

    def step(self, actions: object) -> Frame:
        return self._exchange("env.step", {"actions": actions})

    def board(self, index: int) -> str:
        return str(self._connection.call("env.board", {"env": self._env, "index": index})["board"])

    def save(self, index: int, file: FilePath) -> None:
        write_whole(file, self._connection.call("env.save", {"env": self._env, "index": index})["replay"])

    def close(self) -> None:
        self._connection.close()

    def _exchange(self, method: str, params: Json) -> Frame:
        answer = self._connection.call(method, {"env": self._env, "binary": True, "moves": self._with_moves, **params})
        offset = 0

        def take(kind: str, *width: int) -> NDArray[Any]:
            nonlocal offset
            array: NDArray[Any] = np.ndarray((self._count, *width), kind, answer["payload"], offset)
            offset += array.nbytes
            return array

        return Frame(
            seeds=take("<i8"),
            observations=take("<f4", len(self.observation_names)),
            rewards=take("<f4"),
            outcomes=take("u1"),
            terminated=take("?"),
            truncated=take("?"),
            illegal=take("?"),
            masks=take("i1", len(self.action_names)),
            moves=answer.get("moves", []),
        )
