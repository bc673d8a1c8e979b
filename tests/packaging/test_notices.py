"""The notices cover the code that is in the libraries."""

import re

import pytest
from support import ROOT, run


@pytest.fixture
def notices(prefix):
    """The licences of each work, by its name as Rust's symbols spell it."""
    text = (prefix / "share/doc/knight/third-party/NOTICES.txt").read_text()
    entries = re.findall(r"^(\S.*): (.*)\n    \S", text, re.M)
    return {name.replace("-", "_"): used.split(", ") for names, used in entries for name in names.split(", ")}


def test_every_dependency_is_named_with_a_licence_that_it_offers(notices):
    options = ["--locked", "--package=knight-ffi", "--edges=normal,no-proc-macro", "--target=all", "--prefix=none"]
    tree = run("cargo", "tree", *options, "--format={p}|{l}", cwd=ROOT)
    crates = {name: offered for name, offered in re.findall(r"^(\S+) .*\|(.*)", tree, re.M) if "knight" not in name}
    assert crates
    for name, offered in crates.items():
        (used,) = notices[name.replace("-", "_")]
        assert used in re.split(" OR |/", offered.removesuffix(" (*)")), name


def test_every_crate_with_code_in_the_archive_is_named(prefix, notices):
    symbols = run("nm", "--demangle", "--defined-only", "--format=just-symbols", prefix / "lib/libknight.a")
    crates = set(re.findall(r"^<?([a-z]\w+)(?:\[\w+\])?::", symbols, re.M))
    assert {"core", "std"} <= crates
    assert crates - {"knight", "knight_core"} <= notices.keys()


def test_every_licence_has_its_text(prefix, notices):
    texts = {path.stem for path in (prefix / "share/doc/knight/third-party").iterdir()} - {"NOTICES"}
    assert texts == {licence for used in notices.values() for licence in used}
