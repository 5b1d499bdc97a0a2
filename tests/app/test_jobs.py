import asyncio
import gc
import threading

from app.jobs import Progress, in_thread


def test_garbage_is_never_freed_on_a_worker_thread():
    freed_on = set()

    class Knot:
        def __init__(self):
            self.loop = self

        def __del__(self):
            freed_on.add(threading.current_thread())

    def work(progress):
        for _ in range(20_000):
            Knot()
        return "done"

    assert asyncio.run(in_thread(work, Progress())) == "done"
    assert gc.isenabled()
    gc.collect()
    assert freed_on == {threading.current_thread()}
