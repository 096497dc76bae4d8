#!/usr/bin/env python3
"""Plays each game's real screens with random input, through `duskwheel drive`, and fails if the program does.

It runs the program in a network namespace of its own, since random typing can name any host."""

import argparse
import json
import os
import random
import select
import subprocess
import sys
import tempfile
from collections import Counter
from dataclasses import dataclass
from pathlib import Path
from typing import Any, TextIO

import odd_look

Json = dict[str, Any]

TICKS_PER_MINUTE = 3600
LONGEST_ANSWER_SECONDS = 300
# A sitting that spends this many requests outside the game has found a screen with no way out.
MOST_REQUESTS_IN_MENUS = 5000
# Time on these is no game time. The last is Party's list, which comes before a match.
SHARED_SCREENS = frozenset(
    """title new_game slots question name_entry take_seats campaign pause window_closed rules controls results
    leaderboard trophies replays replay settings bindings press_a_control friends scan join id_entry hub_entry
    connecting held parted minigames""".split()
)
STICK_KEYS = ("W", "A", "S", "D", "Up", "Down", "Left", "Right")
KEYS = (
    *STICK_KEYS,
    *"QERTFGCVXZBIJKLMUOP12345",
    *("Space", "Return", "Tab", "Backspace", "Left Shift", "Right Shift", "Left Ctrl", "Right Ctrl"),
    *("mouse:left", "mouse:right", "mouse:middle"),
)
BUTTONS = (
    *("a", "b", "x", "y", "back", "leftstick", "rightstick", "leftshoulder", "rightshoulder"),
    *("lefttrigger", "righttrigger", "dpup", "dpdown", "dpleft", "dpright"),
)
TEXTS = ("Zoë", "Ёлка Ω", "W" * 40, "<b>'; --", "{0} %s", " ", "🙂")


@dataclass(frozen=True)
class Game:
    title: str
    landmark: str  # a pointer into its state that no other game's has
    # What `--set` takes, to reach in some sittings what random input never would.
    shortcuts: tuple[tuple[str, ...], ...]


GAMES = {
    "siege": Game("Siege", "/round", (("round=4", "class=knight"), ("round=9", "class=wizard"), ("round=14",))),
    "party": Game("Party", "/turns", (("turns=10", "humans=2"), ("turns=10", "board=tidewheel_harbour"))),
    "dash": Game("Dash & Duel", "/progress/bank", (("mode=story",), ("mode=only_duel",), ("mode=dash_and_duel",))),
    "trails": Game("Trails", "/tile", (("world=clocktower",), ("world=forest",))),
    "quest": Game("Quest", "/lead", (("chapter=2", "players=2"), ("chapter=4",), ("chapter=5", "players=2"))),
}


@dataclass(frozen=True)
class Display:
    width: int
    height: int
    touch: bool = False


DISPLAYS = (Display(640, 360), Display(844, 390, touch=True), Display(1280, 720), Display(1720, 720))


@dataclass(frozen=True)
class Plan:
    sitting_minutes: int
    picture_ticks: int  # a view draws only when a picture is asked for
    odd_look: bool = False


