#!/usr/bin/env python3
"""Runs the engine's benchmarks beside pyastar2d and dijkstra3d, which it installs under target/peers.

    benches/peers.py [WORD...]

The words choose among the benchmarks. The benchmark calls this script back to time the peers on each map;
benches/engine/peers.rs describes what it sends.
"""

import os
import subprocess
import sys
import time
import venv
from pathlib import Path

PACKAGES = ["numpy", "pyastar2d==1.1.4", "dijkstra3d==1.15.*"]
SCRIPT = Path(__file__).resolve()
ROOT = SCRIPT.parent.parent


def run_benchmarks(words):
    environment = ROOT / "target" / "peers"
    venv.create(environment, with_pip=True)
    programs = environment / "bin"
    subprocess.run([programs / "pip", "install", "--quiet", *PACKAGES], check=True)
    variables = {"WAYFIELD_PEER": str(SCRIPT), "PATH": f"{programs}{os.pathsep}{os.environ['PATH']}"}
    command = ["cargo", "bench", "--no-default-features", "--features", "parallel", "--bench", "engine", "--"]
    return subprocess.run(command + words, cwd=ROOT, env=os.environ | variables).returncode


def mean_of_best(rounds, queries, work):
    best = [float("inf")] * len(queries)
    for _ in range(rounds):
        for index, query in enumerate(queries):
            began = time.perf_counter()
            work(*query)
            best[index] = min(best[index], time.perf_counter() - began)
    return sum(best) / len(best)


def time_peer(job, neighbours, rounds):
    import dijkstra3d
    import numpy
    import pyastar2d

    width, height = map(int, sys.stdin.buffer.readline().split())
    ends = numpy.array(sys.stdin.buffer.readline().split(), dtype=int).reshape(-1, 2, 2)
    queries = [((from_y, from_x), (to_y, to_x)) for (from_x, from_y), (to_x, to_y) in ends.tolist()]
    costs = numpy.frombuffer(sys.stdin.buffer.read(), dtype="<f8").reshape(height, width)
    # pyastar2d wants no cost below 1, and its heuristic is tightest when the cheapest is just that.
    costs = (costs / costs.min()).astype(numpy.float32)

    if job == "field":
        # dijkstra3d works in column-major order, and would otherwise copy the map on each call.
        costs = numpy.asfortranarray(costs)
        field = lambda source, _: dijkstra3d.distance_field(costs, source, connectivity=neighbours)
        print("dijkstra3d", mean_of_best(rounds, queries, field))
    elif neighbours == 4:
        path = lambda start, goal: pyastar2d.astar_path(costs, start, goal)
        print("pyastar2d", mean_of_best(rounds, queries, path))


if __name__ == "__main__":
    if "WAYFIELD_PEER" in os.environ:
        time_peer(sys.argv[1], int(sys.argv[2]), int(sys.argv[3]))
    else:
        sys.exit(run_benchmarks(sys.argv[1:]))
