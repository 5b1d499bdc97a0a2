"""The `vectors` format: the definitions, and what each scenario must produce."""

from app.exporting.formats import Source
from app.jobs import Progress
from app.review.vectors import TOLERANCE, VERSION, events_of, played
from app.stages import Stage
from app.storage.layout import dumps
from buffruntime.text import Text, TextError


def render(source: Source, progress: Progress) -> bytes:
    project, vectors = source.project, []
    if not project.scenarios:
        raise TextError(Text("Vectors are made from scenarios, and this project has none."))
    for at, scenario in enumerate(project.scenarios.values()):
        part = Stage.nth(progress, at, len(project.scenarios))
        run = played(project, scenario, part)
        events = []
        for event in events_of(run.trace):
            events.append(event)
            part(1)
        vectors.append({"id": scenario.id, "end_ms": run.end_ms, "events": events})
    data = {"vectors": VERSION, "tolerance": TOLERANCE, "scenarios": vectors}
    return dumps({**data, "project": project.to_data()}).encode()
