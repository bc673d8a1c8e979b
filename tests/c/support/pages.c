#include "pages.h"

#include "check.h"

#include <stdint.h>
#include <sys/mman.h>
#include <unistd.h>

static size_t page(void) {
    return (size_t)sysconf(_SC_PAGESIZE);
}

static size_t whole_pages(size_t size) {
    return (size + page() - 1) / page() * page();
}

void *pages_new(size_t size, Edge edge) {
    size_t inside = whole_pages(size);
    // cppcheck-suppress invalidFunctionArg ; an anonymous mapping takes -1 for its file
    char *base = mmap(NULL, inside + 2 * page(), PROT_NONE, MAP_PRIVATE | MAP_ANONYMOUS | MAP_NORESERVE, -1, 0);
    CHECK(base && base != MAP_FAILED);
    CHECK_OK(mprotect(base + page(), inside, PROT_READ | PROT_WRITE));
    return base + page() + (edge == END ? inside - size : 0);
}

void pages_free(void *memory, size_t size) {
    CHECK_OK(munmap((char *)memory - (uintptr_t)memory % page() - page(), whole_pages(size) + 2 * page()));
}
