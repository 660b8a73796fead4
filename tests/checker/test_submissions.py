"""Finding each student's files in a download, and copying them. These also run on Windows."""

from io import BytesIO
from zipfile import ZIP_BZIP2, ZIP_DEFLATED, ZipFile

import pytest

from app.checker import submissions
from app.checker.submissions import SubmissionError, find_submissions


def zipped(files, method=ZIP_DEFLATED):
    with ZipFile(data := BytesIO(), "w", method) as archive:
        for name, content in files.items():
            archive.writestr(name, content)
    return data.getvalue()


@pytest.fixture
def copied(tmp_path):
    """Gives what each student in a download finds in their copy."""

    def copy(files):
        (download := tmp_path / "download.zip").write_bytes(zipped(files))
        (scratch := tmp_path / "scratch").mkdir()
        found = {}
        for submission in find_submissions([download], scratch)[0]:
            (folder := tmp_path / "copies" / submission.student).mkdir(parents=True)
            copies = submission.copy_to(folder)
            found[submission.student] = sorted(it.relative_to(folder).as_posix() for it in copies)
        return found

    return copy


BRIGHTSPACE = "271-442 - Mary-Ann Li - Dec 5, 2024 1149 AM"


@pytest.mark.parametrize(
    ("pattern", "student"),
    [
        ("licat_3409_20849_{}", "licat_3409"),
        ("peñaana_LATE_3409_20849_{}", "peñaana_LATE_3409"),
        ("anon_x7Kp2_20849_{}", "anon_x7Kp2"),
        ("Cat Li_51_assignsubmission_file/{}", "Cat Li_51"),
        ("Cat Li_51_assignsubmission_file_/{}", "Cat Li_51"),
        ("Cat Li_51_assignsubmission_file_{}", "Cat Li_51"),
        (BRIGHTSPACE + " - {}", BRIGHTSPACE),
        (BRIGHTSPACE + "/{}", BRIGHTSPACE),
        ("assignment_7_export/submission_12/{}", "submission_12"),
    ],
)
def test_a_student_s_files_are_together_under_the_names_that_they_had(copied, pattern, student):
    names = ["coins - final.py", "my_helper.py"]
    assert copied({pattern.format(name): "" for name in names}) == {student: names}


def test_canvas_s_mark_on_a_file_sent_again_is_taken_off_unless_that_would_lose_one(copied):
    names = ["li_103_201_Coins-1.java", "wu_104_202_a.py", "wu_104_203_a-2.py", "xi_105_text.html"]
    assert copied(dict.fromkeys(names, "")) == {
        "li_103": ["Coins.java"],
        "wu_104": ["a.py", "wu_104_203_a-2.py"],
        "xi_105": ["text.html"],
    }


def test_the_files_of_a_zipped_folder_are_each_alone(copied):
    names = ["ana.py", "random.py", "lab_1_4102_bo.py", "lab_1_4103_cy.py"]
    clutter = {"__MACOSX/class/._ana.py": "", "class/.DS_Store": ""}
    assert copied({f"class/{it}": "" for it in names} | clutter) == {it: [it] for it in names}


def test_a_student_s_zip_is_unpacked_inside_the_copy_whatever_its_paths_say(copied, tmp_path):
    paths = ["../../a.py", "/b.py", "..\\..\\c.py", "src\\d.py"]
    assert copied({"ana.zip": zipped(dict.fromkeys(paths, ""))}) == {
        "ana.zip": [f"ana.zip/{name}.py" for name in ("a", "b", "c", "src/d")]
    }
    assert len(list(tmp_path.rglob("*.py"))) == 4


@pytest.mark.parametrize(
    ("files", "cause"),
    [
        ({"ana.zip": zipped({"a.py": bytes(2**20 + 1)})}, "more than 1 MB"),
        ({"ana.zip": zipped(dict.fromkeys("abcde", ""))}, "or 5 files"),
        ({"li_103_201_a.py": bytes(2**20 + 1)}, "more than 1 MB"),
        (
            {f"li_103_201_{it}.zip": zipped({"a.py": bytes(2**19 + 1)}) for it in "ab"},
            "more than 1 MB",
        ),
        ({"ana.zip": zipped({"a.py": ""}, ZIP_BZIP2)}, "unusual"),
        ({"ana.zip": zipped({"a.py": "print()"})[:-30]}, "damaged"),
        ({"ana.zip": zipped({"a": "", "a/b": ""})}, "damaged"),
    ],
    ids=lambda it: it if isinstance(it, str) else "",
)
def test_too_much_or_a_damaged_zip_is_refused(copied, monkeypatch, files, cause):
    monkeypatch.setattr(submissions, "STUDENT_LIMIT", (1, 5))
    with pytest.raises(SubmissionError, match=cause):
        copied(files)


def test_a_damaged_download_or_an_empty_folder_is_still_a_submission(tmp_path):
    paths = [tmp_path / "cut.zip", tmp_path / "empty"]
    paths[0].write_bytes(b"PK")
    paths[1].mkdir()
    found, _ = find_submissions(paths, tmp_path)
    assert [it.student for it in found] == ["cut.zip", "empty"]
