"""The fewest knight moves between two cells of a board with obstacles: libknight through ctypes.

Cells are (row, col), counted from zero. A grid is a 2-D array or buffer, or a list of rows; zero is open and every
other value blocks. The library is the file named by KNIGHT_LIBRARY, else the one beside this module, else the system's.
"""

from __future__ import annotations

import ctypes
import os
import struct
import sys
import threading
import weakref
from collections.abc import Callable, Collection, Iterable, Iterator, Sequence, Sized
from contextlib import contextmanager
from ctypes import POINTER, c_char_p, c_int, c_int32, c_size_t, c_ssize_t, c_uint8, c_uint32, c_void_p
from enum import IntEnum
from operator import index
from pathlib import Path
from typing import TYPE_CHECKING, Any, Final, Literal, NamedTuple, NoReturn, Protocol, Self, TypeAlias

if TYPE_CHECKING:
    from typing_extensions import Buffer

__all__ = [
    "HORSE",
    "KNIGHT",
    "Board",
    "Cell",
    "KnightError",
    "Leaper",
    "Move",
    "Search",
    "Status",
    "kernel_name",
    "open_distance",
    "shortest_path",
    "shortest_route",
    "version",
]


class Status(IntEnum):
    """The library's codes. A field holds UNREACHABLE, or BEYOND_LIMIT under a limit, where there is no route."""

    OK = 0
    UNREACHABLE = -1
    BEYOND_LIMIT = -2
    PENDING = -3
    ERROR_NULL = -10
    ERROR_SIZE = -11
    ERROR_TOO_LARGE = -12
    ERROR_OFF_BOARD = -13
    ERROR_ARGUMENT = -14
    ERROR_OUT_OF_MEMORY = -15
    ERROR_STATE = -16
    ERROR_INTERNAL = -17


class KnightError(Exception):
    """The library refused a call. `status` is its code."""

    def __init__(self, status: int) -> None:
        super().__init__(status)
        self.status = status

    def __str__(self) -> str:
        return str(_lib.knight_status_message(self.status), "utf-8")


class Cell(NamedTuple):
    row: int
    col: int


class Move(NamedTuple):
    """An offset, and the leg that must be open to take it. A leg of (0, 0) is no leg."""

    row: int
    col: int
    leg_row: int = 0
    leg_col: int = 0


class Leaper(NamedTuple):
    """A piece that jumps by every (±m, ±n) and (±n, ±m)."""

    m: int
    n: int


class _Array(Protocol):
    def __array__(self) -> Any: ...


KNIGHT: Final = Leaper(1, 2)
HORSE: Final = "horse"

Piece: TypeAlias = Leaper | Literal["horse"] | Sequence[Move]
Pair: TypeAlias = tuple[int, int]
Grid: TypeAlias = "Buffer | _Array | Sequence[Sequence[object]]"


def shortest_path(grid: Grid, start: Pair, goal: Pair, *, shape: Pair | None = None) -> int | None:
    """The fewest knight moves, or None when there is no route. A flat buffer needs its `shape`."""
    tiles = _read_grid(grid, shape)
    with _borrow(tiles.cells) as address:
        return _moves(_lib.knight_shortest_path(address, *_pairs(tiles.shape, start, goal)))


def shortest_route(grid: Grid, start: Pair, goal: Pair, *, shape: Pair | None = None) -> list[Cell] | None:
    """The cells that a knight lands on, without the start, or None when there is no route."""
    tiles = _read_grid(grid, shape)
    with _borrow(tiles.cells) as address:
        return _route(_lib.knight_shortest_route, address, *_pairs(tiles.shape, start, goal))[1]


def open_distance(row_offset: int, col_offset: int) -> int:
    """Knight moves across an offset on an endless open board."""
    return int(_lib.knight_open_distance(_int32(row_offset), _int32(col_offset)))


def version() -> tuple[int, int, int]:
    """The loaded library's major, minor and patch."""
    packed = _lib.knight_version()
    return packed >> 16, packed >> 8 & 0xFF, packed & 0xFF


def kernel_name() -> str:
    """The vector instructions in use, such as "avx2"."""
    return str(_lib.knight_kernel_name(), "utf-8")


