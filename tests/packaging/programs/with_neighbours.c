// Holds three copies of Rust's runtime: knight's, a sealed neighbour's and an unsealed neighbour's.
#include <knight.h>
#include <stdio.h>

int knight_sealed_neighbour(void);
int unsealed_neighbour(void);

int main(void) {
    const uint8_t grid[9] = {0, 1};
    printf("%d moves, %d panics caught\n", knight_shortest_path(grid, 3, 3, 2, 0, 2, 2),
           knight_sealed_neighbour() + unsealed_neighbour());
    return 0;
}
