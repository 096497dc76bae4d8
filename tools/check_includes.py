#!/usr/bin/env python3
"""Holds the includes under src/ to the architecture's directions, and keeps out of the rules every name
that would make them differ between machines. Usage: tools/check_includes.py [SOURCE_FOLDER]"""

import re
import sys
from collections.abc import Iterator
from pathlib import Path

DETERMINISTIC = {"core", "content", "sim"}
HEADLESS = DETERMINISTIC | {"match", "platform", "store", "net"}
PRESENTATION = {"core", "content", "platform"}
VIEW = DETERMINISTIC | {"match", "platform", "gfx", "audio", "ui"}

# What each layer may include besides itself. "rules", "bot", "workshop" and "view" mean those of the same game.
MAY_USE: dict[str, set[str]] = {
    "core": set(),
    "content": {"core"},
    "sim": {"core"},
    "tiled": {"core", "content"},
    "match": DETERMINISTIC,
    "platform": DETERMINISTIC | {"match"},
    "store": DETERMINISTIC | {"match", "platform"},
    "net": DETERMINISTIC | {"match", "platform"},
    "gfx": PRESENTATION,
    "audio": PRESENTATION,
    "ui": PRESENTATION | {"gfx", "audio", "match"},
    "rules": DETERMINISTIC,
    "bot": DETERMINISTIC | {"rules"},
    "workshop": DETERMINISTIC | {"match", "tiled", "rules", "bot"},
    "view": VIEW | {"rules"},
    "package": VIEW | {"rules", "bot", "workshop", "view"},
    "commands": HEADLESS | {"list"},
    "list": {"package"},
    "app": HEADLESS | VIEW | {"commands", "list"},
    "hub": HEADLESS | {"commands"},
}

# Libraries that stay behind one interface, and where that is.
CONFINED = {
    "toml++/": ("content/toml.cpp",),
    "nlohmann/": ("content/json.cpp",),
    "pugixml": ("tiled/xml.cpp",),
    "zlib.h": ("tiled/cells.cpp",),
    "zstd": ("tiled/cells.cpp",),
    "CLI/": ("app/commands/command_line.cpp",),
    "sqlite3.h": ("hub/sqlite.cpp",),
    "libpq": ("hub/postgres.cpp",),
    "qrcodegen": ("app/qr_code.cpp",),
    "SDL": ("platform/sdl/",),
    "GLES": ("gfx/", "platform/"),
    "EGL/": ("gfx/", "platform/"),
    "AL/": ("audio/",),
    "enet/": ("net/native/enet_port.cpp",),
    "boost/asio": ("net/native/asio/",),
    "boost/beast": ("net/native/asio/",),
    "openssl/": ("net/native/",),
    "emscripten": ("platform/web/", "net/web/", "app/web/"),
}

MATHS = r"a?(sin|cos|tan)h?|atan2|exp2?|expm1|log(2|10|1p)?|pow|cbrt|hypot|erfc?|[lt]gamma|fma"
BANNED_HEADERS = re.compile(
    r"random|chrono|ctime|time\.h|thread|mutex|future|[fi]o?stream|filesystem|cstdio|stdio\.h|unistd\.h"
    r"|unordered_\w+|glm/(glm|ext|trigonometric|exponential)\.hpp|glm/(gt[cx]|ext)/.*"
)
BANNED_NAMES = [
    (rf"\b(std|glm)::({MATHS})[fl]?\b|(?<![\w.>:])(::)?({MATHS})[fl]?(?=\s*\()", "use core/math.hpp"),
    (r"\bglm::(rotate|angle|orientedAngle|slerp)\b|\bstd::lerp\b", "use core/math.hpp"),
    (r"\bfm(in|ax)[fl]?\b", "use std::min or std::max"),
    (r"\b(ll?round|ll?rint)[fl]?\b", "use core::round_to_int"),
    (r"\b(s?rand(?=\s*\()|random_device|mt19937\w*|\w+_distribution)|\b(std|ranges)::(shuffle|sample)\b", "use core::Random"),
    (r"\bunordered_\w+|\bstd::hash\b", "its order differs between libraries"),
    (r"\blong\b", "its size differs between machines"),
    (r"\bthread_local\b|^\s*static (?!const)[^(]*[=;{]", "rules keep nothing outside the state"),
]
# Libraries order ties differently, so these need a comment about ties on their line or the two above.
UNSTABLE = re.compile(r"\b(std|ranges)::(sort|partial_sort|nth_element|partition|priority_queue|\w+_heap)\b")
NO_TIES = re.compile(r"//.*\bties?\b")

