"""Makes a mod that gives a game's look the oddest values that `duskwheel check` lets through."""

import json
import random
import subprocess
import tomllib
from collections.abc import Iterator
from pathlib import Path
from typing import Any

CONTENT = Path(__file__).resolve().parent.parent / "content"
SHARE_CHANGED = 0.25

Table = dict[str, Any]
Place = tuple[str | int, ...]  # the keys and indices that lead to a value


def shipped_look(game: str) -> Table:
    look: Table = {}
    for file in sorted((CONTENT / game / "look").rglob("*.toml")):
        for key, value in tomllib.loads(file.read_text(encoding="utf-8")).items():
            look[key] = look.get(key, {}) | value
    return look


def odd_values(value: Any) -> list[Any]:
    match value:
        case bool():
            return [not value]
        case int():
            return [0, 1, -1, 1_000_000_000]
        case float():
            return [0.0, 1e-9, -1.0, 1e9]
        case str():
            return [""]
        case list():
            return [[], value[:1], value * 3]
    return []


def choose_changes(value: Any, dice: random.Random, place: Place = ()) -> Iterator[tuple[Place, Any]]:
    if odd_values(value) and dice.random() < SHARE_CHANGED:
        yield place, dice.choice(odd_values(value))
    elif isinstance(value, dict | list):
        for key, inner in value.items() if isinstance(value, dict) else enumerate(value):
            yield from choose_changes(inner, dice, (*place, key))


def changed(value: Any, changes: dict[Place, Any], place: Place = ()) -> Any:
    if place in changes:
        return changes[place]
    if isinstance(value, dict):
        return {key: changed(inner, changes, (*place, key)) for key, inner in value.items()}
    if isinstance(value, list):
        return [changed(inner, changes, (*place, index)) for index, inner in enumerate(value)]
    return value


def inline(value: Any) -> str:
    if isinstance(value, dict):
        return "{" + ", ".join(f"{json.dumps(key)} = {inline(inner)}" for key, inner in value.items()) + "}"
    if isinstance(value, list):
        return "[" + ", ".join(map(inline, value)) + "]"
    return json.dumps(value, ensure_ascii=False)


def is_list_of_tables(value: Any) -> bool:
    return isinstance(value, list) and len(value) > 0 and all(isinstance(each, dict) for each in value)


def toml_lines(table: Table, place: Place = ()) -> Iterator[tuple[str, Place]]:
    """One value to a line, so that a mistake's line says which it is."""
    for key, value in table.items():
        if not isinstance(value, dict) and not is_list_of_tables(value):
            yield f"{json.dumps(key)} = {inline(value)}", (*place, key)
    for key, value in table.items():
        name = ".".join(json.dumps(part) for part in (*place, key) if isinstance(part, str))
        if isinstance(value, dict):
            yield f"[{name}]", (*place, key)
            yield from toml_lines(value, (*place, key))
        elif is_list_of_tables(value):
            for index, each in enumerate(value):
                yield f"[[{name}]]", (*place, key, index)
                yield from toml_lines(each, (*place, key, index))


def to_blame(changes: dict[Place, Any], mistake: Place) -> set[Place]:
    """The changes that lie nearest to a mistake."""
    for depth in range(len(mistake), -1, -1):
        if near := {place for place in changes if place[:depth] == mistake[:depth]}:
            return near
    raise RuntimeError("the look is refused as it is")


def write_mod(program: Path, game: str, dice: random.Random, folder: Path) -> None:
    look = shipped_look(game)
    changes = dict(choose_changes(look, dice))
    file = folder / game / "look.toml"
    file.parent.mkdir(parents=True)
    while True:
        lines = list(toml_lines(changed(look, changes)))
        file.write_text("".join(text + "\n" for text, _ in lines), encoding="utf-8")
        verdict = subprocess.run([program, "check", folder, "--json"], stdout=subprocess.PIPE, check=False)
        if not verdict.stdout:
            raise RuntimeError(f"`check {folder}` ended with status {verdict.returncode}")
        errors = json.loads(verdict.stdout)["errors"]
        mistakes = [lines[error["line"] - 1][1] if error["line"] else () for error in errors]
        if not mistakes:
            return
        for place in set().union(*(to_blame(changes, mistake) for mistake in mistakes)):
            del changes[place]
