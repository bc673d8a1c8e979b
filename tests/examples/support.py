"""What the tests of the examples share. CMake says where the programs were built."""

import os
import subprocess
import tempfile
import unittest
from pathlib import Path

ROOT = Path(__file__).resolve().parents[2]
PROGRAMS = Path(os.environ["KNIGHT_EXAMPLES"]).resolve()


def open_map(rows, cols):
    return ("." * cols + "\n") * rows


def drawn_board(output):
    """The labels of the cells that the solver drew, row by row."""
    lines = output.split("\n\n")[1].splitlines()
    return [line.split()[1:] for line in lines[1:]]


class ExampleTest(unittest.TestCase):
    """Runs programs in an empty folder of the test's own."""

    def setUp(self):
        folder = tempfile.TemporaryDirectory()
        self.addCleanup(folder.cleanup)
        self.folder = Path(folder.name)

    def write(self, content, name="map.txt"):
        (self.folder / name).write_bytes(content.encode() if isinstance(content, str) else content)
        return name

    def start(self, program, *arguments, **options):
        options = {"stdout": subprocess.PIPE, "stderr": subprocess.PIPE, "encoding": "utf-8", **options}
        return subprocess.run([PROGRAMS / program, *map(str, arguments)], cwd=self.folder, check=False, **options)

    def solve(self, content, *arguments, **options):
        return self.start("solve", self.write(content), *arguments, **options)

    def assert_ends(self, result, last_line, status=0):
        self.assertEqual((result.stdout.splitlines()[-1:], result.returncode), ([last_line], status), result.stderr)

    def assert_refused(self, result, *phrases):
        self.assertEqual((result.returncode, result.stdout), (2, ""))
        for phrase in ("error: ", *phrases):
            self.assertIn(phrase, result.stderr)
