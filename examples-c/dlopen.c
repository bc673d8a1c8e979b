// Loads the library at run time, as an engine loads a plug-in. Usage: dlopen PATH/TO/libknight.so
#include <dlfcn.h>
#include <knight.h> // for its constants; nothing is linked
#include <stdio.h>
#include <string.h>

typedef struct Knight {
    uint32_t (*version)(void);
    int32_t (*shortest_path)(const uint8_t *, int32_t, int32_t, int32_t, int32_t, int32_t, int32_t);
    const char *(*status_message)(int32_t);
} Knight;

// ISO C has no cast from dlsym's result to a function pointer, so the address is copied.
static int load(void *library, const char *name, void *function) {
    void *address = dlsym(library, name);
    memcpy(function, &address, sizeof address);
    return address != NULL;
}

static int solve(void *library) {
    Knight knight;
    if (!load(library, "knight_version", &knight.version) ||
        !load(library, "knight_shortest_path", &knight.shortest_path) ||
        !load(library, "knight_status_message", &knight.status_message)) {
        fprintf(stderr, "error: %s\n", dlerror());
        return 2;
    }
    // A later version with the same major number has all that the header promises.
    uint32_t version = knight.version();
    if (version >> 16 != KNIGHT_VERSION >> 16 || version < KNIGHT_VERSION) {
        fprintf(stderr, "error: version %u.%u does not fit this program\n", version >> 16, version >> 8 & 0xFF);
        return 2;
    }

    const uint8_t chessboard[8 * 8] = {0};
    int32_t moves = knight.shortest_path(chessboard, 8, 8, 0, 0, 7, 7);
    if (moves < 0) {
        puts(knight.status_message(moves));
        return 1;
    }
    printf("%d moves\n", moves);
    return 0;
}

int main(int argc, char **argv) {
    if (argc != 2) {
        fputs("Usage: dlopen PATH/TO/libknight.so\n", stderr);
        return 2;
    }
    void *library = dlopen(argv[1], RTLD_NOW | RTLD_LOCAL);
    if (!library) {
        fprintf(stderr, "error: %s\n", dlerror());
        return 2;
    }
    int outcome = solve(library);
    dlclose(library);
    return outcome;
}
