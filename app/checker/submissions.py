"""Finding each student's work among files, folders and zips, and making a copy of it."""

import re
import shutil
import zlib
from collections.abc import Iterator, Sequence
from contextlib import suppress
from pathlib import Path
from typing import NamedTuple
from zipfile import ZIP_DEFLATED, ZIP_STORED, BadZipFile, ZipFile

import click

Files = dict[Path, str]  # Copies of files, each with the name to show for it.

STUDENT_LIMIT, CLASS_LIMIT = (100, 5000), (1000, 50_000)  # Megabytes and files.
SOURCES = {".py", ".java", ".c", ".cc", ".cpp", ".cs", ".js", ".ts", ".go", ".rb", ".rs", ".r"}
SOURCES |= {".kt", ".swift", ".php", ".pl", ".lua", ".jl", ".m", ".sh", ".vb", ".ipynb"}
_DOCUMENTS = {".pdf", ".doc", ".docx", ".odt", ".rtf", ".pages", ".xlsx", ".pptx", ".png", ".jpg"}
_DOCUMENTS |= {".jpeg", ".gif", ".heic", ".mp4", ".mov", ".zip", ".rar", ".7z", ".gz", ".tar"}

# How each LMS names a file or a folder: whose it is, and what the student had called it.
_CANVAS = re.compile(
    r"(?P<student>[^_A-Z]*(?:_LATE)?_\d{3,}|(?:LATE_)?anon_\w{5})"
    r"_(?:\d{3,}_|(?=text\.|link\.))(?P<own>.+)"
)
_MOODLE = re.compile(r"(?P<student>.+?)_assignsubmission_[a-z]+_?(?P<own>.*)")
_BRIGHTSPACE = re.compile(r"(?P<student>\d+-\d+ - .+? - .*?\d{4}.*?)(?: - (?P<own>.+))?")
_SENT_AGAIN = re.compile(r"-\d{1,2}(?=\.\w+$)")  # Canvas adds this to a name that it has seen.
_LMS_OWN_FILES = {"index.html", "submission_metadata.yml"}
_CLUTTER = re.compile(r"\..*|__MACOSX|__pycache__|Thumbs\.db|desktop\.ini")


class SubmissionError(Exception):
    """Why a student's files cannot be used, for whoever is marking."""


class Place(NamedTuple):
    """A file or a folder, and the path to show for it, which may lead through a zip."""

    path: Path
    shown: Path

    def __str__(self) -> str:
        return "".join(filter(str.isprintable, click.format_filename(self.shown)))

    def children(self) -> list["Place"]:
        names = sorted(it.name for it in self.path.iterdir() if not _CLUTTER.fullmatch(it.name))
        return [Place(self.path / name, self.shown / name) for name in names]

    def files(self, name: Path) -> Iterator[tuple[Path, "Place"]]:
        """Every file in it, with the path that it would have if this were called ``name``."""
        if self.path.is_file():
            yield name, self
        elif self.path.is_dir():
            for child in self.children():
                if not (child.path.is_symlink() and child.path.is_dir()):
                    yield from child.files(name / child.path.name)


class Submission(NamedTuple):
    student: str
    parts: list[Place]
    program: str | None = None  # The file to mark, if the command named it.

    def copy_to(self, folder: Path) -> Files:
        """Copy every file, and return those that may be a program or a printout."""
        files = self._unpack(folder)
        if self.program:
            files = {copy: name for copy, name in files.items() if copy == folder / self.program}
        if not files:
            raise SubmissionError("It is empty")
        if usable := {copy: name for copy, name in files.items() if suffix(copy) not in _DOCUMENTS}:
            return usable
        raise SubmissionError(f"It holds no program and no text, only {suffixes(files)}")

    def _unpack(self, folder: Path) -> Files:
        files: dict[Path, Place] = {}
        for part in self.parts:
            name = Path() if part.path.is_dir() else _own_name(part.path.name)
            files |= part.files(Path(part.path.name) if name in files else name)
        sizes = [file.path.stat().st_size for file in files.values()]
        _check_size(sizes, *STUDENT_LIMIT)
        copies: Files = {}
        for name, file in files.items():
            (copy := folder / name).parent.mkdir(parents=True, exist_ok=True)
            if suffix(name) == ".zip":
                sizes += _unzip(file.path, copy, STUDENT_LIMIT, used=sizes)
                copies |= {path: str(it) for path, it in Place(copy, file.shown).files(copy)}
            else:
                shutil.copyfile(file.path, copy)
                copies[copy] = str(file)
        return copies


