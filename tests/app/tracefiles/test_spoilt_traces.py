import gzip
import json
import random
from pathlib import Path

from app.debugging.narration import narrator_of, stream_lines
from app.tracefiles import TraceFileError, open_trace
from tests.support.spoiling import spoilt

STORED = Path(__file__).parents[2] / "fixtures" / "format1" / "fight.bufftrace"


def test_a_spoilt_trace_is_read_whole_or_refused_by_name(tmp_path):
    lines = [json.loads(line) for line in gzip.decompress(STORED.read_bytes()).splitlines()]
    chance, path, outcomes = random.Random(1), tmp_path / "spoilt.bufftrace", set()
    for _ in range(60):
        at = chance.randrange(len(lines))
        changed = [*lines[:at], spoilt(lines[at], chance), *lines[at + 1 :]]
        path.write_bytes(gzip.compress("".join(f"{json.dumps(e)}\n" for e in changed).encode(), 1))
        try:
            trace, scenario, _ = open_trace(path)
        except TraceFileError as error:
            outcomes.add("refused")
            assert path.name in str(error)
        else:
            outcomes.add("read")
            assert len(list(stream_lines(narrator_of(trace, scenario)))) == len(trace)
    assert outcomes == {"read", "refused"}
