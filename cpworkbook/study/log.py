"""The append-only progress log, which several notebooks may share."""

import os
from collections.abc import Callable, Iterable
from contextlib import suppress
from functools import cache
from pathlib import Path

from filelock import FileLock, Timeout
from platformdirs import user_data_path

from cpworkbook.study.records import Record, from_line, to_line

_LOCK_WAIT_SECONDS = 5


class Log:
    """`records` and `lines` only ever grow, in step, so a reader can keep its place in them.

    What cannot be saved stays in memory, where it can be downloaded, and is tried again with
    the next record. `trouble` then says so in a plain sentence.
    """

    def __init__(self, folder: Path) -> None:
        self.path = folder / "progress.jsonl"
        self.records: list[Record] = []
        self.lines: list[str] = []
        self.trouble: str | None = None
        self.listeners: list[Callable[[], None]] = []
        self._ids: set[str] = set()
        self._unsaved: list[str] = []
        self._bytes_read = 0
        self._last_line_read = b""

    def append(self, records: Iterable[Record]) -> int:
        """Save the records whose ids are new, tell the listeners, and return how many were."""
        before = len(self.records)
        for record in records:
            self._keep(record, to_line(record))
        added = self.lines[before:]
        self._unsaved += added
        self._save()
        for listener in tuple(self.listeners):
            listener()
        return len(added)

    def refresh(self) -> None:
        """Take in whatever has been written since the last look, by any notebook."""
        try:
            content = self._read_on()
        except (FileNotFoundError, NotADirectoryError):
            return
        except OSError as error:
            self.trouble = self.trouble or (
                f"Your earlier progress could not be read from {self.path} ({error.strerror})."
            )
            return
        for line in content.decode("utf-8-sig", errors="replace").split("\n"):
            # A torn line, or a newer version's, stays in the file and is passed over.
            with suppress(ValueError):
                self._keep(from_line(line), line.strip())

    def stamp(self) -> tuple[int, int] | None:
        """Changes whenever any notebook writes. It reads nothing, so any thread may ask."""
        try:
            status = self.path.stat()
        except OSError:
            return None
        return status.st_size, status.st_mtime_ns

    def _keep(self, record: Record, line: str) -> None:
        if record.id not in self._ids:
            self._ids.add(record.id)
            self.records.append(record)
            self.lines.append(line)

    def _read_on(self) -> bytes:
        with self.path.open("rb") as file:
            file.seek(self._bytes_read - len(self._last_line_read))
            if file.read(len(self._last_line_read)) != self._last_line_read:
                self._bytes_read, self._last_line_read = file.seek(0), b""  # It was replaced.
            content = file.read()
        # An unfinished line may still be being written, so it is read again next time.
        if finished := content.rfind(b"\n") + 1:
            self._bytes_read += finished
            self._last_line_read = content[content.rfind(b"\n", 0, finished - 1) + 1 : finished]
        return content

    def _save(self) -> None:
        if not self._unsaved:
            return
        try:
            self.path.parent.mkdir(parents=True, exist_ok=True)
            with FileLock(self.path.with_suffix(".lock"), timeout=_LOCK_WAIT_SECONDS):
                self._write("".join(f"{line}\n" for line in self._unsaved).encode("utf-8"))
        except OSError as error:
            cause = "another notebook is holding it" if isinstance(error, Timeout) else None
            self.trouble = (
                f"Your progress could not be saved in {self.path.parent} "
                f"({cause or error.strerror}). You can carry on, but download your progress "
                "before you leave."
            )
        else:
            self._unsaved, self.trouble = [], None

    def _write(self, content: bytes) -> None:
        with self.path.open("a+b") as file:
            if file.seek(0, os.SEEK_END):
                file.seek(-1, os.SEEK_END)
                if file.read(1) != b"\n":
                    content = b"\n" + content  # Close a torn line, or it would spoil this one.
            file.write(content)
            file.flush()
            os.fsync(file.fileno())


def user_log() -> Log:
    """This user's log: one object for the whole kernel, so every widget hears of every answer."""
    home = os.environ.get("CPWORKBOOK_HOME")
    folder = Path(home).expanduser() if home else user_data_path("cpworkbook", appauthor=False)
    return _log_in(folder.absolute())


_log_in = cache(Log)
