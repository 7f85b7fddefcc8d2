from collections.abc import Iterator
from contextlib import closing
from pathlib import Path

import gymnasium
import numpy as np
import pytest
from gymnasium.utils.env_checker import check_env
from gymnasium.wrappers.vector import RecordEpisodeStatistics

import dungeonsim
import learn_scoundrel
from conftest import KUHN_POKER, ROOT, command_line
from dungeonsim import Client, DungeonsimEnv


@pytest.fixture(scope="module")
def scoundrel() -> Iterator[DungeonsimEnv]:
    with closing(DungeonsimEnv("scoundrel", render_mode="ansi", reward="score")) as env:
        yield env


@pytest.mark.parametrize(
    ("game", "rules"),
    [("scoundrel", None), ("dungeoncards", ROOT / "examples/rules/dungeoncards-shop.yaml"), ("ashardalon", None)],
)
def test_gymnasiums_checker_passes(game: str, rules: Path | None) -> None:
    with gymnasium.make(f"dungeonsim/{game}-v0", rules=rules) as env:
        check_env(env.unwrapped, skip_render_check=True, skip_close_check=game != "scoundrel")


def test_a_plug_in_is_an_environment_with_an_opponent() -> None:
    with gymnasium.make(dungeonsim.register("kuhn-poker", plugins=[KUHN_POKER]), seat=1) as env:
        check_env(env.unwrapped, skip_render_check=True, skip_close_check=True)
        payoffs = set()
        for seed in range(40):
            _, info = env.reset(seed=seed)
            terminated = False
            while not terminated:
                _, reward, terminated, _, info = env.step(env.action_space.sample(info["action_mask"]))
            payoffs.add(float(reward))
        assert payoffs == {-2, -1, 1, 2}


def test_an_episode_is_the_command_lines_game_and_is_saved(
    scoundrel: DungeonsimEnv, client: Client, tmp_path: Path
) -> None:
    played = command_line("replay", "scoundrel", "--seed", 42, "--strategy", "random")
    _, info = scoundrel.reset(seed=42)
    assert scoundrel.render() == client.start("scoundrel", seed=42).board
    total = 0.0
    for step in played["steps"]:
        assert list(info["moves"]) == step["legal"]
        assert sorted(info["moves"].values()) == np.flatnonzero(scoundrel.action_masks()).tolist()
        observation, reward, terminated, _, info = scoundrel.step(info["moves"][step["move"]])
        assert observation[scoundrel.observation_names.index("hp")] == step["view"]["hp"]
        total += reward
    assert terminated
    assert total == played["steps"][-1]["view"]["score"] - played["opening"]["view"]["score"]
    scoundrel.save_replay(tmp_path / "episode.json")
    assert client.load(tmp_path / "episode.json").view == played["steps"][-1]["view"]
    assert scoundrel.reset()[1]["seed"] == 43


def test_a_vector_plays_the_same_games_as_single_environments(scoundrel: DungeonsimEnv) -> None:
    with closing(RecordEpisodeStatistics(gymnasium.make_vec("dungeonsim/scoundrel-v0", num_envs=3))) as envs:
        observations, info = envs.reset(seed=10)
        own, _ = scoundrel.reset(seed=11)
        ended = False
        for _ in range(100):
            assert np.array_equal(observations[1], own)
            actions = info["action_mask"].argmax(axis=1)
            observations, _, terminated, _, info = envs.step(actions)
            own = scoundrel.reset(seed=int(info["seed"][1]))[0] if ended else scoundrel.step(actions[1])[0]
            ended = terminated[1]
        assert info["seed"][1] in range(14, 200, 3)


def test_the_example_learns_to_beat_random_play() -> None:
    before, after = learn_scoundrel.learn(rounds=30)
    assert after > before + 3
