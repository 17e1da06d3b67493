#!/usr/bin/python3
"""Runs the file benchmarks beside NumPy, GDAL and Tiled (Debian: python3-numpy, python3-gdal, tiled).

    benches/readers.py [WORD...]

The words choose among the benchmarks. The benchmark calls this script back to time a peer on each file.
Only reading is timed: starting Python or Tiled is left out.
"""

import os
import subprocess
import sys
import tempfile
import time
from pathlib import Path

SCRIPT = Path(__file__).resolve()
EMPTY_MAP = '<map orientation="orthogonal" width="1" height="1" tilewidth="1" tileheight="1"/>'


def best_time(work):
    """The best of three runs, or of fewer once they have taken five seconds."""
    times = []
    while len(times) < 3 and sum(times) < 5:
        began = time.perf_counter()
        work()
        times.append(time.perf_counter() - began)
    return min(times)


def time_numpy(path):
    import numpy

    return best_time(lambda: numpy.loadtxt(path, delimiter=","))


def time_gdal(path):
    from osgeo import gdal

    gdal.UseExceptions()
    return best_time(lambda: gdal.Open(path).ReadRaster())


def time_tiled(path):
    """Tiled's rasterizer, told to show a layer that is not there, reads the map and draws nothing."""
    with tempfile.TemporaryDirectory() as folder:
        empty = Path(folder, "empty.tmx")
        empty.write_text(EMPTY_MAP)

        def read(map_file):
            command = ["tmxrasterizer", "--size", "1", "--show-layer", "none", map_file, Path(folder, "out.png")]
            subprocess.run(command, check=True, env=os.environ | {"QT_QPA_PLATFORM": "offscreen"})

        return best_time(lambda: read(path)) - best_time(lambda: read(empty))


def main(arguments):
    if arguments[:1] == ["--time"]:
        _, peer, path = arguments
        print({"NumPy": time_numpy, "GDAL": time_gdal, "Tiled": time_tiled}[peer](path))
        return 0
    command = ["cargo", "bench", "--bench", "files", "--", *arguments]
    variables = os.environ | {"WAYFIELD_READERS": str(SCRIPT)}
    return subprocess.run(command, cwd=SCRIPT.parent.parent, env=variables).returncode


if __name__ == "__main__":
    sys.exit(main(sys.argv[1:]))