class _Handle:
    """Owns a native object. ctypes drops the GIL in each call, so a call first takes shared or sole use of it."""

    def __init__(self, pointer: object, free: Callable[[Any], None]) -> None:
        self._pointer = pointer
        self._free = weakref.finalize(self, free, pointer)
        self._free.atexit = False  # A daemon thread may still be inside the library.
        self._turn = threading.Lock()  # A waiting writer holds it, so that new readers cannot starve it.
        self._idle = threading.Condition()
        self._readers = 0

    def close(self) -> None:
        """Frees the memory now, once running calls have ended. Closing twice is allowed."""
        with self._turn, self._idle:
            self._idle.wait_for(lambda: self._readers == 0)
            self._free()

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *exception: object) -> None:
        self.close()

    def __reduce__(self) -> NoReturn:
        raise TypeError(f"a {type(self).__name__} owns native memory, which pickle and copy cannot duplicate")

    def _open_pointer(self) -> object:
        if not self._free.alive:
            raise ValueError(f"the {type(self).__name__} is closed")
        return self._pointer

    @contextmanager
    def _shared(self) -> Iterator[object]:
        with self._turn, self._idle:
            self._readers += 1
        try:
            yield self._open_pointer()
        finally:
            with self._idle:
                self._readers -= 1
                self._idle.notify()

    @contextmanager
    def _sole(self) -> Iterator[object]:
        with self._turn, self._idle:
            self._idle.wait_for(lambda: self._readers == 0)
            yield self._open_pointer()


class Board(_Handle):
    """Obstacles kept between queries, all open at first. `board[row, col]` is True where a cell is blocked."""

    def __init__(self, rows: int, cols: int) -> None:
        self._shape = _int32(rows), _int32(cols)
        pointer = _BoardPointer()
        _check(_lib.knight_board_new(*self._shape, None, pointer))
        super().__init__(pointer, _lib.knight_board_free)

    @classmethod
    def from_grid(cls, grid: Grid, *, shape: Pair | None = None, blocking: Collection[object] | None = None) -> Self:
        """A board of the grid's size, filled as by `load`."""
        tiles = _read_grid(grid, shape, blocking)
        board = cls(*tiles.shape)
        board._load(tiles)
        return board

    @property
    def shape(self) -> Pair:
        return self._shape

    def load(self, grid: Grid, *, blocking: Collection[object] | None = None) -> None:
        """Replaces every cell. With `blocking`, just those tile values block."""
        self._load(_read_grid(grid, self._shape, blocking))

    def copy(self) -> Self:
        twin = type(self)(*self._shape)
        with self._shared() as board:
            _check(_lib.knight_board_copy(twin._pointer, board))
        return twin

    def __getitem__(self, cell: Pair) -> bool:
        with self._shared() as board:
            return bool(_check(_lib.knight_board_get(board, *_pairs(cell))))

    def __setitem__(self, cell: Pair, blocked: bool) -> None:
        with self._sole() as board:
            _check(_lib.knight_board_set(board, *_pairs(cell), bool(blocked)))

    def _load(self, tiles: _Tiles) -> None:
        blocks = tiles.blocks and (c_uint8 * 256)(*tiles.blocks)
        with _borrow(tiles.cells) as address, self._sole() as board:
            _check(_lib.knight_board_load(board, address, self._shape[1], blocks))


