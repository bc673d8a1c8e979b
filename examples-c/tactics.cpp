// The C++ layer: what a tactics game asks when the player picks up a piece.
#include <knight.hpp>

#include <array>
#include <cstdio>
#include <cstdlib>

// Here every failure ends the program, "no route" among them. A game would branch on the result instead.
static int require(knight::Result result) {
    if (!result.ok()) {
        std::fprintf(stderr, "error: %s\n", result.message());
        std::exit(1);
    }
    return result.value();
}

int main() {
    const knight::Cell piece{7, 1};
    const std::array<knight::Cell, 3> enemies{{{0, 0}, {1, 6}, {2, 3}}};

    knight::Board board(8, 8);
    knight::Search search;
    require(board.status());
    require(search.status());
    require(board.set({5, 2}, true));
    for (knight::Cell enemy : enemies)
        require(board.set(enemy, true));

    // Which enemy can it take soonest, and how? Their cells are blocked, so the last move is a capture.
    require(search.set_capture(true));
    std::int32_t nearest = 0;
    require(search.nearest(board, piece, enemies, &nearest));
    std::array<knight::Cell, 8 * 8> cells{};
    const int moves = require(search.route(board, piece, enemies[static_cast<std::size_t>(nearest)], cells));
    std::printf("takes enemy %d in %d moves, starting with (%d, %d)\n", nearest, moves, cells[0].row, cells[0].col);

    // Which cells light up for this turn?
    require(search.set_max_moves(2));
    std::printf("reaches %d cells within 2 moves\n", require(search.reach(board, piece, cells)));
}
