"""The step in which students fill in the tree."""

import pytest

from tests.people import Teacher, Visitor, plan, words

CAUSES = {"gold_1": 100, "gold_2": 100, "gold_3": 100}
LEAVES = [
    *("gold_1-goat_2", "gold_1-goat_3", "gold_2-gold_shown"),
    *("gold_2-goat_3", "gold_3-goat_2", "gold_3-gold_shown"),
]
KNOWS = dict(zip(LEAVES, (50, 50, 0, 100, 100, 0), strict=True))
GUESSES = dict.fromkeys(LEAVES, 50)
TREE = (CAUSES, KNOWS, {"left": 150, "found": 100})
TWIST = (GUESSES, {"left": 100, "found": 50})


def fill_in(student, *levels):
    for level in levels:
        student.press("form.card .primary", **level)
    return student


@pytest.fixture
def teacher(app):
    return Teacher(app).create_class(steps=["predict", "play", "why", "tree", "coins"])


@pytest.fixture
def student(teacher):
    return teacher.show("tree").students(1)[0]


@pytest.mark.both_databases
def test_a_student_fills_in_both_trees_and_the_projector_counts_them(teacher, student):
    assert "0 of 1" in teacher.projector().read(".bar")
    fill_in(student, CAUSES)
    assert "1 of 1" in teacher.projector().read(".bar")
    assert "0 of 1" in teacher.projector("tree_gold").read(".bar")
    assert "100 of 150, so the chance is 2/3" in fill_in(student, *TREE[1:]).text
    assert student.read("#task .met") == "3 of 3 parts"
    teacher.show("twist")
    assert "50 of 100, so the chance is 1/2" in fill_in(student.open("/lesson"), *TWIST).text


def test_a_wrong_box_is_named_with_its_reason_and_the_rest_are_kept(student):
    fill_in(student, CAUSES)
    for box, typed, why in (
        ("gold_1-goat_2", "100", "Both doors hide goats"),
        ("gold_2-gold_shown", "50", "he never shows it"),
        ("gold_2-goat_3", "50", "he must open this one every time"),
        ("gold_2-goat_3", "1/3", "not a whole number from 0 to 300"),
        ("gold_3-gold_shown", "", "Enter a whole number from 0 to 300"),
    ):
        assert fill_in(student, KNOWS | {box: typed}).status == 400
        assert [it["name"] for it in student.page.select("[aria-invalid]")] == [box]
        assert why in student.read(f"#{box}-error")
        shown = {it["name"]: it["value"] for it in student.page.select(".node input")}
        assert shown == {name: str(count) for name, count in (KNOWS | {box: typed}).items()}


def test_the_twist_does_not_take_the_first_tree_s_numbers(teacher, student):
    teacher.show("twist")
    fill_in(student.open("/lesson"), KNOWS)
    assert len(student.page.select("[aria-invalid]")) == 4
    assert "He only guesses" in student.read("#gold_2-goat_3-error")


def test_a_level_that_is_sent_twice_or_too_soon_moves_nothing_else(student):
    student.post("/lesson/tree", level=3, **TREE[2])
    for _ in range(2):
        assert student.post("/lesson/tree", level=1, **CAUSES).status == 200
    assert student.read("#task .counts") == "1 of 3 parts"


def test_the_projector_builds_it_a_level_at_a_time_and_adds_the_class_s_games(teacher, student):
    slides = ("tree", "tree_gold", "tree_host", "tree_count")
    pages = [teacher.projector(slide).page for slide in slides]
    assert [len(page.select(".blank")) for page in pages] == [9, 6, 0, 0]
    assert [len(page.select(".faded")) for page in pages] == [0, 0, 0, 4]
    student.play(*["switch"] * 6)
    totals = teacher.projector("tree_ours").page.select(".two-way tfoot td")[2:]
    assert sum(int(cell.text) for cell in totals) == 6
    assert f"of {totals[0].text}" in teacher.read("#ours")