class Search(_Handle):
    """A piece, its rules and its scratch memory. Calls on one search take turns, so give each thread its own."""

    def __init__(self, piece: Piece = KNIGHT, *, max_moves: int | None = None, capture: bool = False) -> None:
        pointer = _SearchPointer()
        _check(_lib.knight_search_new(None, pointer))
        super().__init__(pointer, _lib.knight_search_free)
        self.set_piece(piece)
        self.set_max_moves(max_moves)
        self.set_capture(capture)

    def set_piece(self, piece: Piece) -> None:
        if isinstance(piece, Leaper):
            self._call(_lib.knight_search_set_leaper, *_pairs(piece))
        elif not isinstance(piece, str):
            moves = [_KnightMove(*map(_int32, Move(*move))) for move in piece]
            self._call(_lib.knight_search_set_moves, (_KnightMove * len(moves))(*moves), len(moves))
        elif piece == HORSE:
            self._call(_lib.knight_search_set_horse)
        else:
            raise ValueError(f"a piece is a Leaper, HORSE or a list of moves, not {piece!r}")

    def set_max_moves(self, max_moves: int | None) -> None:
        """Routes longer than this count as none. None lifts the limit."""
        # The library reads -1 as no limit, which a count of moves left that ran below zero must not become.
        if max_moves is not None and _int32(max_moves) < 0:
            raise KnightError(Status.ERROR_ARGUMENT)
        self._call(_lib.knight_search_set_max_moves, _NO_LIMIT if max_moves is None else index(max_moves))

    def set_capture(self, capture: bool) -> None:
        """Lets the last move land on a blocked goal."""
        self._call(_lib.knight_search_set_capture, bool(capture))

    def reserve(self, rows: int, cols: int) -> None:
        """Takes now all the native memory that this piece needs on boards up to this size."""
        self._call(_lib.knight_search_reserve, _int32(rows), _int32(cols))

    def distance(self, board: Board, start: Pair, goal: Pair) -> int | None:
        """The fewest moves, or None when there is no route."""
        with self._on(board) as handles:
            return _moves(_lib.knight_distance(*handles, *_pairs(start, goal)))

    def route(self, board: Board, start: Pair, goal: Pair) -> list[Cell] | None:
        """The landing cells, without the start, or None when there is no route."""
        with self._on(board) as handles:
            return _route(_lib.knight_route, *handles, *_pairs(start, goal))[1]

    def nearest(self, board: Board, start: Pair, goals: Iterable[Pair]) -> tuple[int, int] | None:
        """The moves to the nearest goal and that goal's index, or None when none can be reached."""
        cells, which = _cell_array(goals), c_int32()
        with self._on(board) as handles:
            moves = _moves(_lib.knight_nearest(*handles, *_pairs(start), cells, len(cells), which))
        return None if moves is None else (moves, which.value)

    def field_from(self, board: Board, starts: Iterable[Pair]) -> memoryview:
        """Every cell's moves from the nearest start, as `field[row, col]`. `numpy.asarray` wraps it without a copy."""
        return self._field(_lib.knight_field_from, board, starts)

    def field_to(self, board: Board, goals: Iterable[Pair]) -> memoryview:
        """Every cell's moves to the nearest goal, in the same form as `field_from`."""
        return self._field(_lib.knight_field_to, board, goals)

    def reach(self, board: Board, start: Pair) -> dict[Cell, int]:
        """The moves to each cell within the limit, without the start, nearest first."""
        count, capacity = _FIRST_CAPACITY, 0
        with self._on(board) as handles:
            while count > capacity:
                capacity = count
                cells, moves = (_KnightCell * capacity)(), (c_int32 * capacity)()
                count = _check(_lib.knight_reach(*handles, *_pairs(start), cells, moves, capacity))
        return dict(zip(_cell_list(cells, count), moves[:count], strict=True))

    def begin(self, board: Board, start: Pair, goal: Pair) -> None:
        """Starts a search that `step` carries on. Any other call on this search ends it."""
        with self._on(board) as handles:
            _check(_lib.knight_search_begin(*handles, *_pairs(start, goal)))

    def step(self, board: Board, budget: int) -> Literal[Status.PENDING] | list[Cell] | None:
        """Does about `budget` cells' worth of work, and returns Status.PENDING or what `route` would."""
        with self._on(board) as handles:
            result, route = _route(_lib.knight_search_step, *handles, _int32(budget))
        return Status.PENDING if result == Status.PENDING else route

    def _field(self, query: Callable[..., int], board: Board, ends: Iterable[Pair]) -> memoryview:
        cells = _cell_array(ends)
        with self._on(board) as handles:
            field = (c_int32 * (board.shape[0] * board.shape[1]))()
            _check(query(*handles, cells, len(cells), field, len(field)))
        return memoryview(field).cast("B").cast("i", board.shape)

    def _call(self, function: Callable[..., int], *arguments: object) -> None:
        with self._sole() as search:
            _check(function(search, *arguments))

    @contextmanager
    def _on(self, board: Board) -> Iterator[tuple[object, object]]:
        if not isinstance(board, Board):
            raise TypeError(f"expected a Board, not {type(board).__name__}")
        with self._sole() as search, board._shared() as obstacles:
            yield search, obstacles


# Arguments and results


def _int32(value: int) -> int:
    """ctypes would wrap a larger number round without a word."""
    value = index(value)
    if not -(2**31) <= value < 2**31:
        raise OverflowError(f"{value} does not fit in 32 bits")
    return value


def _pairs(*pairs: Pair) -> list[int]:
    return [_int32(value) for row, col in pairs for value in (row, col)]


def _cell_array(cells: Iterable[Pair]) -> ctypes.Array[_KnightCell]:
    items = [_KnightCell(*_pairs(cell)) for cell in cells]
    return (_KnightCell * _int32(len(items)))(*items)


def _cell_list(cells: ctypes.Array[_KnightCell], count: int) -> list[Cell]:
    return [Cell(cell.row, cell.col) for cell in cells[:count]]


def _check(result: int) -> int:
    if result == Status.ERROR_OUT_OF_MEMORY:
        raise MemoryError(str(KnightError(result)))
    if result <= Status.ERROR_NULL:
        raise KnightError(result)
    return result


def _moves(result: int) -> int | None:
    return result if _check(result) >= 0 else None


