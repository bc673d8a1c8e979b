// Fails unless the library picks the kernel named by -DKERNEL.
#include "../c/support/check.h"

#include <knight.h>
#include <string.h>

int main(void) {
    describe("the kernel is %s, and should be %s", knight_kernel_name(), KERNEL);
    CHECK(strcmp(knight_kernel_name(), KERNEL) == 0);
    return 0;
}