def test_the_textbook_s_words_come_once_the_tree_is_counted(teacher, student):
    assert "conditional probability" not in fill_in(student, *TREE[:2]).text
    for page in (fill_in(student, TREE[2]), teacher.projector("tree_words")):
        assert "conditional probability" in page.text
        assert [words(it) for it in page.page.select(".equation")] == [
            "P(A | B) = 100/150 = 2/3",
            "P(B | A) = 100/100 = 1",
        ]


def test_the_explanation_does_not_do_the_tree_for_a_student(teacher, student):
    (idle,) = teacher.show("tree_count").students(1)
    assert "when you have filled in the tree" in idle.open("/why").text
    assert fill_in(student, *TREE).open("/why").has(".tree")
    assert not student.has("#guessing")
    teacher.show("coin_predict")
    assert idle.open("/why").has("#guessing")


@pytest.mark.parametrize("slide", ["twist", "coin_predict"])
def test_a_level_still_counts_once_the_class_has_moved_on(teacher, student, slide):
    assert student.has("#waits[hidden]")
    teacher.show(slide)
    assert fill_in(student, CAUSES | {"gold_3": 99}).status == 400
    assert student.page.find(id="gold_3")["value"] == "99"
    assert "The class is at another step" in student.read("#waits:not([hidden])")
    assert fill_in(student, CAUSES).read(".well-done") == "That is right."
    assert "1 of 1" in teacher.projector("tree").read(".bar")


def test_a_level_is_kept_but_not_judged_if_the_class_has_gone_back(teacher, student):
    teacher.show("predict")
    assert fill_in(student, CAUSES | {"gold_3": 99}).status == 409
    assert "You cannot check this tree now" in student.read("#waits:not([hidden])")
    assert [it["value"] for it in student.page.select(".node input")] == ["100", "100", "99"]
    assert not student.has(".error")
    assert student.open("/lesson/tree").path == "/lesson"


def test_the_twist_says_that_it_is_a_new_tree_and_does_not_open_early(teacher, student):
    teacher.show("tree_count")
    assert not student.open("/lesson/twist").has("#new-tree")
    teacher.show("twist")
    assert student.open("/lesson").read("#new-tree").startswith("This is a new tree.")


@pytest.mark.both_databases
def test_as_homework_it_waits_for_the_prediction_and_is_done_with_both_trees(app):
    teacher = Teacher(app).create_class(pace="free", steps=["predict", "tree"])
    (student,) = teacher.students(1)
    assert "Not yet" in student.open("/lesson/tree").text
    fill_in(student.vote("guess", "same").open("/lesson/tree"), *TREE)
    student.open(student.page.select_one("main .primary")["href"])
    assert teacher.export("marks")[0]["steps_done"] == "1"
    assert fill_in(student, *TWIST).open("/lesson").has("#step-tree.done")


def test_someone_with_no_class_is_sent_to_join(app):
    assert Visitor(app).open("/lesson/tree").path == "/join"


def test_on_paper_the_sheet_is_blank_and_its_key_is_not(app):
    teacher = Teacher(app).rehearse(pace="unplugged", steps=["play", "tree"])
    sheet, key = teacher.open(teacher.page.select_one("[href$='sheet/tree']")["href"]).page.select(
        ".leaf-of-paper"
    )
    assert len(sheet.select(".blank")) == 9 + 9
    assert "100 of 150" in words(key)
    assert "50 of 100" in words(key)
    wins = sum(
        pair["switch_wins"]
        for pair in teacher.open(teacher.link).totals()["typed"]["tallies"]["play"]
    )
    assert f"switching won {wins} of 150" in teacher.projector("tree_ours").read("#ours")
    assert "50 of 100, so the chance is 1/2" in teacher.open(f"/class/{teacher.code}/plan").text
    assert teacher.open(f"/class/{teacher.code}/sheet/play").status == 404


def test_nothing_is_taught_twice_beside_the_tree():
    assert "sorted" in plan(["why"]).positions
    assert "sorted" not in plan(["why", "tree"]).positions
    both = plan(["tree", "clueless"]).positions
    assert ("twist" in both, "clueless_tree" in both) == (False, True)
