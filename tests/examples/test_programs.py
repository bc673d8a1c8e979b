"""Every example runs, as does the command that builds them."""

import os
import re

from support import ROOT, ExampleTest

RUN = ROOT / "examples-c/run"


class Programs(ExampleTest):
    def test_first(self):
        result = self.start("first")
        self.assert_ends(result, "6 moves")
        self.assertEqual(result.stdout, "(1, 2)\n(0, 0)\n(2, 1)\n(0, 2)\n(1, 0)\n(2, 2)\n6 moves\n")

    def test_the_readme_shows_first(self):
        blocks = re.findall(r"^```c\n(.*?)^```$", (ROOT / "README.md").read_text("utf-8"), re.DOTALL | re.MULTILINE)
        self.assertEqual(blocks[:1], [(ROOT / "examples-c/first.c").read_text("utf-8")])

    def test_dlopen(self):
        self.assert_ends(self.start("dlopen", os.environ["KNIGHT_LIBRARY"]), "6 moves")
        self.assert_refused(self.start("dlopen", "./absent.so"), "absent.so")

    def test_tactics(self):
        result = self.start("tactics")
        self.assert_ends(result, "reaches 9 cells within 2 moves")
        self.assertIn("takes enemy 2 in 3 moves, starting with (6, 3)\n", result.stdout)

    def test_game_loop(self):
        result = self.start("game_loop")
        self.assert_ends(result, "the knight reaches the shrine")
        before, after = re.findall(r"play: (\d+) bytes", result.stdout)
        self.assertEqual(before, after)
        frames = re.search(r"turn 86, frame (\d+): the knight is on \(88, 120\)", result.stdout)
        self.assertGreater(int(frames[1]), 86, "no search was spread over frames")

    def test_run_is_quiet_and_keeps_the_callers_folder(self):
        result = self.start(RUN, self.write(".#.\n..#\n...", "my map.txt"), 2, 0, 2, 2, "--svg", "my picture.svg")
        self.assert_ends(result, "no route", 1)
        self.assertTrue(result.stdout.startswith("my map.txt: "), result.stdout)
        self.assertTrue((self.folder / "my picture.svg").exists())

    def test_run_leaves_standard_input_for_the_map(self):
        self.assert_ends(self.start(RUN, "/dev/stdin", 0, 0, 1, 2, input="[[0,0,0],[0,0,0]]"), "1 move")

    def test_run_shows_why_a_build_failed(self):
        self.write("#!/bin/sh\necho the build tool broke\nexit 1\n", "cmake")
        (self.folder / "cmake").chmod(0o755)
        result = self.start(RUN, env={**os.environ, "PATH": f"{self.folder}:{os.environ['PATH']}"})
        self.assert_refused(result, "the build tool broke", "the build failed")