AS_SHIPPED = Plan(10, 2 * TICKS_PER_MINUTE)
WITH_ODD_LOOKS = Plan(1, TICKS_PER_MINUTE // 6, odd_look=True)


class Failure(Exception):
    pass


class Hands:
    """Makes up requests, given what is on the screen."""

    def __init__(self, dice: random.Random, display: Display) -> None:
        self.dice = dice
        self.display = display

    def chance(self, share: float) -> bool:
        return self.dice.random() < share

    def place(self, targets: list[Json]) -> list[float]:
        if not targets or self.chance(0.25):
            return [self.dice.uniform(0, self.display.width), self.dice.uniform(0, self.display.height)]
        x, y, width, height = self.dice.choice(targets)["rect"]
        return [x + width * self.dice.random(), y + height * self.dice.random()]

    def press(self, place: list[float]) -> list[Json]:
        if self.display.touch:
            return [{"fingers": {"0": place}}, {"fingers": {}}]
        return [{"mouse": place}, {"hold": ["mouse:left"]}]

    def pad(self) -> Json:
        name = f"pad{self.dice.choice((0, 0, 0, 1))}"
        axes = {f"{name}:{axis}": self.dice.uniform(-1, 1) for axis in ("leftx", "lefty", "rightx", "righty")}
        held = self.dice.sample(BUTTONS, self.dice.randint(0, 2))
        return {"hold": [f"{name}:{button}" for button in held], "axes": axes}

    def keys(self, targets: list[Json]) -> Json:
        held = {self.dice.choice(STICK_KEYS), *self.dice.sample(KEYS, self.dice.randint(0, 3))}
        look = [self.dice.gauss(0, 80), self.dice.gauss(0, 40)]
        return {"hold": sorted(held), "mouse": self.place(targets), "look": look}

    def mishap(self) -> Json:
        mishaps: tuple[Json, ...] = (
            {"hold": ["Escape"]},
            {"hold": ["Escape"]},
            {"hold": ["pad0:start"]},
            {"text": self.dice.choice(TEXTS)},
            {"edit": self.dice.choice(TEXTS)},
            {"plug": [self.dice.randrange(3)]},
            {"unplug": [self.dice.randrange(3)]},
        )
        return {"close": True} if self.chance(0.02) else self.dice.choice(mishaps)

    def act(self, seen: Json) -> list[Json]:
        targets = [widget for widget in seen["widgets"] if widget["interactive"] and widget["window"] == 0]
        targets += seen.get("zones", [])
        ticks = {"ticks": self.dice.choice((1, 1, 3, 8, 20, 45, 90))}
        if self.chance(0.15 if seen["screen"] in SHARED_SCREENS else 0.03):
            return [self.mishap()]
        if self.chance(0.3):
            return self.press(self.place(targets))
        if self.chance(0.15):
            return [{"hold": [self.dice.choice(("Return", "Space", "pad0:a", "pad1:a"))]}]
        if self.display.touch and self.chance(0.8):
            fingers = self.dice.sample("0123", self.dice.randint(0, 3))
            return [{"fingers": {finger: self.place(targets) for finger in fingers}} | ticks]
        return [(self.pad() if self.chance(0.3) else self.keys(targets)) | ticks]

    def leave_title(self, seen: Json, game: Game) -> list[Json]:
        """Chooses anything but another game, though a stray press or Continue can still open one."""
        others = {other.title for other in GAMES.values()} - {game.title}
        wanted = [widget for widget in seen["widgets"] if widget["interactive"] and widget["text"] not in others]
        if self.chance(0.6):
            wanted = [widget for widget in wanted if widget["text"] == game.title] or wanted
        x, y, width, height = self.dice.choice(wanted)["rect"]
        return [{"fingers": {}, "ticks": 20}, *self.press([x + width / 2, y + height / 2])]


class Sitting:
    """One process, whose requests are logged so that a failure can be played again."""

    def __init__(self, words: list[str], log: TextIO) -> None:
        # Graphics drivers leak by design.
        environment = os.environ | {"ASAN_OPTIONS": "detect_leaks=0", "ALSOFT_DRIVERS": "null"}
        self.log = log
        self.process = subprocess.Popen(
            ["unshare", "--map-root-user", "--net", *words],
            stdin=subprocess.PIPE,
            stdout=subprocess.PIPE,
            encoding="utf-8",
            env=environment,
        )

    def send(self, request: Json) -> Json:
        assert self.process.stdin and self.process.stdout
        for stream in (self.log, self.process.stdin):
            print(json.dumps(request), file=stream, flush=True)
        if not select.select([self.process.stdout], [], [], LONGEST_ANSWER_SECONDS)[0]:
            raise Failure(f"it gave no answer in {LONGEST_ANSWER_SECONDS} s")
        line = self.process.stdout.readline()
        if not line:
            raise Failure(f"it ended with status {self.process.wait()}")
        answer: Json = json.loads(line)
        return answer

    def ask(self, request: Json) -> Json:
        answer = self.send(request)
        if "error" in answer:
            raise Failure(answer["error"])
        return answer

    def is_in_another_game(self, game: Game) -> bool:
        return "has nothing at" in self.send({"state": game.landmark}).get("error", "")

    def end(self) -> int:
        self.process.communicate()
        return self.process.returncode


def play(sitting: Sitting, hands: Hands, game: Game, plan: Plan, picture: Path, ticks: Counter[str], goal: int) -> None:
    """Plays until `ticks`, which counts them by screen, holds `goal` of them inside the game."""
    seen = sitting.ask({"ui": True, "seed": hands.dice.randrange(1_000_000)})
    in_menus = 0
    while game_ticks(ticks) < goal:
        screen = seen["screen"]
        in_menus = in_menus + 1 if screen in SHARED_SCREENS else 0
        if in_menus > MOST_REQUESTS_IN_MENUS:
            raise Failure(f"no way led back into the game from {screen}")
        if screen not in SHARED_SCREENS and hands.chance(0.002):
            # Not counted, but it leads to new places.
            sitting.ask({"bot": "expert", "ticks": TICKS_PER_MINUTE})
        before = ticks.total()
        new_screen = screen not in ticks
        for request in hands.leave_title(seen, game) if screen == "title" else hands.act(seen):
            left = seen["screen"]
            seen = sitting.ask(request | {"ui": True})
            if seen["screen"] not in {left, *SHARED_SCREENS} and sitting.is_in_another_game(game):
                seen = sitting.ask({"close": True, "ui": True})
                break
            # A request that opens a menu holds the game for most of its ticks.
            ticks[seen["screen"] if screen not in SHARED_SCREENS else screen] += request.get("ticks", 1)
        if new_screen or before // plan.picture_ticks != ticks.total() // plan.picture_ticks:
            sitting.ask({"shot": str(picture)})


def game_ticks(ticks: Counter[str]) -> int:
    return sum(count for screen, count in ticks.items() if screen not in SHARED_SCREENS)


def try_game(program: Path, name: str, plan: Plan, minutes: int, seed: int, folder: Path) -> Counter[str]:
    """Sittings share a data folder. Every other one starts from the title screen."""
    game = GAMES[name]
    dice = random.Random(f"{name} {seed}")
    ticks: Counter[str] = Counter()
    for number, start in enumerate(range(0, minutes, plan.sitting_minutes)):
        display = DISPLAYS[(number + number // len(DISPLAYS)) % len(DISPLAYS)]
        words = [str(program), "drive", "--data-dir", str(folder / name), "--size", f"{display.width}x{display.height}"]
        words += ["--touch"] * display.touch
        if plan.odd_look:
            mod = folder / f"look-{number}"
            try:
                odd_look.write_mod(program, name, dice, mod)
            except RuntimeError as failure:
                raise Failure(str(failure)) from failure
            words += ["--mod", str(mod)]
        if number % 2 == 1:
            words += [name, "--seed", str(seed + number)]
            for setting in game.shortcuts[number // 2 % len(game.shortcuts)]:
                words += ["--set", setting]
        requests = folder / f"{name}-{number}.jsonl"
        with requests.open("w", encoding="utf-8") as log:
            sitting = Sitting(words, log)
            try:
                goal = min(start + plan.sitting_minutes, minutes) * TICKS_PER_MINUTE
                play(sitting, Hands(dice, display), game, plan, folder / "picture.png", ticks, goal)
            except (Failure, BrokenPipeError) as failure:
                sitting.process.kill()
                raise Failure(f"{' '.join(words)} < {requests}: {failure}") from failure
            if status := sitting.end():
                raise Failure(f"{' '.join(words)} < {requests}: it ended with status {status}")
    return ticks


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("program", type=Path, help="duskwheel, best built with the sanitizers")
    parser.add_argument("--game", action="append", choices=GAMES, help="may be repeated (default: all)")
    parser.add_argument("--minutes", type=int, default=60, help="of game time in each (default: 60)")
    parser.add_argument("--seed", type=int, default=1)
    parser.add_argument("--odd-looks", action="store_true", help="each minute under a new mod with an odd look")
    options = parser.parse_args()
    program = options.program.resolve()
    plan = WITH_ODD_LOOKS if options.odd_looks else AS_SHIPPED
    for name in options.game or GAMES:
        with tempfile.TemporaryDirectory(prefix="duskwheel-") as temporary:
            try:
                ticks = try_game(program, name, plan, options.minutes, options.seed, Path(temporary))
            except Failure as failure:
                kept = Path(temporary).rename(temporary + "-failed")
                sys.exit(f"FAILED: {str(failure).replace(temporary, str(kept))}")
        in_game = game_ticks(ticks)
        print(
            f"{name}: {in_game / TICKS_PER_MINUTE:.0f} minutes in the game and "
            f"{(ticks.total() - in_game) / TICKS_PER_MINUTE:.0f} in shared menus, on {len(ticks)} screens:",
            *sorted(ticks),
            flush=True,
        )
    return 0


if __name__ == "__main__":
    sys.exit(main())
