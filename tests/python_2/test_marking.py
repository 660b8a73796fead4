"""Marking with the interpreter that TEST_PYTHON_2 names."""

import os

from tests.checker.test_terminal_verify import lay_out, marks, rows, verify

FOR_EITHER_PYTHON = """\
import random
random.seed(1)
games, tosses = int(input("How many games? ")), int(input("How many coin tosses per game? "))
def shares(counts, total):
    sides = zip(["Group A", "Prof", "Group B"], counts)
    a, prof, b = ["%s: %d (%.1f%%)" % (side, n, n / total * 100) for side, n in sides]
    return "; ".join([a, b, prof])
wins = [0, 0, 0]
for game in range(games):
    points = [0, 0, 0]
    for toss in range(tosses):
        points[random.randint(0, 1) + random.randint(0, 1)] += 1
    wins[random.choice([side for side in range(3) if points[side] == max(points)])] += 1
    print("Game %d:\\n%s" % (game, shares(points, tosses)))
print("Wins: " + shares(wins, games))
"""


def test_python_2_doubts_a_right_python_3_program_and_faults_its_own_integer_division(
    tmp_path, monkeypatch
):
    monkeypatch.chdir(tmp_path)
    for_python_2 = FOR_EITHER_PYTHON.replace("input", "raw_input")
    lay_out(
        {
            "a.py": FOR_EITHER_PYTHON,
            "b.py": FOR_EITHER_PYTHON.replace("random.choice", "min"),
            "c.py": for_python_2,
            "d.py": for_python_2.replace("n / total * 100", "100.0 * n / total"),
        }
    )
    result = verify("coins", ".", "--run", os.environ["TEST_PYTHON_2"] + " {}", "--format", "csv")
    assert [verdict for _, verdict, _ in marks(result)] == ["unsure", "wrong", "wrong", "right"]
    assert "seems to be Python 3" in rows(result)[0]["notes"]
