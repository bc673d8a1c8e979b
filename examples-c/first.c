#include <knight.h>
#include <stdio.h>

int main(void) {
    const uint8_t grid[] = {0, 1, 0,  // 3 rows of 3 cells
                            0, 0, 0,  // zero is open
                            0, 0, 0}; // anything else blocks
    KnightCell route[8];
    int32_t moves = knight_shortest_route(grid, 3, 3, 2, 0, 2, 2, route, 8); // from (2, 0) to (2, 2)
    if (moves < 0) {
        puts(knight_status_message(moves));
        return 1;
    }
    for (int i = 0; i < moves && i < 8; i++)
        printf("(%d, %d)\n", route[i].row, route[i].col);
    printf("%d moves\n", moves); // 6 moves
    return 0;
}
