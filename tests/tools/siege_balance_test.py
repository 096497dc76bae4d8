"""tools/siege_balance.py names each target that a campaign misses, and no other."""

import sys
import unittest
from pathlib import Path

sys.path.insert(0, str(Path(__file__).resolve().parents[2] / "tools"))
from siege_balance import CLASSES, COLUMNS, Runs, misses  # noqa: E402


def campaign(**changed: tuple[int, int, int, int]) -> dict[str, dict[str, Runs]]:
    """Every class just meets the targets, but for those given other medians."""
    return {
        name: {column: Runs([rounds]) for column, rounds in zip(COLUMNS, changed.get(name, (5, 8, 10, 7)))}
        for name in CLASSES
    }


class Balance(unittest.TestCase):
    def test_figures_on_the_limits_pass(self) -> None:
        self.assertEqual(misses(campaign(), {2: Runs([9])}), [])

    def test_each_miss_is_named(self) -> None:
        for medians, words in (
            ((3, 8, 10, 7), "knight: the novice reaches"),
            ((7, 8, 14, 7), "knight: the novice reaches"),
            ((5, 8, 9, 6), "knight: the expert gets at least twice"),
            ((5, 10, 10, 7), "knight: the regular is between"),
            ((5, 8, 10, 8), "knight: neglect costs"),
            ((5, 8, 14, 7), "expert: the best class"),
        ):
            with self.subTest(medians):
                self.assertIn(words, "\n".join(misses(campaign(knight=medians), {})))

    def test_a_run_that_never_ends_is_a_miss(self) -> None:
        table = campaign()
        table["wizard"]["Expert"] = Runs([10], unended=1)
        found = misses(table, {3: Runs([9], unended=1)})
        self.assertEqual(found, ["wizard: every run ends", "3 players: every run ends"])


if __name__ == "__main__":
    unittest.main()
