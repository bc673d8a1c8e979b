// Loads the library named by the argument at run time, uses it, and checks that dlclose unloads it.
#include "support/check.h"

#include <dlfcn.h>
#include <knight.h>

#define LOAD(name)                                                                                                     \
    __typeof__(knight_##name) *name = NULL;                                                                            \
    *(void **)&name = dlsym(library, "knight_" #name);                                                                 \
    CHECK(name)

static void use(void *library) {
    LOAD(version);
    LOAD(shortest_path);
    LOAD(board_new);
    LOAD(board_free);
    LOAD(search_new);
    LOAD(search_free);
    LOAD(distance);
    CHECK_EQUAL(version(), KNIGHT_VERSION);
    CHECK_EQUAL(shortest_path((const uint8_t[9]){0, 1}, 3, 3, 2, 0, 2, 2), 6);
    CHECK_EQUAL(shortest_path(NULL, 3, 3, 2, 0, 2, 2), KNIGHT_ERROR_NULL);

    KnightBoard *board = NULL;
    KnightSearch *search = NULL;
    CHECK_OK(board_new(100, 100, NULL, &board));
    CHECK_OK(search_new(NULL, &search));
    CHECK_EQUAL(distance(search, board, 0, 0, 99, 99), 66);
    search_free(search);
    board_free(board);
}

int main(int count, char **arguments) {
    CHECK_EQUAL(count, 2);
    for (int turn = 0; turn < 2; turn++) {
        void *library = dlopen(arguments[1], RTLD_NOW | RTLD_LOCAL);
        describe("%s", library ? "loaded" : dlerror());
        CHECK(library);
        use(library);
        CHECK_OK(dlclose(library));
        // cppcheck-suppress leakReturnValNotUsed ; a library that is still loaded ends the test
        CHECK(!dlopen(arguments[1], RTLD_NOW | RTLD_NOLOAD));
    }
    return 0;
}
