/* Gives the C tests posix_memalign. Windows frees aligned memory in another way, so all of theirs is made so. */
#include <malloc.h>
#include <stdlib.h>
#include <string.h>

#define malloc(size) _aligned_malloc(size, 16)
#define calloc(count, size) memset(malloc((size_t)(count) * (size)), 0, (size_t)(count) * (size))
#define realloc(memory, size) _aligned_realloc(memory, size, 16)
#define free _aligned_free
#define posix_memalign(memory, alignment, size) (!(*(memory) = _aligned_malloc(size, alignment)))
