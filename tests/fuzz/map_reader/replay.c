// Runs the fuzz target on the files named, with any compiler.
#include <stdint.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

int LLVMFuzzerTestOneInput(const uint8_t *bytes, size_t size);

static int replay(const char *path) {
    static uint8_t buffer[1 << 16];
    FILE *file = fopen(path, "rb");
    if (!file)
        return 1;
    size_t size = fread(buffer, 1, sizeof buffer, file);
    fclose(file);
    // A copy of the exact size lets a sanitizer see a read past the end.
    uint8_t *bytes = size > 0 && size < sizeof buffer ? malloc(size) : NULL;
    if (!bytes)
        return 1;
    LLVMFuzzerTestOneInput(memcpy(bytes, buffer, size), size);
    free(bytes);
    return 0;
}

int main(int argc, char **argv) {
    for (int i = 1; i < argc; i++) {
        fprintf(stderr, "%s\n", argv[i]);
        if (replay(argv[i]) != 0) {
            fprintf(stderr, "error: it is missing, empty or too large\n");
            return 1;
        }
    }
    return argc < 2;
}