def find_submissions(
    paths: Sequence[Path], scratch: Path, *, each_is_one: bool = False
) -> tuple[list[Submission], list[Place]]:
    """The submissions, and the LMS's own files that were left out. Zips are unpacked in scratch.

    A folder or a zip is a whole class's, unless an LMS named it for a student.
    """
    are_plain_files = all(it.is_file() and suffix(it) != ".zip" for it in paths)
    if are_plain_files and len(set(paths)) > 1 and len({it.name for it in paths}) == 1:
        # As in */coins.py, where each folder is a student's.
        folders = [(Place(it.parent, it.parent), it.name) for it in paths]
        return [Submission(_name(it), [it], name) for it, name in folders], []

    by_student: dict[tuple[Path, str], Submission] = {}
    left_out = []
    for number, path in enumerate(paths):
        named = Place(path, path)
        is_one = each_is_one or _from_lms(path.name)
        inside = [] if is_one else _class_at(named, scratch / str(number))
        for place in inside or [named]:
            if place != named and place.path.name in _LMS_OWN_FILES:
                left_out.append(place)
                continue
            student = _name(place)
            key = place.shown.parent, student
            by_student.setdefault(key, Submission(student, [])).parts.append(place)
    return list(by_student.values()), left_out


def _class_at(place: Place, scratch: Path) -> list[Place]:
    """What is in a folder or a zip. One that is empty or damaged is left to get a row."""
    if place.path.is_dir():
        return place.children()
    if suffix(place.path) == ".zip":
        with suppress(SubmissionError):
            _unzip(place.path, scratch, CLASS_LIMIT)
            inside = Place(scratch, place.shown).children()
            # A folder that was zipped is the zip's only entry.
            if len(inside) == 1 and inside[0].path.is_dir() and not _from_lms(inside[0].path.name):
                inside = inside[0].children()
            return inside
    return []


def _from_lms(name: str) -> re.Match[str] | None:
    return _MOODLE.fullmatch(name) or _BRIGHTSPACE.fullmatch(name) or _CANVAS.fullmatch(name)


def _name(place: Place) -> str:
    name = place.path.absolute().name
    return found["student"] if (found := _from_lms(name)) else name


def _own_name(name: str) -> Path:
    """What the student called a file, which is how the student's other files refer to it."""
    if not ((found := _from_lms(name)) and found["own"]) or _CLUTTER.fullmatch(found["own"]):
        return Path(name)
    return Path(_SENT_AGAIN.sub("", found["own"]) if found.re is _CANVAS else found["own"])


def suffix(file: Path) -> str:
    return file.suffix.lower()


def suffixes(files: Files) -> str:
    return ", ".join(sorted({suffix(file) or "files with no extension" for file in files}))


def _check_size(sizes: Sequence[int], megabytes: int, files: int) -> None:
    if sum(sizes) > megabytes << 20 or len(sizes) > files:
        raise SubmissionError(f"It holds more than {megabytes} MB or {files} files")


def _unzip(
    archive: Path, folder: Path, limit: Sequence[int], used: Sequence[int] = ()
) -> list[int]:
    """Unpack a zip, and return its files' sizes. The sizes in ``used`` count toward the limit.

    ``zipfile`` keeps each path inside the folder, and each file to the size that it declares.
    """
    try:
        with ZipFile(archive) as opened:
            members = opened.infolist()
            sizes = [member.file_size for member in members]
            _check_size([*used, *sizes], *limit)
            for member in members:
                # Other methods are unpacked in memory, however large they turn out to be.
                if member.compress_type not in (ZIP_STORED, ZIP_DEFLATED):
                    raise SubmissionError("The zip is packed in an unusual way. Unpack it first")
                member.filename = member.filename.replace("\\", "/")  # As PowerShell writes them.
            folder.mkdir(exist_ok=True)
            opened.extractall(folder, members)
    except (BadZipFile, EOFError, OSError, RuntimeError, ValueError, zlib.error):
        raise SubmissionError("The zip is damaged, or needs a password") from None
    return sizes
