#!/usr/bin/env python3
"""Runs clang-tidy on each file of a clang build, except those that passed with exactly the same content."""

import argparse
import hashlib
import json
import re
import shlex
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

ROOT = Path(__file__).resolve().parent.parent
TIDY = "clang-tidy-22"

Entry = dict[str, str]  # of compile_commands.json


def output_of(words: list[str], folder: str | None = None) -> subprocess.CompletedProcess[str]:
    return subprocess.run(words, cwd=folder, capture_output=True, text=True, check=False)


def fingerprint(entry: Entry, settings: str) -> str | None:
    """A hash of the flags and of every file that the compiler reads, wherever the project is checked out."""
    words = shlex.split(entry["command"])
    flags = words[: words.index("-o")]
    rule = output_of([*flags, "-M", entry["file"]], entry["directory"]).stdout.replace("\\\n", " ")
    digest = hashlib.sha256()
    for text in (settings, *flags, entry["file"]):
        digest.update(text.replace(str(ROOT), "").encode())
    for name in re.findall(r"(?:\\ |\S)+", rule)[1:]:
        content = Path(entry["directory"], name.replace("\\ ", " ")).read_bytes()
        digest.update(content.replace(bytes(ROOT), b""))
    return digest.hexdigest() if rule else None


def hidden_flags(entry: Entry) -> list[str]:
    """What Emscripten's wrapper adds to clang's command line, such as the target and its headers."""
    compiler = shlex.split(entry["command"])[0]
    if Path(compiler).name != "em++":
        return []
    sysroot = Path(compiler).parent / "cache" / "sysroot"
    flags = ["--target=wasm32-unknown-emscripten", f"--sysroot={sysroot}", f"-isystem{sysroot}/include/compat"]
    return [f"--extra-arg={flag}" for flag in flags]


def lint(entry: Entry, arguments: argparse.Namespace, settings: str) -> str:
    """Returns "cached", "passed" or "failed"."""
    key = fingerprint(entry, settings)
    if key and (arguments.cache / key).exists():
        return "cached"
    # Warnings are for the build's own compiler to judge, which is older than the linter.
    options = ["--quiet", f"--config-file={ROOT / '.clang-tidy'}", "--extra-arg=-Wno-error", *hidden_flags(entry)]
    result = output_of([TIDY, *options, "-p", str(arguments.build), entry["file"]])
    if result.returncode != 0:
        print(result.stdout or result.stderr, flush=True)
        return "failed"
    if key:
        (arguments.cache / key).touch()
    return "passed"


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("build", type=Path, help="the folder with compile_commands.json")
    parser.add_argument("--only", default="", help="a pattern that a file's path must hold")
    parser.add_argument("--jobs", type=int, default=1)
    parser.add_argument("--cache", type=Path, default=ROOT / "build" / "tidy")
    arguments = parser.parse_args()

    arguments.cache.mkdir(parents=True, exist_ok=True)
    settings = output_of([TIDY, "--version"]).stdout.split("\n")[0] + (ROOT / ".clang-tidy").read_text()
    entries = json.loads((arguments.build / "compile_commands.json").read_text())
    entries = [entry for entry in entries if re.search(arguments.only, entry["file"])]
    with ThreadPoolExecutor(arguments.jobs) as pool:
        results = list(pool.map(lambda entry: lint(entry, arguments, settings), entries))
    print(", ".join(f"{results.count(word)} {word}" for word in ("passed", "cached", "failed")))
    return 1 if "failed" in results or not results else 0


if __name__ == "__main__":
    sys.exit(main())
