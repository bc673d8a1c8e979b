// A board holds what was loaded, set or copied, and nothing else.
#include "support/check.h"
#include "support/heap.h"
#include "support/scene.h"

#include <stdlib.h>
#include <string.h>

static void check_cells(const KnightBoard *board, const Scene *scene, const uint8_t blocks[256]) {
    CHECK_EQUAL(knight_board_rows(board), scene->rows);
    CHECK_EQUAL(knight_board_cols(board), scene->cols);
    for (int32_t cell = 0; cell < (int32_t)scene->cells; cell++) {
        CHECK_EQUAL(knight_board_get(board, cell / scene->cols, cell % scene->cols), blocks[scene->tiles[cell]] != 0);
    }
}

static void check_scene(const Scene *scene) {
    uint8_t none[256] = {0}, not_zero[256], even[256];
    for (int tile = 0; tile < 256; tile++) {
        not_zero[tile] = (uint8_t)tile;
        even[tile] = tile % 2 ? 0 : (uint8_t)(tile + 1);
    }
    Heap heap = {0};
    KnightAllocator allocator = heap_allocator(&heap);
    KnightBoard *board = NULL, *copy = scene_board(scene, NULL);
    CHECK_OK(knight_board_new(scene->rows, scene->cols, &allocator, &board));
    long calls = heap.calls;
    check_cells(board, scene, none);
    check_cells(copy, scene, not_zero);

    size_t cols = (size_t)scene->cols, stride = cols + 5, span = (size_t)(scene->rows - 1) * stride + cols;
    uint8_t *padded = malloc(span);
    CHECK(padded);
    memset(padded, 2, span);
    for (size_t row = 0; row < (size_t)scene->rows; row++) {
        memcpy(padded + row * stride, scene->tiles + row * cols, cols);
    }
    CHECK_OK(knight_board_load(board, padded, stride, even));
    check_cells(board, scene, even);
    CHECK_OK(knight_board_copy(copy, board));
    CHECK_OK(knight_board_copy(copy, copy));
    CHECK_OK(knight_board_load(board, padded, stride, NULL));
    free(padded);
    check_cells(board, scene, not_zero);
    check_cells(copy, scene, even);

    CHECK_OK(knight_board_copy(board, copy));
    for (int32_t cell = 0; cell < (int32_t)scene->cells; cell++) {
        CHECK_OK(knight_board_set(board, cell / scene->cols, cell % scene->cols, scene->tiles[cell] * -256));
    }
    check_cells(board, scene, not_zero);
    if (scene->rows == 1) {
        CHECK_OK(knight_board_load(board, scene->tiles, SIZE_MAX, even));
        check_cells(board, scene, even);
    }
    CHECK_EQUAL(heap.calls, calls);
    knight_board_free(board);
    knight_board_free(copy);
    heap_finish(&heap);
}

int main(void) {
    const KnightCell sizes[] = {{1, 1}, {1, 130}, {130, 1}, {8, 8}, {5, 13}, {32, 32}, {33, 31}, {64, 64}, {65, 129}};
    each_scene(sizes, LENGTH(sizes), check_scene);
    return 0;
}
