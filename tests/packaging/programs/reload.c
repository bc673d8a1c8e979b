// Usage: reload PLUGIN. Loads, uses and unloads it a thousand times, as an editor's hot reload does.
#include <dlfcn.h>
#include <malloc.h>
#include <pthread.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

// The loader's tables and malloc's caches fill during the first rounds.
enum { WARM_UP = 50, ROUNDS = 1000 };

typedef struct Usage {
    size_t heap, mapped;
    int next_file;
    pthread_key_t next_key;
} Usage;

static void require(int holds, const char *complaint) {
    if (!holds) {
        fprintf(stderr, "%s\n", complaint);
        exit(1);
    }
}

static size_t mapped_bytes(void) {
    FILE *maps = fopen("/proc/self/maps", "r");
    if (!maps) {
        perror("/proc/self/maps");
        exit(1);
    }
    size_t total = 0, from, to;
    char line[8192];
    while (fgets(line, sizeof line, maps)) {
        require(!strstr(line, "/libknight.so") && !strstr(line, "/plugin.so"), "still loaded after dlclose");
        // The heap is counted by the bytes in use instead.
        if (!strstr(line, "[heap]") && sscanf(line, "%zx-%zx", &from, &to) == 2) {
            total += to - from;
        }
    }
    fclose(maps);
    return total;
}

static Usage reload(const char *path, int rounds) {
    Usage usage = {0};
    for (int round = 0; round < rounds; ++round) {
        void *plugin = dlopen(path, RTLD_NOW);
        require(plugin != NULL, dlerror());
        int (*play)(void) = (int (*)(void))dlsym(plugin, "play");
        require(play && play(), "the plug-in got a wrong answer");
        require(dlclose(plugin) == 0, "dlclose failed");
        usage.mapped = mapped_bytes();
    }
    usage.heap = mallinfo2().uordblks;
    usage.next_file = dup(STDERR_FILENO);
    close(usage.next_file);
    require(pthread_key_create(&usage.next_key, NULL) == 0, "no thread-local key is left");
    pthread_key_delete(usage.next_key);
    return usage;
}

int main(int count, char **arguments) {
    require(count == 2, "usage: reload PLUGIN");
    const Usage before = reload(arguments[1], WARM_UP), after = reload(arguments[1], ROUNDS);
    // The least leak in every round would take 32 bytes each time.
    require(after.heap < before.heap + ROUNDS, "the heap grew");
    require(after.mapped <= before.mapped, "the mappings grew");
    require(after.next_file == before.next_file, "a file was left open");
    require(after.next_key == before.next_key, "a thread-local key was kept");
    return 0;
}
