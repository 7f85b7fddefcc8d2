"""A bot for any game. It asks for random playouts after each legal move, and plays the move that does best."""

import json
import sys


def send(message: dict[str, object]) -> None:
    print(json.dumps(message), flush=True)


for line in sys.stdin:
    message = json.loads(line)
    if message["type"] == "decide":
        send({"type": "playouts", "samples": 50})
    elif message["type"] == "playouts":
        best = max(message["moves"], key=lambda move: (move["payoff"], move["progress"] or 0))
        send({"move": best["move"]})
