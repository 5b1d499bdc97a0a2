"""Traces as files: the studio's own, which opens without the project, and Chrome's."""

from app.tracefiles.format import SUFFIX, Recording, TraceFileError
from app.tracefiles.reading import RecordingFeed, is_trace_file, open_trace, read_trace
from app.tracefiles.writing import save_trace, write_trace

__all__ = [
    "SUFFIX",
    "Recording",
    "RecordingFeed",
    "TraceFileError",
    "is_trace_file",
    "open_trace",
    "read_trace",
    "save_trace",
    "write_trace",
]
