"""Train a small network to beat `random` at Cthulhu Dice, through the PettingZoo environment.

    python examples/train_dice.py [--games 20000] [--trials 5000] [--seed 1]

It learns by REINFORCE, with NumPy alone.
"""

import argparse
import time
from statistics import NormalDist

import numpy as np

import eldertable
from eldertable.adapters.pettingzoo import env

HIDDEN = 32
BATCH = 50
STEP_SIZE = 0.005
CURIOSITY = 0.03
"""A reward for keeping options open, without which it settles on the first habit that works."""


class Agent:
    """One hidden layer, and a softmax over the actions that the mask allows."""

    def __init__(self, inputs, actions, rng):
        self.rng = rng
        self.weights = [rng.normal(0, 0.2, (inputs, HIDDEN)), np.zeros((HIDDEN, actions))]
        self.squares = [np.zeros_like(layer) for layer in self.weights]

    def think(self, numbers, masks):
        hidden = np.tanh(numbers @ self.weights[0] / 2)
        scores = np.where(masks, hidden @ self.weights[1], -np.inf)
        odds = np.exp(scores - scores.max(axis=-1, keepdims=True))
        return hidden, odds / odds.sum(axis=-1, keepdims=True)

    def explore(self, seen):
        odds = self.think(seen["observation"], seen["action_mask"])[1]
        return self.rng.choice(len(odds), p=odds)

    def best(self, seen):
        return self.think(seen["observation"], seen["action_mask"])[1].argmax()

    def learn(self, numbers, masks, actions, advantages):
        """Make each action likelier by as much as its game went better than usual."""
        hidden, odds = self.think(numbers, masks)
        surprise = -np.log(odds[np.arange(len(actions)), actions])
        worth = advantages + CURIOSITY * (surprise - surprise.mean())
        outer = (np.eye(odds.shape[1])[actions] - odds) * worth[:, None]
        inner = outer @ self.weights[1].T * (1 - hidden**2) / 2
        slopes = numbers.T @ inner, hidden.T @ outer
        for layer, square, slope in zip(self.weights, self.squares, slopes, strict=True):
            square += (slope**2 - square) * 0.1  # RMSProp
            layer += STEP_SIZE * slope / (np.sqrt(square) + 1e-8)


def play(table, hero, choose, rng):
    """One game against random seats. Gives the hero's real choices, and its reward."""
    table.reset()
    choices = []
    for agent in table.agent_iter():
        _, reward, terminated, truncated, _ = table.last(observe=False)
        legal = [*table.legal(table.seen_by(agent))]
        if terminated or truncated:
            if agent == hero:
                return choices, reward
            table.step(None)
        elif agent == hero and len(legal) > 1:
            seen = table.observe(agent)
            action = choose(seen)
            choices.append((seen["observation"], seen["action_mask"], action))
            table.step(action)
        else:
            table.step(legal[rng.integers(len(legal))])
    raise AssertionError("Every agent hears how the game ended.")


def games(table, choose, count, rng):
    """The hero takes each seat in turn."""
    seats = table.possible_agents
    return [play(table, seats[number % len(seats)], choose, rng) for number in range(count)]


def train(table, count, rng):
    inputs = table.observation_space("player_0")["observation"].shape[0]
    agent = Agent(inputs, len(table.actions), rng)
    for _ in range(count // BATCH):
        batch = games(table, agent.explore, BATCH, rng)
        usual = np.mean([reward for _, reward in batch])
        steps = [(*choice, reward - usual) for choices, reward in batch for choice in choices]
        agent.learn(*map(np.array, zip(*steps, strict=True)))
    return agent


def built_in(table, level, seed):
    """One of the library's bots, as a policy."""
    seeds = np.random.default_rng(seed)

    def choose(_):
        seen = table.seen_by(table.agent_selection)
        actions = {move: action for action, move in table.legal(seen).items()}
        return actions[eldertable.bot(level, seeds.integers(2**32)).choose(seen)]

    return choose


def main(arguments=None):
    parser = argparse.ArgumentParser(description=__doc__.partition("\n")[0])
    parser.add_argument("--games", type=int, default=20_000, help="to learn from")
    parser.add_argument("--trials", type=int, default=5_000, help="to measure each player on")
    parser.add_argument("--seed", type=int, default=1)
    parser.add_argument("--beside", nargs="*", default=["random", "standard"], help="bots")
    asked = parser.parse_args(arguments)
    if asked.games < 0 or asked.trials < 1 or asked.seed < 0:
        parser.error("--trials must be at least 1, and no number may be negative.")

    table, rng = env("cthulhu-dice", players=3), np.random.default_rng(asked.seed)
    table.reset(seed=asked.seed)
    began = time.process_time()
    agent = train(table, asked.games, rng)
    print(f"Trained on {asked.games} games in {time.process_time() - began:.0f} s of CPU.")

    print(f"Wins in {asked.trials} fresh games against two random seats, with 95% intervals:")
    bots = {level: built_in(table, level, asked.seed) for level in asked.beside}
    for name, choose in {"trained": agent.best, **bots}.items():
        table.reset(seed=asked.seed + 1)
        share = np.mean([reward > 0 for _, reward in games(table, choose, asked.trials, rng)])
        margin = NormalDist().inv_cdf(0.975) * np.sqrt(share * (1 - share) / asked.trials)
        print(f"{name:<10}{share:>6.1%}   {share - margin:.1%} to {share + margin:.1%}")


if __name__ == "__main__":
    main()
