"""Writes a site to its folder without harming anything else there."""

import shutil
from collections.abc import Mapping
from contextlib import suppress
from pathlib import Path, PurePosixPath

from gripbook.publish.errors import BuildError

_RECORD = ".gripbook-files"
_STAGING = ".gripbook-staging"


class SiteFolder:
    """A record of the files that the last build wrote is kept beside them. Only those are replaced or removed."""

    def __init__(self, path: Path) -> None:
        if path.exists() and not path.is_dir():
            raise BuildError(f"--out: {path} is a file, not a folder")
        self.path = path

    def replace(self, files: Mapping[str, bytes]) -> None:
        try:
            ours = self._recorded()
            changed = {name: data for name, data in files.items() if not self._holds(name, data)}
            for name in changed:
                self._check_free(name, ours)
            self._write(changed, ours | set(files))
            for name in ours - set(files):
                self._remove(name)
            self._record(set(files))
        except OSError as error:
            raise BuildError(f"--out: can't write {error.filename or self.path}: {error.strerror}") from None

    def _recorded(self) -> set[str]:
        record = self.path / _RECORD
        names = record.read_text(encoding="utf-8", errors="replace").splitlines() if record.is_file() else []
        return {name for name in names if name and not name.startswith("/") and ".." not in PurePosixPath(name).parts}

    def _record(self, names: set[str]) -> None:
        (self.path / _RECORD).write_text("".join(f"{name}\n" for name in sorted(names)), encoding="utf-8")

    def _holds(self, name: str, data: bytes) -> bool:
        file = self.path / name
        return file.is_file() and file.read_bytes() == data

    def _check_free(self, name: str, ours: set[str]) -> None:
        file = self.path / name
        folders = [self.path / folder for folder in PurePosixPath(name).parents[:-1]]
        in_the_way = [folder for folder in folders if folder.is_symlink() or folder.is_file()]
        if file.is_dir() or (name not in ours and (file.exists() or file.is_symlink())):
            in_the_way.append(file)
        if in_the_way:
            raise BuildError(f"--out: {in_the_way[0]} isn't from an earlier build. Move it, or build elsewhere.")

    def _write(self, files: Mapping[str, bytes], names: set[str]) -> None:
        """All is written aside first, so a full disk stops the build before the old site is touched."""
        staging = self.path / _STAGING
        staging.mkdir(parents=True, exist_ok=True)
        try:
            for number, data in enumerate(files.values()):
                (staging / str(number)).write_bytes(data)
            self._record(names)
            for number, name in enumerate(files):
                (self.path / name).parent.mkdir(parents=True, exist_ok=True)
                (staging / str(number)).replace(self.path / name)
        finally:
            shutil.rmtree(staging)

    def _remove(self, name: str) -> None:
        file = self.path / name
        if not file.is_file() or not file.parent.resolve().is_relative_to(self.path.resolve()):
            return
        file.unlink()
        with suppress(OSError):  # The first folder that isn't empty ends the climb.
            for folder in PurePosixPath(name).parents[:-1]:
                (self.path / folder).rmdir()
