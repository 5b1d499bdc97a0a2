"""Definitions to and from a live game, and its play as a scenario."""

from pathlib import Path

from app.atomic import replacing
from app.document import Document
from app.link.attachment import Attachment
from app.link.replay import replay_of
from app.storage.layout import dumps
from buffruntime.link import LinkError
from buffruntime.loading import SUFFIX, parse_file
from buffruntime.text import TextError
from ui import dialogs
from ui.features import Studio
from ui.files import open_document, saving
from ui.text import shown, tr


async def edit_definitions(studio: Studio, game: Attachment) -> None:
    assert game.feed is not None
    file = parse_file(Path(f"game{SUFFIX}"), dumps(game.feed.mirror.snapshot.definitions))
    if await open_document(studio, Document([file])):
        game.follow()


async def push(studio: Studio, game: Attachment) -> None:
    window, document, title = (
        studio.window,
        studio.session.document,
        tr("Push definitions"),
    )
    assert game.feed is not None
    if any(problem.severity == "error" for problem in document.problems):
        await dialogs.warn(window, title, tr("The project has errors, so nothing was pushed."))
        return
    theirs, ours = game.feed.trace.project, document.project
    lost = [
        *theirs.buffs.keys() - ours.buffs.keys(),
        *theirs.attributes.keys() - ours.attributes.keys(),
    ]
    if lost:
        question = tr(
            "The game will lose what this project lacks: {names}.",
            names=", ".join(sorted(lost)[:12]),
        )
        if not await dialogs.confirm(window, title, question, tr("Push")):
            return
    try:
        reply = await game.push(ours)
    except LinkError as error:
        await dialogs.warn(window, title, shown(error.text))
        return
    details = "\n".join(reply.problems)
    if reply.code != "OK":
        await dialogs.warn(
            window, title, tr("The game refused them, and is unchanged."), details or reply.code
        )
    elif details:
        await dialogs.tell(
            window, title, tr("The game took them. Some live buffs could not be kept."), details
        )
    else:
        studio.notify(tr("The game has the new definitions."))


async def save_replay(studio: Studio, game: Attachment) -> None:
    window, feed, title = studio.window, game.feed, tr("Save as scenario")
    assert feed is not None
    try:
        replay = await dialogs.run_steps(window, title, replay_of(feed.mirror))
        filters, start = (
            saving.file_filter(),
            saving.start_folder(studio) / f"replay{SUFFIX}",
        )
        path = await dialogs.pick_save_file(window, title, filters, start, SUFFIX[1:])
        if path is None:
            return
        with replacing(path) as file:
            file.write(dumps(replay.data).encode())
    except TextError as error:
        await dialogs.warn(window, title, shown(error.text))
    except OSError as error:
        await dialogs.warn(
            window, title, tr("It could not be written: {reason}.", reason=error.strerror)
        )
    else:
        if replay.difference is None:
            studio.notify(tr("Saved {name}, which replays the same.", name=path.name))
        else:
            message = tr(
                "Saved {name}, but the replay is not exact. {why}",
                name=path.name,
                why=replay.difference,
            )
            await dialogs.warn(window, title, message)