def _route(query: Callable[..., int], *arguments: object) -> tuple[int, list[Cell] | None]:
    """The query's result and its route. Asks again with more room when the route is longer than the buffer."""
    result, capacity = _FIRST_CAPACITY, 0
    while result > capacity:
        capacity = result
        cells = (_KnightCell * capacity)()
        result = _check(query(*arguments, cells, capacity))
    return result, _cell_list(cells, result) if result >= 0 else None


# Grids


class _Tiles(NamedTuple):
    """A grid as the library reads it: a byte a cell in row order, and which bytes block if not all but zero."""

    cells: Buffer
    shape: Pair
    blocks: bytes | None


def _read_grid(grid: Any, shape: Pair | None, blocking: Collection[object] | None = None) -> _Tiles:
    values = None if blocking is None else frozenset(map(_tile_value, blocking))
    if hasattr(grid, "__array__"):
        grid, values = _narrow_array(grid, values)

    def blocks(tile: Any) -> bool:
        if values is not None:
            return _tile_value(tile) in values
        if isinstance(tile, str | bytes):
            raise TypeError('tiles are text: say which of them block, as in Board.from_grid(rows, blocking="#")')
        return bool(tile)

    if isinstance(grid, list | tuple):
        for number, row in enumerate(grid):
            if not isinstance(row, Sized):
                raise TypeError(f"a grid is a list of rows, but row {number} is {type(row).__name__}")
            if len(row) != len(grid[0]):
                raise ValueError(f"row {number} has {len(row)} cells, but row 0 has {len(grid[0])}")
        shape = _check_shape((len(grid), len(grid[0]) if grid else 0), shape)
        return _Tiles(bytes(blocks(tile) for row in grid for tile in row), shape, None)

    view = memoryview(grid)
    shape = _check_shape(view.shape or (), shape)

    def each_blocks(items: Buffer) -> bytes:
        return bytes(blocks(tile) for (tile,) in struct.iter_unpack(view.format, items))

    cells = view if view.c_contiguous else view.tobytes()
    if view.itemsize > 1:
        return _Tiles(each_blocks(cells), shape, None)
    return _Tiles(cells, shape, None if values is None else each_blocks(bytes(range(256))))


def _tile_value(tile: object) -> object:
    """A character counts as its code, so that "#" names the same tile in text and in bytes."""
    return ord(tile) if isinstance(tile, str | bytes) and len(tile) == 1 else tile


def _narrow_array(grid: _Array, values: frozenset[Any] | None) -> tuple[object, frozenset[Any] | None]:
    """Lets NumPy bring an array down to a byte a cell. Returns it with the tile values that are still to be applied."""
    import numpy  # Only a caller who has NumPy gets here.

    array = numpy.ascontiguousarray(grid)
    if array.itemsize == 1:
        return array, values
    if array.dtype.kind in "iuf":
        return array != 0 if values is None else numpy.isin(array, list(values)), None
    return array.tolist(), values


def _check_shape(found: tuple[int, ...], wanted: Pair | None) -> Pair:
    if wanted is None:
        if len(found) != 2:
            raise ValueError(f"a grid has two dimensions, not {len(found)}; a flat buffer needs shape=(rows, cols)")
        return found[0], found[1]
    rows, cols = _pairs(wanted)
    if found not in ((rows, cols), (rows * cols,)):
        raise ValueError(f"a grid of shape {found} does not fit {rows} rows and {cols} columns")
    return rows, cols


class _PyBuffer(ctypes.Structure):
    """CPython's Py_buffer, whose layout is part of the stable ABI."""

    _fields_ = (
        ("buf", POINTER(c_uint8)),
        ("obj", c_void_p),
        ("len_and_itemsize", c_ssize_t * 2),
        ("readonly_and_ndim", c_int * 2),
        ("format_shape_strides_suboffsets_and_internal", c_void_p * 5),
    )


_get_buffer = ctypes.PYFUNCTYPE(c_int, ctypes.py_object, POINTER(_PyBuffer), c_int)(
    ("PyObject_GetBuffer", ctypes.pythonapi)
)
_release_buffer = ctypes.PYFUNCTYPE(None, POINTER(_PyBuffer))(("PyBuffer_Release", ctypes.pythonapi))


@contextmanager
def _borrow(cells: Buffer) -> Iterator[object]:
    """The address of contiguous bytes, which cannot be resized or freed meanwhile. ctypes refuses read-only ones."""
    buffer = _PyBuffer()
    _get_buffer(cells, buffer, 0)
    try:
        yield buffer.buf
    finally:
        _release_buffer(buffer)


