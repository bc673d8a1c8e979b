#include <knight.hpp>

#include <cstdio>

int main() {
    knight::Board board(3, 3);
    board.set({0, 1}, true);
    std::printf("%d moves, version %d.%d.%d\n", knight::Search().distance(board, {2, 0}, {2, 2}).value(),
                KNIGHT_VERSION_MAJOR, KNIGHT_VERSION_MINOR, KNIGHT_VERSION_PATCH);
}
