"""Gymnasium environments for any game."""

from collections.abc import Sequence
from typing import Any

import gymnasium
import numpy as np
from gymnasium import spaces
from gymnasium.vector import AutoresetMode, VectorEnv
from gymnasium.vector.utils import batch_space
from numpy.typing import NDArray

from dungeonsim._files import FilePath
from dungeonsim._remote import OUTCOMES, Frame, RemoteGames

Info = dict[str, Any]
Observation = NDArray[np.float32]

_RANDOM_SEEDS = 2**52
_WON = OUTCOMES.index("won")


def register(game: str, **options: Any) -> str:
    """Register `dungeonsim/GAME-v0`, and return that id. A plug-in's game needs `plugins=[FILE]`."""
    name = f"dungeonsim/{game}-v0"
    gymnasium.register(
        name,
        entry_point="dungeonsim:DungeonsimEnv",
        vector_entry_point="dungeonsim:DungeonsimVectorEnv",
        kwargs={"game": game, **options},
    )
    return name


class DungeonsimEnv(gymnasium.Env[Observation, np.int64 | int]):
    """One game at a time. `reset(seed=N)` deals the command line's game N, and a later `reset()` deals the next.

    The options are `rules`, `reward`, `seat`, `opponent`, `plugins` and `allow`. An action that the mask forbids
    changes nothing, and sets `info["illegal"]`.
    """

    metadata = {"render_modes": ["ansi"], "render_fps": 1}  # noqa: RUF012

    def __init__(self, game: str, render_mode: str | None = None, **options: Any) -> None:
        self._games = RemoteGames(game, 1, with_moves=True, **options)
        self._frame: Frame | None = None
        self.render_mode = render_mode
        self.observation_names = self._games.observation_names
        self.action_names = self._games.action_names
        self.observation_space = self._games.observation_space()
        self.action_space = spaces.Discrete(len(self.action_names))

    def reset(self, *, seed: int | None = None, options: Info | None = None) -> tuple[Observation, Info]:
        """Start a game. `options={"seed": N}` also takes the negative seeds that Gymnasium refuses."""
        super().reset(seed=seed)
        seed = (options or {}).get("seed", seed)
        if seed is None:
            seed = int(self.np_random.integers(_RANDOM_SEEDS) if self._frame is None else self._frame.seeds[0] + 1)
        self._frame = self._games.reset([seed])
        return self._frame.observations[0], _info(self._frame)

    def step(self, action: np.int64 | int) -> tuple[Observation, float, bool, bool, Info]:
        frame = self._current()
        # The server would start the next game. Gymnasium's checker does step a game that has ended.
        if frame.terminated[0] or frame.truncated[0]:
            reward = 0.0
        else:
            frame = self._frame = self._games.step([action])
            reward = float(frame.rewards[0])
        return frame.observations[0].copy(), reward, bool(frame.terminated[0]), bool(frame.truncated[0]), _info(frame)

    def action_masks(self) -> NDArray[np.bool_]:
        """Return the mask under the name that sb3-contrib's MaskablePPO asks for."""
        return self._current().masks[0].astype(np.bool_)  # type: ignore[no-any-return]

    def render(self) -> Any:
        return self._games.board(0) if self.render_mode == "ansi" else None

    def save_replay(self, file: FilePath) -> None:
        """Write the episode so far as a file that `dungeonsim replay` plays."""
        self._games.save(0, file)

    def close(self) -> None:
        self._games.close()

    def _current(self) -> Frame:
        if self._frame is None:
            raise gymnasium.error.ResetNeeded("call reset() first")
        return self._frame


class DungeonsimVectorEnv(VectorEnv[Observation, NDArray[np.integer[Any]], NDArray[Any]]):
    """Many games that step in one exchange. It takes the options of `DungeonsimEnv`.

    After `reset(seed=N)`, game i has seed N + i. At the step after a game ends, its action is ignored and it starts
    again with its seed raised by `num_envs`.
    """

    metadata = {"autoreset_mode": AutoresetMode.NEXT_STEP, "render_modes": ["ansi"], "render_fps": 1}  # noqa: RUF012

    def __init__(self, game: str, num_envs: int = 1, render_mode: str | None = None, **options: Any) -> None:
        self._games = RemoteGames(game, num_envs, with_moves=False, **options)
        self._frame: Frame | None = None
        self.num_envs = num_envs
        self.render_mode = render_mode
        self.observation_names = self._games.observation_names
        self.action_names = self._games.action_names
        self.single_observation_space = self._games.observation_space()
        self.single_action_space = spaces.Discrete(len(self.action_names))
        self.observation_space = batch_space(self.single_observation_space, num_envs)
        self.action_space = batch_space(self.single_action_space, num_envs)

    def reset(
        self, *, seed: int | Sequence[int] | None = None, options: Info | None = None
    ) -> tuple[Observation, Info]:
        """Start every game. Without a seed, go on after the highest so far."""
        if options:
            raise ValueError(f"reset takes no options, but got {sorted(options)}")
        if isinstance(seed, Sequence):
            seeds = list(seed)
        else:
            if seed is not None:
                super().reset(seed=seed)
            elif self._frame is not None:
                seed = int(self._frame.seeds.max()) + 1
            else:
                seed = int(self.np_random.integers(_RANDOM_SEEDS))
            seeds = list(range(seed, seed + self.num_envs))
        self._frame = self._games.reset(seeds)
        return self._frame.observations, _vector_info(self._frame)

    def step(
        self, actions: NDArray[np.integer[Any]]
    ) -> tuple[Observation, NDArray[np.float32], NDArray[np.bool_], NDArray[np.bool_], Info]:
        frame = self._frame = self._games.step(actions)
        return frame.observations, frame.rewards, frame.terminated, frame.truncated, _vector_info(frame)

    def render(self) -> Any:
        return tuple(map(self._games.board, range(self.num_envs))) if self.render_mode == "ansi" else None

    def save_replay(self, index: int, file: FilePath) -> None:
        """Write one game so far as a replay file. A game that has ended can be saved until the next step."""
        self._games.save(index, file)

    def close_extras(self, **kwargs: Any) -> None:
        self._games.close()


def _info(frame: Frame) -> Info:
    return {
        "action_mask": frame.masks[0].copy(),
        "seed": int(frame.seeds[0]),
        "won": bool(frame.outcomes[0] == _WON),
        "illegal": bool(frame.illegal[0]),
        "moves": dict(frame.moves[0]),
    }


def _vector_info(frame: Frame) -> Info:
    info = {
        "action_mask": frame.masks,
        "seed": frame.seeds.copy(),
        "won": frame.outcomes == _WON,
        "illegal": frame.illegal,
    }
    # Gymnasium's wrappers expect each key to have a twin that says which games have it.
    twins = np.ones((len(info), len(frame.seeds)), np.bool_)
    return info | {f"_{key}": twins[row] for row, key in enumerate(info)}
