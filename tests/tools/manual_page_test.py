"""Holds the manual page and the shells' completions to the --help of the program that is named first."""

import re
import shutil
import subprocess
import sys
import unittest
from pathlib import Path

ROOT = Path(__file__).resolve().parents[2]
PROGRAM = Path(sys.argv.pop(1)).resolve()
GAMES = {package.parent.name for package in ROOT.glob("src/games/*/package.hpp")}


def output_of(*words):
    return subprocess.run(words, stdout=subprocess.PIPE, text=True, check=True).stdout


def options_in(text):
    return set(re.findall(r"(?<![\w-])--?[a-z][a-z-]*", text))


def listed_options(text):
    return options_in(" ".join(re.findall(r"^ +(-\S+(?: +--\S+)?)", text, re.M)))


HELP = output_of(PROGRAM, "--help")
COMMANDS = re.findall(r"^  (\S+)", re.split("Subcommands:", HELP, flags=re.I)[1], re.M)
HELPS = {command: output_of(PROGRAM, command, "--help") for command in COMMANDS}
LEVELS = set(re.split(", | or ", re.search(r"--bot .*: (.*)", HELPS["sim"])[1]))


class ManualPage(unittest.TestCase):
    def setUp(self):
        page = (ROOT / "packaging/duskwheel.6.in").read_text().replace("\\-", "-")
        self.sections = {part.split()[0]: part for part in re.split(r"^\.S[HS] ", page, flags=re.M)}

    def described(self, section):
        return options_in(" ".join(re.findall(r"^\.TP\n(.*)", self.sections[section], re.M)))

    def test_has_each_command_and_no_other(self):
        self.assertEqual({name for name in self.sections if name.islower()}, set(COMMANDS))

    def test_has_each_option_and_no_other(self):
        common = self.described("OPTIONS")
        self.assertEqual(common, listed_options(HELP))
        for command, text in HELPS.items():
            with self.subTest(command):
                described = self.described(command) | common - {"--version"}
                if "MATCH" in self.sections[command].splitlines()[0]:
                    described |= self.described("MATCHES")
                self.assertEqual(described, listed_options(text))

    def test_has_each_game_and_level(self):
        self.assertEqual(set(re.findall(r"^\.B (\w+)", self.sections["GAMES"], re.M)), GAMES)
        self.assertLessEqual(LEVELS, set(self.sections["MATCHES"].split()))


class Completion:
    """What must hold in every shell. `offers` takes a line that ends at the cursor."""

    def test_commands(self):
        self.assertEqual(self.offers(""), set(COMMANDS))
        self.assertEqual(self.offers("--mod sim "), set(COMMANDS))

    def test_options(self):
        self.assertEqual(self.offers("-"), listed_options(HELP))
        for command, text in HELPS.items():
            with self.subTest(command):
                self.assertEqual(self.offers(f"{command} -"), listed_options(text))

    def test_games(self):
        for line in ("play ", "drive ", "sim --json ", "--data-dir d shot -o a.png --set class=knight "):
            with self.subTest(line):
                self.assertEqual(self.offers(line), GAMES)
        self.assertFalse(self.offers("play siege ") & GAMES)

    def test_levels(self):
        self.assertEqual(self.offers("sim siege --bot "), LEVELS)
        self.assertEqual(self.offers("drive siege --bot "), LEVELS)

    def test_paths(self):
        self.assertEqual(self.offers("--mod "), self.folders)
        self.assertEqual(self.offers("replay "), self.files)
        self.assertEqual(self.offers("shot siege -o "), self.files)

    def test_nothing_for_a_number(self):
        self.assertEqual(self.offers("sim --seed "), set())


class Bash(Completion, unittest.TestCase):
    folders, files = {"dirnames"}, {"default"}

    def offers(self, line):
        script = """source "$0"; compopt() { echo "$2"; }
            COMP_WORDS=("$@"); COMP_CWORD=$(($# - 1)); _duskwheel "$1"; echo "${COMPREPLY[@]}" """
        words = line.replace("=", " = ").split(" ")
        return set(output_of("bash", "-c", script, ROOT / "packaging/completion/duskwheel.bash", PROGRAM, *words).split())

    def test_a_value_after_an_equals_sign(self):
        self.assertEqual(self.offers("sim --bot=ex"), {"expert"})


@unittest.skipUnless(shutil.which("zsh"), "zsh is not installed")
class Zsh(Completion, unittest.TestCase):
    folders, files = {"files-/"}, {"files"}

    def offers(self, line):
        script = """_describe() { print -l -- ${${(P)2}%%:*} }; _files() { print files$1 }
            words=("$@"); CURRENT=$#; source $0; true"""
        return set(output_of("zsh", "-fc", script, ROOT / "packaging/completion/duskwheel.zsh", PROGRAM, *line.split(" ")).split())


@unittest.skipUnless(shutil.which("fish"), "fish is not installed")
class Fish(Completion, unittest.TestCase):
    folders, files = {"folders"}, {"files"}

    def offers(self, line):
        script = """source $argv[1]; set -p PATH $argv[2]
            function __fish_complete_directories; echo folders; end; function __fish_complete_path; echo files; end
            complete -C "duskwheel $argv[3]" """
        offered = output_of("fish", "--no-config", "-c", script, "--", ROOT / "packaging/completion/duskwheel.fish", PROGRAM.parent, line)
        return {offer.split("\t")[0] for offer in offered.splitlines()}


if __name__ == "__main__":
    unittest.main()
