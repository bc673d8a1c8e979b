#include "heap.h"

#include "check.h"

#include <stdlib.h>
#include <string.h>

struct Block {
    char *memory;
    size_t size, alignment;
};

void *heap_allocate(void *context, size_t size, size_t alignment) {
    Heap *heap = context;
    CHECK(size > 0);
    CHECK(alignment >= 1 && alignment <= 64 && (alignment & (alignment - 1)) == 0);
    heap->calls++;
    if (heap->fail_at && (heap->stay_down ? heap->calls >= heap->fail_at : heap->calls == heap->fail_at)) {
        return heap->refusal;
    }
    if (heap->count == heap->capacity) {
        heap->capacity = 2 * heap->capacity + 16;
        heap->blocks = realloc(heap->blocks, heap->capacity * sizeof *heap->blocks);
        CHECK(heap->blocks);
    }
    void *base = NULL;
    CHECK_OK(posix_memalign(&base, 128, alignment + size));
    char *memory = memset((char *)base + alignment, 0xa5, size);
    heap->blocks[heap->count++] = (struct Block){memory, size, alignment};
    heap->bytes += size;
    heap->peak = heap->bytes > heap->peak ? heap->bytes : heap->peak;
    return memory;
}

static struct Block *find(const Heap *heap, const void *memory) {
    size_t after = heap->count;
    while (after > 0 && heap->blocks[after - 1].memory != memory) {
        after--;
    }
    CHECK(after > 0);
    return &heap->blocks[after - 1];
}

void heap_release(void *context, void *memory, size_t size, size_t alignment) {
    Heap *heap = context;
    struct Block *block = find(heap, memory);
    CHECK_EQUAL(size, block->size);
    CHECK_EQUAL(alignment, block->alignment);
    free((char *)memory - alignment);
    *block = heap->blocks[--heap->count];
    heap->bytes -= size;
}

size_t heap_size_of(const Heap *heap, const void *memory) {
    return find(heap, memory)->size;
}

KnightAllocator heap_allocator(Heap *heap) {
    return (KnightAllocator){heap_allocate, heap_release, heap};
}

void heap_finish(Heap *heap) {
    CHECK_EQUAL(heap->count, 0);
    free(heap->blocks);
    *heap = (Heap){0};
}
