"""Draws a knight's route over a small map, then compares pieces on it."""

import knight

MAP = (
    "..........##..........",
    "..........##..........",
    "...####...##...####...",
    "...####...##...####...",
    "...####...##...####...",
    "...####........####...",
    "...####........####...",
    "...####........####...",
)
START, GOAL = (7, 0), (6, 21)
PIECES: dict[str, knight.Piece] = {
    "knight": knight.KNIGHT,
    "horse": knight.HORSE,
    "camel": knight.Leaper(1, 3),
    "zebra": knight.Leaper(2, 3),
}


def draw(route: list[knight.Cell]) -> None:
    labels = {START: "S"} | {cell: str(move) for move, cell in enumerate(route, start=1)}
    for row, tiles in enumerate(MAP):
        print("".join(labels.get((row, col), tile).rjust(3) for col, tile in enumerate(tiles)))


def main() -> None:
    board = knight.Board.from_grid(MAP, blocking="#")
    draw(knight.Search().route(board, START, GOAL) or [])
    print()
    for name, piece in PIECES.items():
        moves = knight.Search(piece).distance(board, START, GOAL)
        print(f"{name}: {'no route' if moves is None else f'{moves} moves'}")


if __name__ == "__main__":
    main()
