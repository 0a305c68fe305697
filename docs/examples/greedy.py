"""A player for K_n: claim edges where Maker has fewest, and then where Breaker has most."""

import random
import sys

n, side = 0, ""
free: list[set[int]] = []  # the far ends of the free edges at each vertex
owned: dict[str, list[int]] = {}  # each side's degrees


def take(owner: str, u: int, v: int) -> str:
    for a, b in (u, v), (v, u):
        free[a].remove(b)
        owned[owner][a] += 1
    return f"{u}-{v}"


def urgency(v: int) -> tuple[int, int, float]:
    return -owned["maker"][v], owned["breaker"][v], random.random()


def choose() -> str:
    u = max((v for v in range(n) if free[v]), key=urgency)
    return take(side, u, max(sorted(free[u]), key=urgency))


for line in sys.stdin:
    word, *rest = line.split()
    if word == "makerbreaker":
        print("ready", flush=True)
    elif word == "match":
        match = dict(pair.split("=") for pair in rest)
        if match["board"] != "complete":
            sys.exit("greedy.py plays only on the complete graph")
        n, side = int(match["n"]), match["side"]
    elif word == "game":
        random.seed(int(rest[0]))
        free = [set(range(n)) - {v} for v in range(n)]
        owned = {"maker": [0] * n, "breaker": [0] * n}
    elif word == "move":
        for edge in rest[1:]:
            take("breaker" if side == "maker" else "maker", *map(int, edge.split("-")))
        print(*(choose() for _ in range(int(rest[0]))), flush=True)
