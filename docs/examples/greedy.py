"""A Maker for K_n: join the vertices where she has fewest edges, and Breaker most."""

import random
import sys

free: list[set[int]] = []  # the far ends of the free edges at each vertex
danger: list[int] = []  # at each vertex, 1 for each of his edges and -n for hers


def take(change: int, u: int, v: int) -> str:
    for end, far_end in (u, v), (v, u):
        free[end].remove(far_end)
        danger[end] += change
    return f"{u}-{v}"


def choose() -> str:
    order = sorted(range(len(free)), key=lambda v: (-danger[v], random.random()))
    u, v = next((u, v) for u in order for v in order if v in free[u])
    return take(-len(free), u, v)


for word, *rest in map(str.split, sys.stdin):
    if word == "makerbreaker":
        print("ready", flush=True)
    elif word == "match":
        n = int(dict(pair.split("=") for pair in rest)["n"])
    elif word == "game":
        random.seed(int(rest[0]))
        free, danger = [set(range(n)) - {v} for v in range(n)], [0] * n
    elif word == "move":
        for edge in rest[1:]:
            take(1, *map(int, edge.split("-")))
        print(*(choose() for _ in range(int(rest[0]))), flush=True)
