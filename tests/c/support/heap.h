// A host's allocator that holds the library to the header's rules, counts, and fails on demand.
#ifndef HEAP_H
#define HEAP_H

#include <knight.h>

typedef struct Heap {
    long calls;    // requests so far, granted or not
    long fail_at;  // the request to refuse, counted from 1; 0 for none
    int stay_down; // whether every later request is refused too
    void *refusal; // what a refused request returns
    size_t bytes, peak;
    size_t count, capacity;
    struct Block *blocks;
} Heap;

// The memory is filled with junk, and no better aligned than was asked.
void *heap_allocate(void *heap, size_t size, size_t alignment);
void heap_release(void *heap, void *memory, size_t size, size_t alignment);
size_t heap_size_of(const Heap *heap, const void *memory);

KnightAllocator heap_allocator(Heap *heap);

// Checks that everything was given back.
void heap_finish(Heap *heap);

#endif
