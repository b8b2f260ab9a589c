import sys

from tests.benchmarks import descent, frames, network, start

PARTS = {
    "frames": frames.main,
    "descent": descent.speed,
    "growth": descent.growth,
    "network": network.main,
    "start": start.main,
}

for name in sys.argv[1:] or PARTS:
    print(f"\n## {name}", flush=True)
    PARTS[name]()
