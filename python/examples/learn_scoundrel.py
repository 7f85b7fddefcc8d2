"""Learns to play Scoundrel better than random play, by policy gradient, with numpy alone."""

import gymnasium
import numpy as np
from numpy.typing import NDArray

import dungeonsim

Floats = NDArray[np.floating]
GAMES = 1024
TEST_SEED = 1_000_000_000


def play(envs: dungeonsim.DungeonsimVectorEnv, weights: Floats, seed: int) -> tuple[float, Floats]:
    """Play one batch of games. Return the mean number of cards played, and the gradient that raises it."""
    random = np.random.default_rng(seed)
    known = [i for i, name in enumerate(envs.observation_names) if not name.startswith(("unseen", "fled"))]
    observations, info = envs.reset(seed=seed)
    playing: NDArray[np.bool_] = np.ones(GAMES, dtype=bool)
    steps = []
    while playing.any():
        inputs = observations[:, known] / 10 - 0.3
        odds = np.exp(inputs @ weights[known]) * info["action_mask"]
        policy = odds / odds.sum(axis=1, keepdims=True)
        actions = (odds / random.exponential(size=odds.shape)).argmax(axis=1)
        observations, rewards, terminated, truncated, info = envs.step(actions)
        steps.append((inputs, np.eye(policy.shape[1])[actions] - policy, rewards, playing))
        playing = playing & ~(terminated | truncated)

    gradient = np.zeros_like(weights)
    returns = np.zeros(GAMES)
    for inputs, surprise, rewards, playing in reversed(steps):
        returns += rewards * playing
        advantage = (returns - returns[playing].mean()) * playing
        gradient[known] += inputs.T @ (surprise * advantage[:, None])
    return float(returns.mean()), gradient


def learn(rounds: int) -> tuple[float, float]:
    """Return the cards played in a game before and after learning, on seeds that learning did not use."""
    envs = gymnasium.make_vec("dungeonsim/scoundrel-v0", num_envs=GAMES, reward="cards")
    assert isinstance(envs, dungeonsim.DungeonsimVectorEnv)
    weights = np.zeros((len(envs.observation_names), len(envs.action_names)))
    before, _ = play(envs, weights, TEST_SEED)  # With no weights, every legal move is as likely as any other.
    for turn in range(rounds):
        _, gradient = play(envs, weights, turn * GAMES)
        weights += 0.5 * gradient / np.linalg.norm(gradient)
    after, _ = play(envs, weights, TEST_SEED)
    envs.close()
    return before, after


if __name__ == "__main__":
    print("Cards played in a game: {:.1f} at random, {:.1f} after learning".format(*learn(rounds=150)))