# The C API, as in knight.h

_VERSION_MAJOR: Final = 1
_NO_LIMIT: Final = -1
_FIRST_CAPACITY: Final = 1024


class _KnightCell(ctypes.Structure):
    _fields_ = (("row", c_int32), ("col", c_int32))


class _KnightMove(ctypes.Structure):
    _fields_ = (("row", c_int32), ("col", c_int32), ("leg_row", c_int32), ("leg_col", c_int32))


class _KnightAllocator(ctypes.Structure):
    """Opaque: this module always passes null, for the system's allocator."""


class _KnightBoard(ctypes.Structure):
    """Opaque."""


class _KnightSearch(ctypes.Structure):
    """Opaque."""


_BoardPointer = POINTER(_KnightBoard)
_SearchPointer = POINTER(_KnightSearch)
_BYTES = POINTER(c_uint8)
_INTS = POINTER(c_int32)
_CELLS = POINTER(_KnightCell)
_PAIR = c_int32, c_int32
_QUERY = _SearchPointer, _BoardPointer

# Each function's result, then its parameters.
_FUNCTIONS: Final[dict[str, tuple[Any, ...]]] = {
    "knight_shortest_path": (c_int32, _BYTES, *_PAIR, *_PAIR, *_PAIR),
    "knight_shortest_route": (c_int32, _BYTES, *_PAIR, *_PAIR, *_PAIR, _CELLS, c_int32),
    "knight_open_distance": (c_int32, *_PAIR),
    "knight_status_message": (c_char_p, c_int32),
    "knight_version": (c_uint32,),
    "knight_kernel_name": (c_char_p,),
    "knight_board_new": (c_int32, *_PAIR, POINTER(_KnightAllocator), POINTER(_BoardPointer)),
    "knight_board_free": (None, _BoardPointer),
    "knight_board_load": (c_int32, _BoardPointer, _BYTES, c_size_t, _BYTES),
    "knight_board_set": (c_int32, _BoardPointer, *_PAIR, c_int32),
    "knight_board_get": (c_int32, _BoardPointer, *_PAIR),
    "knight_board_copy": (c_int32, _BoardPointer, _BoardPointer),
    "knight_search_new": (c_int32, POINTER(_KnightAllocator), POINTER(_SearchPointer)),
    "knight_search_free": (None, _SearchPointer),
    "knight_search_reserve": (c_int32, _SearchPointer, *_PAIR),
    "knight_search_set_max_moves": (c_int32, _SearchPointer, c_int32),
    "knight_search_set_capture": (c_int32, _SearchPointer, c_int32),
    "knight_search_set_leaper": (c_int32, _SearchPointer, *_PAIR),
    "knight_search_set_horse": (c_int32, _SearchPointer),
    "knight_search_set_moves": (c_int32, _SearchPointer, POINTER(_KnightMove), c_int32),
    "knight_distance": (c_int32, *_QUERY, *_PAIR, *_PAIR),
    "knight_route": (c_int32, *_QUERY, *_PAIR, *_PAIR, _CELLS, c_int32),
    "knight_nearest": (c_int32, *_QUERY, *_PAIR, _CELLS, c_int32, _INTS),
    "knight_field_from": (c_int32, *_QUERY, _CELLS, c_int32, _INTS, c_size_t),
    "knight_field_to": (c_int32, *_QUERY, _CELLS, c_int32, _INTS, c_size_t),
    "knight_reach": (c_int32, *_QUERY, *_PAIR, _CELLS, _INTS, c_int32),
    "knight_search_begin": (c_int32, *_QUERY, *_PAIR, *_PAIR),
    "knight_search_step": (c_int32, *_QUERY, c_int32, _CELLS, c_int32),
}


def _load_library() -> ctypes.CDLL:
    name = {"win32": "knight.dll", "darwin": "libknight.dylib"}.get(sys.platform, "libknight.so")
    beside = Path(__file__).resolve().with_name(name)
    path = os.environ.get("KNIGHT_LIBRARY") or (str(beside) if beside.exists() else name)
    try:
        library = ctypes.CDLL(path)
        for symbol, (result, *parameters) in _FUNCTIONS.items():
            function = getattr(library, symbol)
            function.restype, function.argtypes = result, parameters
    except (OSError, AttributeError) as error:
        raise ImportError(f"{error}; put {name} beside knight.py, or name it in KNIGHT_LIBRARY") from error
    if library.knight_version() >> 16 != _VERSION_MAJOR:
        raise ImportError(f"{path} is not version {_VERSION_MAJOR} of the library")
    return library


_lib = _load_library()
