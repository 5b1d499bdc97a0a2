"""An hour of simulated time, played at full speed in the whole window: memory must level off."""

import asyncio
import sys
from time import perf_counter

import psutil

from app.playback import FASTEST
from benchmarks.harness import heading, report
from benchmarks.projects import brawl
from benchmarks.studio import Bench, drive

HOUR_MS = 3_600_000
SAMPLES = 12


async def play_an_hour(bench: Bench, hosts: int) -> None:
    session, playback = bench.session, bench.studio.playback
    bench.studio.docks.switch("debug")
    await bench.open(brawl(hosts, length_ms=1000))
    await bench.until_drawn(playback.to_end)
    playback.set_speed(FASTEST)
    playback.play()
    start, megabytes, blocks = perf_counter(), [], []
    for sample in range(1, SAMPLES + 1):
        while session.cursor.real_ms < HOUR_MS * sample / SAMPLES:
            assert playback.playing
            await asyncio.sleep(0.1)
            bench.frames.times.clear()
        megabytes.append(psutil.Process().memory_info().rss / 1e6)
        blocks.append(sys.getallocatedblocks())
        what = f"    minute {60 * sample // SAMPLES}, {session.trace.end:,} records"
        report(what, f"{megabytes[-1]:.0f} MB", f"{blocks[-1]:,} live blocks")
    assert session.trace.first > session.trace.keep, "too few records to show a level"
    report("Played in", f"{perf_counter() - start:.0f} s")
    late = SAMPLES * 3 // 4
    for what, sizes in (("Live blocks", blocks), ("Resident memory", megabytes)):
        growth = max(sizes[late:]) / max(sizes[:late])
        report(f"{what}: the last quarter's peak, to before", f"{growth:.2f}×", "1×", growth < 1.05)


def main(hosts: int = 150) -> None:
    heading(f"An hour's brawl of {hosts} hosts, in the Debug layout")
    drive(lambda bench: play_an_hour(bench, hosts))


if __name__ == "__main__":
    main(*map(int, sys.argv[1:]))
