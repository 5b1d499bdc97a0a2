"""Two clocks in whole milliseconds, and the timers that they fire."""

from buffruntime.timing.clock import BucketClock, Clock, Timer
from buffruntime.timing.hosted import HostedClock, TimerScheduler
from buffruntime.timing.pace import Pace
from buffruntime.timing.scheduler import ClockName, Handle, Scheduler

__all__ = [
    "BucketClock",
    "Clock",
    "ClockName",
    "Handle",
    "HostedClock",
    "Pace",
    "Scheduler",
    "Timer",
    "TimerScheduler",
]
