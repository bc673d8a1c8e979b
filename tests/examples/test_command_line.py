"""The solver's answers, options and exit statuses."""

import os
import unittest

from support import ExampleTest, open_map


class CommandLine(ExampleTest):
    def test_the_last_line_and_the_status(self):
        self.assert_ends(self.solve("...\n...\n...", 2, 0, 2, 2), "2 moves")
        self.assert_ends(self.solve(".#.\n...\n...", 2, 0, 2, 2), "6 moves")
        self.assert_ends(self.solve(".#.\n..#\n...", 2, 0, 2, 2), "no route", 1)
        self.assert_ends(self.solve("#..\n...", 0, 0, 1, 2), "1 move")
        self.assert_ends(self.solve("#", 0, 0, 0, 0), "0 moves")

    def test_a_blocked_goal_is_named(self):
        result = self.solve("...\n..#", 0, 0, 1, 2)
        self.assert_ends(result, "no route", 1)
        self.assertIn("the goal is blocked", result.stdout)

    def test_the_bundled_map_and_the_kernel(self):
        result = self.start("solve")
        self.assert_ends(result, "20 moves")
        self.assertRegex(result.stdout, r"on the (avx512|avx2|neon|portable) kernel")

    def test_each_piece_has_its_own_leap(self):
        leaps = {"knight": (1, 2), "camel": (1, 3), "zebra": (2, 3), "giraffe": (1, 4), "0,5": (5, 0)}
        for piece, leap in leaps.items():
            with self.subTest(piece):
                self.assert_ends(self.solve(open_map(6, 5), 0, 0, *leap, "--piece", piece), "1 move")

    def test_the_horse_needs_its_leg(self):
        board = ".#..\n" + open_map(3, 4)
        self.assert_ends(self.solve(board, 0, 0, 1, 2, "--piece=horse"), "3 moves")
        self.assert_ends(self.solve(board, 1, 2, 0, 0, "--piece=horse"), "1 move")

    def test_help(self):
        for flag in ("--help", "-h"):
            result = self.start("solve", flag)
            self.assertEqual((result.returncode, result.stderr), (0, ""))
            for word in ("FILE FROM_ROW FROM_COL TO_ROW TO_COL", "--piece", "--svg", "--open"):
                self.assertIn(word, result.stdout)

    def test_bad_arguments(self):
        self.write(open_map(2, 3))
        for line, cause in {
            "map.txt 0 0 1": "must be followed by FROM_ROW",
            "map.txt 0 0 1 2 3": '"3" is one argument too many',
            "map.txt 2 0 0 0": "the start (2, 0) is off the board, which has rows 0 to 1 and columns 0 to 2",
            "map.txt 0 0 0 3": "the goal (0, 3) is off the board",
            "map.txt -1 0 0 0": '"-1" is not a row or column',
            "map.txt 0 1.5 0 0": '"1.5" is not a row or column',
            "map.txt 0 0 1,2 0": '"1,2" is not a row or column',
            "map.txt 0 0 0 4294967296": '"4294967296" is not a row or column',
            "absent.txt 0 0 0 0": "absent.txt: cannot be opened",
            ". 0 0 0 0": "directory",
            "--fast": '"--fast" is not an option',
            "--svg": '"--svg" needs a value',
            "--svg --piece horse": '"--svg" needs a value',
            "--piece=": '"--piece" needs a value',
            "--piece rook": '"rook" is not a piece',
            "--piece 1,2,3": "is not a piece",
            "--piece 0,0": "is not a leaper",
            "--piece 1,32": "is not a leaper",
            "--piece -1,2": "is not a leaper",
            "--open x": "is not a list",
            "--open " + "1," * 64 + "1": "up to 64",
        }.items():
            with self.subTest(line):
                self.assert_refused(self.start("solve", *line.split()), cause)

    def test_a_file_named_like_an_option(self):
        self.assert_ends(self.start("solve", "--", self.write(open_map(2, 3), "-h"), 0, 0, 1, 2), "1 move")

    def test_a_name_cannot_steer_the_terminal(self):
        name = "a\x1b[2J\nb\u00e9"
        self.assert_refused(self.start("solve", name, 0, 0, 0, 0), "a?[2J?b\u00e9")
        self.assertIn("a?[2J?b\u00e9", self.start("solve", self.write(".", name), 0, 0, 0, 0).stdout)

    @unittest.skipUnless(os.path.exists("/dev/full"), "needs /dev/full")
    def test_a_full_disk_is_an_error(self):
        self.assert_refused(self.start("solve", "--svg", "/dev/full"), "cannot be written")
        with open("/dev/full", "w") as full:
            self.assertEqual(self.start("solve", stdout=full).returncode, 2)
