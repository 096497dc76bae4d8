"""Runs a copy of ./play on a pretend system, whose package manager and build tools only keep a log."""

import os
import shutil
import subprocess
import tempfile
import unittest
from pathlib import Path

ROOT = Path(__file__).resolve().parents[2]
REAL = ["bash", "dirname", "env", "find", "grep", "mkdir", "mv", "nproc", "readlink", "rm", "sed"]


class SettingUp(unittest.TestCase):
    def setUp(self):
        self.folder = Path(self.enterContext(tempfile.TemporaryDirectory(prefix="dusk wheel ")))
        for name in ("play", "tools/common.sh", "tools/package"):
            (self.folder / name).parent.mkdir(exist_ok=True)
            shutil.copy(ROOT / name, self.folder / name)
        (self.folder / "bin").mkdir()
        for name in REAL:
            (self.folder / "bin" / name).symlink_to(shutil.which(name))
        for name in ("apt-get", "cmake", "ninja", "g++"):
            self.pretend(f"bin/{name}", f'echo "{name} $*" >> "$HOME/log"; echo chatter')
        self.pretend("bin/sudo", '"$@"')
        self.pretend("bin/dpkg-query", "echo installed")
        self.pretend("build/release/duskwheel", 'printf "[%s]" "$@"; exit 7')

    def pretend(self, name, script):
        file = self.folder / name
        file.parent.mkdir(parents=True, exist_ok=True)
        file.write_text(f"#!{shutil.which('bash')}\n{script}\n")
        file.chmod(0o755)

    def play(self, *words):
        environment = {"PATH": os.fspath(self.folder / "bin"), "HOME": os.fspath(self.folder)}
        return subprocess.run([self.folder / "play", *words], env=environment, capture_output=True, text=True, check=False)

    def log(self):
        return (self.folder / "log").read_text()

    def test_arguments_output_and_status_are_the_programs_own(self):
        result = self.play("sim", "two words")
        self.assertEqual((result.returncode, result.stdout), (7, "[sim][two words]"))
        self.assertNotIn("apt-get", self.log())
        self.assertRegex(self.log(), r"ninja .* duskwheel\n")

    def test_installs_only_what_is_missing_and_says_so(self):
        self.pretend("bin/dpkg-query", '[[ $* == *libsdl2-dev ]] || echo installed')
        self.assertIn("Installing: libsdl2-dev\n", self.play().stderr)
        self.assertRegex(self.log(), r"apt-get install .*--no-remove \S+ libsdl2-dev\n")

    def test_packing_installs_its_tools_and_prints_only_the_new_packages(self):
        self.pretend("bin/dpkg-query", '[[ $* == *dpkg-dev ]] || echo installed')
        self.pretend("bin/cpack", 'echo chatter; mkdir -p "${*: -1}"; : > "${*: -1}/duskwheel_2.deb"')
        self.pretend("build/packages/duskwheel_1.deb", "")
        result = self.play("--package")
        self.assertIn("Installing: dpkg-dev\n", result.stderr)
        self.assertEqual((result.returncode, result.stdout), (0, f"{self.folder}/build/packages/duskwheel_2.deb\n"))

    def test_explains_the_boost_conflict(self):
        self.pretend("bin/g++", "exit 1")
        self.pretend("bin/apt-get", '[[ $1 == update ]]')
        self.pretend("bin/dpkg-query", "[[ $* == *'libboost1.*'* ]] && echo installed libboost1.74-dev || echo installed")
        result = self.play()
        self.assertEqual(result.returncode, 1)
        self.assertIn("beside those of libboost1.74-dev", result.stderr)

    def test_without_apt_names_what_is_missing(self):
        (self.folder / "bin" / "apt-get").unlink()
        (self.folder / "bin" / "ninja").unlink()
        result = self.play()
        self.assertEqual(result.returncode, 1)
        self.assertIn("ninja (on Debian, ninja-build)", result.stderr)
        self.assertNotIn("cmake", result.stderr)


if __name__ == "__main__":
    unittest.main()
