"""Runs tools/check_includes.py on one small file at a time."""

import subprocess
import sys
import tempfile
import unittest
from pathlib import Path

CHECK = Path(__file__).resolve().parents[2] / "tools" / "check_includes.py"
RULE = "games/siege/rules/a.cpp"

ALLOWED = [
    (RULE, '#include "sim/grid.hpp"\n#include "games/siege/rules/b.hpp"\n#include <cmath>'),
    (RULE, "// std::sin(x) takes long\nconst char* a = \"rand()\";\nint b = 1'000; /* fmin\npow(2) */"),
    (RULE, "float a = core::sine(std::sqrt(b)) + c.log(1); std::ranges::stable_sort(d);"),
    (RULE, "static constexpr int a = 1;\nstatic int seats(State s) { return 1; }"),
    ("games/siege/view/a.cpp", '#include "games/siege/rules/b.hpp"\n#include "ui/b.hpp"\nfloat a = std::sin(b);'),
    (RULE, "#include <list>\n// Ids are unique, so there are no ties.\nstd::ranges::sort(ids);"),
    ("app/games.hpp", '#include "games/siege/package.hpp"'),
    ("platform/sdl/a.cpp", "#include <SDL.h>"),
]

REFUSED = [
    ("core/a.hpp", '#include "content/b.hpp"'),
    ("match/a.hpp", '#include "store/b.hpp"'),
    ("match/a.hpp", "#include <store/b.hpp>"),
    ("match/a.hpp", '#include "core/../store/b.hpp"'),
    ("gfx/a.cpp", '#include "games/siege/rules/b.hpp"'),
    ("gfx/a.cpp", "#include <SDL2/SDL.h>"),
    ("store/a.cpp", "#include <nlohmann/json.hpp>"),
    ("app/title.cpp", '#include "games/siege/package.hpp"'),
    ("app/commands/a.cpp", '#include "gfx/b.hpp"'),
    ("games/siege/view/a.cpp", '#include "store/b.hpp"'),
    ("games/siege/bot/a.cpp", '#include "games/siege/view/b.hpp"'),
    ("games/siege/bot/a.cpp", "int a = rand();"),
    ("sim/a.cpp", "std::priority_queue<int> a;"),
    ("novel/a.cpp", ""),
    (RULE, '#include "games/party/rules/b.hpp"'),
    (RULE, '#include "platform/files.hpp"'),
    (RULE, "#include <chrono>"),
    (RULE, "float a = std::atan2(b, c);"),
    (RULE, "float a = cosf(b);"),
    (RULE, "float a = glm::sin(b);"),
    (RULE, "float a = std::fmax(b, c);"),
    (RULE, "std::unordered_map<int, int> a;"),
    (RULE, "std::ranges::sort(a);"),
    (RULE, "unsigned long a;"),
    (RULE, "  static int calls = 0;"),
]


def check(path, text):
    with tempfile.TemporaryDirectory() as folder:
        file = Path(folder, path)
        file.parent.mkdir(parents=True)
        file.write_text(text)
        return subprocess.run([sys.executable, CHECK, folder], capture_output=True, text=True, check=False)


class IncludeCheck(unittest.TestCase):
    def test_allows(self):
        for path, text in ALLOWED:
            with self.subTest(text):
                result = check(path, text)
                self.assertEqual(result.returncode, 0, result.stdout + result.stderr)

    def test_refuses_with_file_and_line(self):
        for path, text in REFUSED:
            with self.subTest(text):
                result = check(path, text)
                self.assertEqual(result.returncode, 1)
                self.assertIn(f"{path}:1: ", result.stdout)


if __name__ == "__main__":
    unittest.main()
