"""Puts the owner's files back on a Pico, from a backup or from a copy that is there."""

from arcade import Any
from pico_arcade.errors import BadInput, UserError
from pico_arcade.remote import checks, paths
from pico_arcade.remote.change import Change, owners_files
from pico_arcade.remote.disk import Disk
from pico_arcade.remote.paths import CONFIG, FIRMWARE, MAIN


async def restore(change: Change, backup: dict[str, bytes], agrees: "Any" = None) -> None:
    """Games and saves that the backup knows nothing of stay as they are.

    If there is an `agrees`, it is awaited with the files to be replaced, and may refuse.
    """
    installed = FIRMWARE in await change.disk.top_names()
    if installed:
        await checks.require_this_version(change.disk.repl)
    files = {}
    for path in sorted(backup):
        if paths.original_of(path):
            change.add_copy(paths.original_of(path), backup[path])
        else:
            files[path] = await change.as_utf8(path, backup[path])
    remarks: list[str] = []
    if installed and CONFIG in files:
        lights, remarks = await checks.try_config(change.disk.repl, files[CONFIG])
        remarks = checks.located(remarks, files[CONFIG])
        if not lights:
            name = change.add_copy(CONFIG, files.pop(CONFIG))
            remarks.append(f"With that {CONFIG} the digits would stay dark, so it is only {name}.")

    await _put(change, files)
    # A save that was left behind would be read in place of what the backup has for its game.
    for path in files:
        if paths.game_number(path) and paths.save_of(path) not in files:
            await change.take_away(paths.save_of(path))
    if agrees and change.replaced and not await agrees(change.replaced):
        raise UserError("nothing was restored.")
    await change.carry_out()

    change.say("Restored " + (", ".join(sorted(files)) or "only copies") + ".")
    for remark in remarks:
        change.say(remark)
    if not installed:
        change.say("Pico Arcade itself is not on this Pico yet. Installing will keep these files.")


async def copies(disk: Disk) -> list[str]:
    return sorted(path for path in await owners_files(disk) if paths.original_of(path))


async def bring_back(change: Change, copy: str) -> None:
    path = paths.original_of(copy)
    if not path or copy not in change.present:
        raise BadInput(f"the Pico has no copy named {copy}.")
    await checks.require_this_version(change.disk.repl)
    data = await change.as_utf8(path, await change.disk.read(copy))
    if path == CONFIG:
        lights, remarks = await checks.try_config(change.disk.repl, data)
        if not lights:
            verdict = f"with {copy} the digits would stay dark, so nothing was changed."
            raise BadInput("\n".join([verdict] + checks.located(remarks, data)))
    await _put(change, {path: data})
    await change.carry_out()
    change.say(f"Brought back {copy} as {path}.")
    if path == MAIN:
        change.say("The Pico now runs that program. To play again, install Pico Arcade.")


async def _put(change: Change, files: dict[str, bytes]) -> None:
    for path in sorted(files):
        for rival in change.rivals(path):
            if rival not in files:
                await change.take_away(rival)
        await change.put(path, files[path])
