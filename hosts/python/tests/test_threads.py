"""ctypes drops the GIL, so calls really overlap."""

import threading
from concurrent.futures import ThreadPoolExecutor

import numpy as np
import pytest

from knight import Board, Search

SHAPE = (150, 200)
OPEN = np.zeros(SHAPE, bool)
WALLS = np.random.default_rng(2).random(SHAPE) < 0.3


def field(search, board, col=0):
    return search.field_from(board, [(70, col)]).tobytes()


def test_threads_share_one_search():
    board, search = Board.from_grid(WALLS), Search()
    expected = [field(search, board, col) for col in range(200)]
    with ThreadPoolExecutor(4) as pool:
        assert list(pool.map(lambda col: field(search, board, col), range(200))) == expected


def test_a_query_never_sees_half_a_load():
    board = Board.from_grid(WALLS)
    whole = {field(Search(), Board.from_grid(grid)) for grid in (OPEN, WALLS)}
    with ThreadPoolExecutor(3) as pool:
        readers = [pool.submit(lambda: {field(Search(), board) for _ in range(100)}) for _ in range(3)]
        while not all(reader.done() for reader in readers):
            board.load(OPEN)
            board.load(WALLS)
    assert set().union(*(reader.result() for reader in readers)) <= whole


def test_queries_on_one_board_run_side_by_side():
    board = Board(3, 5)
    with ThreadPoolExecutor(1) as pool, board._shared():
        assert pool.submit(Search().distance, board, (0, 0), (1, 2)).result(timeout=60) == 1


@pytest.mark.parametrize("closing", ["board", "search"])
def test_closing_waits_for_a_running_query(closing):
    def query_until_closed(search, board, running):
        while True:
            answer = field(search, board)
            running.set()
            assert answer == expected

    expected = field(Search(), Board.from_grid(WALLS))
    with ThreadPoolExecutor(1) as pool:
        for _ in range(30):
            handles = {"search": Search(), "board": Board.from_grid(WALLS)}
            running = threading.Event()
            worker = pool.submit(query_until_closed, **handles, running=running)
            assert running.wait(timeout=60)
            handles[closing].close()
            Board(*SHAPE)  # Likely to overwrite the freed memory.
            with pytest.raises(ValueError, match="is closed"):
                worker.result()
