"""Writes the bundle into a folder on this computer."""

from os.path import realpath
from pathlib import Path

from pico_arcade import bundle, receipt
from pico_arcade.errors import BadInput
from pico_arcade.remote import paths


def write(folder: Path, files: dict[str, bytes]) -> None:
    """Replace an earlier build in `folder`, or refuse if that would cost the user a file."""
    if folder.exists() and not folder.is_dir():
        raise BadInput(f"{folder} is a file, not a folder")
    if Path(realpath(folder / "arcade")).is_relative_to(bundle.PACKAGE.resolve()):
        raise BadInput(f"{folder} holds the firmware's own source. Choose another folder.")

    candidates = [folder / "main.py", folder / "config.py", *(folder / "arcade").rglob("*")]
    candidates += [folder / paths.GAMES, *(folder / paths.GAMES).glob("[0-9]*")]
    present = {
        path.relative_to(folder).as_posix(): receipt.digest(path.read_bytes())
        for path in candidates
        if path.is_file()
    }
    receipt_file = folder / receipt.PATH
    ours = receipt.decode(receipt_file.read_bytes()) if receipt.PATH in present else set()
    in_the_way, stale, to_write = _changes(present, ours, files)
    if in_the_way:
        hint = " To build with that config.py, move it out and name it with --config."
        raise BadInput(
            f"{folder} has files of your own in the way: {', '.join(in_the_way)}. "
            f"Move them, or choose another folder.{hint if 'config.py' in in_the_way else ''}"
        )

    receipt_file.parent.mkdir(parents=True, exist_ok=True)
    receipt_file.write_bytes(receipt.encode(ours | receipt.entries(files)))
    for name in stale:
        (folder / name).unlink()
        for parent in (folder / name).parents:
            if any(parent.iterdir()):
                break
            parent.rmdir()
    for name in [*to_write, receipt.PATH]:
        (folder / name).parent.mkdir(parents=True, exist_ok=True)
        (folder / name).write_bytes(files[name])


def _changes(
    present: dict[str, str], ours: set[tuple[str, str]], files: dict[str, bytes]
) -> tuple[list[str], list[str], list[str]]:
    """The user's files that are in the way, our stale files, and the files to write."""
    to_write = [path for path, _ in sorted(receipt.entries(files) - set(present.items()))]
    # MicroPython imports x.py in preference to x.mpy.
    hiding = {path.removesuffix(".mpy") + ".py" for path in files if path.endswith(".mpy")}
    # Only one game can have a number, and a file can have the name that their folder needs.
    if numbers := set(map(paths.game_number, files)) - {None}:
        hiding |= {path for path in present if paths.game_number(path) in numbers} - set(files)
        hiding.add(paths.GAMES)
    in_the_way, stale = [], []
    for path, sha256 in sorted(present.items()):
        if (path, sha256) not in ours:
            if path in to_write or path in hiding:
                in_the_way.append(path)
        elif path not in files:
            stale.append(path)
    return in_the_way, stale, to_write
