#include <knight.h>
#include <stdio.h>

int main(void) {
    const uint8_t grid[9] = {0, 1};
    const uint32_t version = knight_version();
    printf("%d moves, version %u.%u.%u\n", knight_shortest_path(grid, 3, 3, 2, 0, 2, 2), version >> 16,
           version >> 8 & 255, version & 255);
    return 0;
}
