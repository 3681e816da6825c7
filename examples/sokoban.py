"""Solves a Sokoban level by search, with the service as its only knowledge of the rules.

Run: python3 examples/sokoban.py [address]
"""

import json
import sys
from collections import deque
from urllib.error import HTTPError, URLError
from urllib.request import urlopen

ORIGIN = sys.argv[1] if len(sys.argv) > 1 else "http://127.0.0.1:3000"
LEVEL = [
    "#######",
    "#.    #",
    "# $$# #",
    "# @  .#",
    "#######",
]
STEPS = {"left": (-1, 0), "right": (1, 0), "up": (0, -1), "down": (0, 1)}

# The player pushes crates, but a crate is blocked by another: no chains.
RULES = {
    "typeNames": ["solid", "crate"],
    "colliderTypes": [["block", "push"], ["block", "block"]],
}

Cell = tuple[int, int]
State = tuple[Cell, frozenset[Cell]]


def cells_with(mark: str) -> list[Cell]:
    return [(x, y) for y, row in enumerate(LEVEL) for x, cell in enumerate(row) if cell == mark]


def next_states(state: State) -> dict[str, State]:
    """Tries all four steps in one request; dryRun puts everything back after each."""
    player, crates = state
    by_id = dict(enumerate(crates))
    objects = [
        {"id": "player", "x": player[0], "y": player[1], "width": 1, "height": 1},
        {"id": "walls", "x": 0, "y": 0, "colliders": [{"rows": LEVEL, "empty": " .$@"}]},
        *({"id": id, "x": x, "y": y, "width": 1, "height": 1, "type": "crate"} for id, (x, y) in by_id.items()),
    ]
    moves = [{"action": "step", "object": "player", "dx": dx, "dy": dy, "dryRun": True} for dx, dy in STEPS.values()]
    request = {"scene": {"objects": objects, **RULES}, "moves": moves, "events": False}
    with urlopen(f"{ORIGIN}/v1/scenes/move", json.dumps(request).encode()) as response:
        results = json.load(response)["results"]

    states: dict[str, State] = {}
    for (name, (dx, dy)), result in zip(STEPS.items(), results):
        if result["moved"]:
            moved = ((x + dx, y + dy) if id in result["pushed"] else (x, y) for id, (x, y) in by_id.items())
            states[name] = ((result["x"], result["y"]), frozenset(moved))
    return states


def solve() -> list[str]:
    start: State = (cells_with("@")[0], frozenset(cells_with("$")))
    paths: dict[State, list[str]] = {start: []}
    queue = deque([start])
    while queue:
        state = queue.popleft()
        if state[1] == frozenset(cells_with(".")):
            return paths[state]
        for name, following in next_states(state).items():
            if following not in paths:
                paths[following] = [*paths[state], name]
                queue.append(following)
    sys.exit("The level has no solution.")


if __name__ == "__main__":
    print("\n".join(LEVEL))
    try:
        solution = solve()
    except HTTPError as error:
        sys.exit(json.load(error)["detail"])
    except URLError:
        sys.exit(f'Nothing answers at {ORIGIN}. Run "npm start", or give the service\'s address as an argument.')
    print(f"Solved in {len(solution)} steps: {' '.join(solution)}")
