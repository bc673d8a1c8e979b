"""Every binding declares what include/knight.h does. Godot's extension includes the header, so its compiler checks."""

from pathlib import Path

import pytest
from api import drift
from readers import read_csharp, read_header, read_javascript, read_lua, read_python

ROOT = Path(__file__).parents[2]
HEADER = (ROOT / "include/knight.h").read_text("utf-8")

# What a binding does without. Anything new in the header fails until it is bound or listed here.
UNUSED = {"KnightAllocator", "KNIGHT_VERSION", "KNIGHT_VERSION_MAJOR", "KNIGHT_VERSION_MINOR", "KNIGHT_VERSION_PATCH"}
BOARD_SIZE = {"knight_board_rows", "knight_board_cols"}
ONE_CALL = {"knight_shortest_path", "knight_shortest_route"}
BINDINGS = {
    "python": ("hosts/python/knight.py", read_python, UNUSED | BOARD_SIZE),
    "web": ("hosts/web/knight.js", read_javascript, UNUSED | BOARD_SIZE | ONE_CALL),
    "csharp": ("hosts/csharp/Knight.cs", read_csharp, UNUSED),
    "love": ("hosts/love/knight.lua", read_lua, UNUSED),
}


def faults(host, header_edit=None, binding_edit=None):
    path, read, left_out = BINDINGS[host]
    binding = (ROOT / path).read_text("utf-8")
    return drift(read_header(edited(HEADER, header_edit)), read(edited(binding, binding_edit)), left_out)


def edited(source, edit):
    if edit is None:
        return source
    assert edit[0] in source
    return source.replace(*edit)


@pytest.mark.parametrize("host", BINDINGS)
def test_the_binding_matches_the_header(host):
    assert faults(host) == {}


def test_no_host_is_forgotten():
    assert {run.parent.name for run in ROOT.glob("hosts/*/run")} - {"godot"} == set(BINDINGS)


@pytest.mark.parametrize("host", BINDINGS)
@pytest.mark.parametrize(
    ("name", "old", "new"),
    [
        ("knight_new", "uint32_t knight_version(void);", "uint32_t knight_version(void); void knight_new(void);"),
        ("knight_reach", "knight_reach(", "knight_range("),
        ("knight_version", "uint32_t knight_version(", "int32_t knight_version("),
        ("knight_version", "knight_version(void)", "knight_version(int32_t part)"),
        ("knight_board_free", "void knight_board_free(", "int32_t knight_board_free("),
        ("knight_board_load", "size_t stride", "int32_t stride"),
        ("knight_search_step", "int32_t budget", "int64_t budget"),
        ("knight_nearest", "int32_t *index", "int32_t index"),
        ("KnightCell", "int32_t col;", "int16_t col;"),
        ("KnightMove", "int32_t leg_col;", "int32_t leg_col; int32_t cost;"),
        ("KnightMove", "int32_t leg_row;", "int32_t leg_rank;"),
        ("KNIGHT_PENDING", "KNIGHT_PENDING -3", "KNIGHT_PENDING -4"),
        ("KNIGHT_NO_LIMIT", "KNIGHT_NO_LIMIT -1", "KNIGHT_NO_LIMIT 0"),
        ("KNIGHT_ERROR_NEW", "#define KNIGHT_OK", "#define KNIGHT_ERROR_NEW (-18)\n#define KNIGHT_OK"),
    ],
)
def test_a_changed_header_is_caught(host, name, old, new):
    assert name in faults(host, header_edit=(old, new))


@pytest.mark.parametrize(
    ("host", "name", "old", "new"),
    [
        ("python", "knight_board_load", "_BYTES, c_size_t", "_BYTES, c_int32"),
        ("python", "knight_search_set_moves", "POINTER(_KnightMove)", "POINTER(_KnightCell)"),
        ("python", "knight_board_rows", "_lib.knight_board_get", "_lib.knight_board_rows"),
        ("python", "KnightCell", '("row", c_int32), ("col", c_int32))', '("col", c_int32), ("row", c_int32))'),
        ("web", "knight_board_new", "rows: Int32, cols: Int32", "cols: Int32, rows: Int32"),
        ("web", "KNIGHT_ERROR_STATE", "ERROR_STATE: -16", "ERROR_STATE: -6"),
        ("csharp", "knight_board_new", "out IntPtr board", "IntPtr board, int flags"),
        ("csharp", "knight_field_to", "UIntPtr length", "int length"),
        ("csharp", "KnightCell", "LayoutKind.Sequential", "LayoutKind.Auto"),
        ("love", "knight_board_copy", "KnightBoard *to", "KnightSearch *to"),
        ("love", "KnightCell", "int32_t row, col;", "int32_t col, row;"),
    ],
)
def test_a_changed_binding_is_caught(host, name, old, new):
    assert name in faults(host, binding_edit=(old, new))
