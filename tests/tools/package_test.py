"""Packs the build folder that is named first, and tries what comes out."""

import os
import shutil
import stat
import subprocess
import sys
import tempfile
import unittest
from pathlib import Path

ROOT = Path(__file__).resolve().parents[2]
BUILD = Path(sys.argv.pop(1)).resolve()
GAMES = sorted(package.parent.name for package in ROOT.glob("src/games/*/package.hpp"))


def run(*words, **options):
    result = subprocess.run(words, capture_output=True, text=True, check=False, **options)
    if result.returncode != 0:
        raise AssertionError(f"{words} failed:\n{result.stdout}{result.stderr}")
    return result.stdout


def files_in(folder):
    return {path.relative_to(folder).as_posix() for path in folder.rglob("*") if not path.is_dir()}


def temporary_folder():
    # Not TMPDIR, which another user may be unable to enter.
    return tempfile.TemporaryDirectory(prefix="dusk wheel ", dir="/tmp")


class Unpacked:
    """What must hold for either package. `unpack` returns the prefix."""

    @classmethod
    def setUpClass(cls):
        cls.folder = Path(cls.enterClassContext(temporary_folder()))
        cls.folder.chmod(0o755)
        run("cpack", "--config", BUILD / "CPackConfig.cmake", "-G", cls.generator, "-B", cls.folder, umask=0o077)
        (cls.package,) = cls.folder.glob("duskwheel*")
        cls.prefix = cls.unpack().rename(cls.folder / "moved")

    def test_every_game_plays_without_the_checkout(self):
        played = run(ROOT / "tools/play-installed", self.prefix / "bin/duskwheel", ROOT, BUILD)
        self.assertEqual(played.splitlines(), [f"{game} plays." for game in GAMES])

    def test_the_hub_finds_its_rules_and_links_no_display(self):
        hub = self.prefix / "bin/duskwheel-hub"
        self.assertIn('"objection":"tampered"', run(hub, "--verify", input="no replay"))
        self.assertNotRegex(run("readelf", "-d", hub), "SDL|GL|openal")

    def test_the_program_alone_does_not_fall_back_on_the_checkout(self):
        alone = shutil.copytree(self.prefix / "bin", self.folder / "alone/bin")
        with self.assertRaisesRegex(AssertionError, "content is in neither"):
            run(alone / "duskwheel", "sim", GAMES[0], "--ticks", "1", cwd=ROOT)

    def test_holds_everything(self):
        share = self.prefix / "share"
        self.assertEqual(files_in(share / "duskwheel/content"), files_in(ROOT / "content"))
        self.assertEqual(files_in(share / "doc/duskwheel/docs"), files_in(ROOT / "docs"))
        self.assertEqual(files_in(share / "duskwheel/fonts"), {"Quicksand-Bold.ttf", "NotoSans-Bold.ttf", "OFL.txt"})
        expected = {
            "applications/duskwheel.desktop",
            "bash-completion/completions/duskwheel",
            "doc/duskwheel/LICENSE",
            "doc/duskwheel/README.md",
            "doc/duskwheel/examples/duskwheel-hub.service",
            "doc/duskwheel/examples/nginx.conf",
            "fish/vendor_completions.d/duskwheel.fish",
            "icons/hicolor/512x512/apps/duskwheel.png",
            "icons/hicolor/scalable/apps/duskwheel.svg",
        }
        self.assertEqual((expected | self.own_files) - files_in(share), set())

    def test_the_program_is_stripped_and_has_no_search_path(self):
        self.assertNotRegex(run("readelf", "-Sd", self.prefix / "bin/duskwheel"), r"\.symtab|RPATH|RUNPATH")

    def test_everyone_may_read_and_nothing_names_this_machine(self):
        for path in self.prefix.rglob("*"):
            self.assertFalse(path.is_symlink(), path)
            expected = 0o755 if path.is_dir() or path.parent == self.prefix / "bin" else 0o644
            self.assertEqual(stat.S_IMODE(path.stat().st_mode), expected, path)
            if path.is_file():
                for folder in (ROOT / "src", ROOT / "content", BUILD):
                    self.assertFalse(os.fsencode(folder) in path.read_bytes(), f"{path} names {folder}")


class Archive(Unpacked, unittest.TestCase):
    generator = "TGZ"
    own_files = {"man/man6/duskwheel.6", "zsh/site-functions/_duskwheel"}

    @classmethod
    def unpack(cls):
        run("tar", "-xpf", cls.package, "-C", cls.folder)
        return cls.folder / cls.package.name.removesuffix(".tar.gz")

    @unittest.skipUnless(shutil.which("desktop-file-validate"), "desktop-file-utils is not installed")
    def test_the_desktop_entry_is_valid(self):
        self.assertEqual(run("desktop-file-validate", self.prefix / "share/applications/duskwheel.desktop"), "")


@unittest.skipUnless(shutil.which("dpkg-shlibdeps"), "dpkg-dev is not installed")
class Debian(Unpacked, unittest.TestCase):
    generator = "DEB"
    own_files = {"man/man6/duskwheel.6.gz", "zsh/vendor-completions/_duskwheel", "doc/duskwheel/copyright"}

    @classmethod
    def unpack(cls):
        run("dpkg", "-x", cls.package, cls.folder / "root")
        return cls.folder / "root/usr"

    def field(self, name):
        return run("dpkg-deb", "--field", self.package, name).strip()

    def test_is_a_game_of_the_programs_version(self):
        self.assertEqual(self.field("Section"), "games")
        self.assertEqual(run(self.prefix / "bin/duskwheel", "--version"), f"duskwheel {self.field('Version')}\n")

    def test_holds_nothing_outside_the_prefix(self):
        self.assertEqual(list((self.folder / "root").iterdir()), [])

    def test_depends_on_what_is_linked_and_what_is_loaded(self):
        names = {entry.split()[0] for entry in self.field("Depends").split(",")}
        self.assertLessEqual({"libsdl2-2.0-0", "libopenal1", "libgles2", "libegl1", "libgl1", "libgl1-mesa-dri"}, names)


class WebSite(unittest.TestCase):
    def setUp(self):
        self.folder = Path(self.enterContext(temporary_folder()))
        self.site = self.folder / "site"
        self.installed = self.folder / "prefix/share/duskwheel/web"

    def install(self):
        run("cmake", f"-DCMAKE_INSTALL_PREFIX={self.folder / 'prefix'}", f"-DDUSKWHEEL_WEB_SITE={self.site}",
            "-P", BUILD / "cmake_install.cmake")

    def test_is_left_out_until_it_is_made(self):
        self.install()
        self.assertFalse(self.installed.exists())

    def test_is_installed_whole_with_copies_for_links(self):
        self.site.mkdir()
        (self.site / "index.html").write_text("<!doctype html>")
        (self.site / "icons").symlink_to(ROOT / "web/icons")
        (self.site / "favicon.svg").symlink_to(ROOT / "web/icons/icon.svg")
        self.install()
        icons = {f"icons/{name}" for name in files_in(ROOT / "web/icons")}
        self.assertEqual(files_in(self.installed), {"index.html", "favicon.svg"} | icons)
        self.assertEqual([path for path in self.installed.rglob("*") if path.is_symlink()], [])


if __name__ == "__main__":
    unittest.main()