INCLUDE = re.compile(r'\s*#\s*include\s*([<"])([^>"]+)')
COMMENT_OR_TEXT = re.compile(r"""//[^\n]*|/\*.*?\*/|"(\\.|[^"\\\n])*"|(?<!\w)'(\\.|[^'\\])'""", re.DOTALL)


def place_of(path: str) -> tuple[str, str | None]:
    """The layer and, if it has one, the game of a path under src/."""
    parts = path.split("/")
    if parts[0] == "games" and len(parts) > 2:
        return (parts[2] if len(parts) > 3 else "package"), parts[1]
    if path == "app/games.hpp":
        return "list", None
    if parts[0] == "app" and parts[1] in ("commands", "game_list", "headless"):
        return "commands", None
    return parts[0], None


def is_deterministic(path: str) -> bool:
    return place_of(path)[0] in ("rules", "bot", "sim")


def include_fault(path: str, bracket: str, target: str) -> str | None:
    layer, game = place_of(path)
    for prefix, homes in CONFINED.items():
        if target.startswith(prefix):
            return None if path.startswith(homes) else f"only {' and '.join(homes)} may include {target}"
    if bracket == "<" and not (target.endswith(".hpp") and place_of(target)[0] in MAY_USE):
        banned = is_deterministic(path) and BANNED_HEADERS.fullmatch(target)
        return f"{layer} may not include <{target}>" if banned else None
    target_layer, target_game = place_of(target) if "/" in target else (None, None)
    if target_layer not in MAY_USE or ".." in target:
        return f"name {target} by its path from src/"
    if game and target_game and game != target_game:
        return f"{game} may not include {target_game}"
    if target_layer != layer and target_layer not in MAY_USE[layer]:
        return f"{layer} may not include {target_layer} ({target})"
    return None


def faults_in(path: str, text: str) -> Iterator[tuple[int, str]]:
    """Yields a line number and a cause for each fault of one file."""
    if place_of(path)[0] not in MAY_USE:
        yield 1, "this folder is in no layer; add it to tools/check_includes.py"
        return
    code = COMMENT_OR_TEXT.sub(lambda found: "\n" * found[0].count("\n"), text)
    lines = ["", *text.split("\n")]
    for number, bare in enumerate(code.split("\n"), start=1):
        line = lines[number]
        if include := INCLUDE.match(line):
            if fault := include_fault(path, *include.groups()):
                yield number, fault
        elif is_deterministic(path):
            for pattern, advice in BANNED_NAMES:
                if found := re.search(pattern, bare):
                    yield number, f"'{found[0].strip()}' is not allowed here: {advice}"
            if (found := UNSTABLE.search(bare)) and not NO_TIES.search("\n".join(lines[max(number - 2, 0) : number + 1])):
                yield number, f"'{found[0]}' is not stable: use stable_sort, or say why no keys tie"


def main() -> int:
    source = Path(sys.argv[1]) if len(sys.argv) > 1 else Path(__file__).resolve().parent.parent / "src"
    files = sorted(source.rglob("*.[ch]pp"))
    faults = [
        f"{file}:{number}: {cause}"
        for file in files
        for number, cause in faults_in(file.relative_to(source).as_posix(), file.read_text(encoding="utf-8"))
    ]
    print(*faults, f"{len(faults)} faults in {len(files)} files", sep="\n")
    return 1 if faults or not files else 0


if __name__ == "__main__":
    sys.exit(main())
