/* For tests only: what Microsoft's linker would add from Visual C++'s runtime, which a Linux machine does not have.
 * The C library's functions and the unwinder come from the real msvcrt.dll. */
#include <stdlib.h>
#include <windows.h>

int _fltused;

/* The linker sorts sections by what follows the $, so these bracket the thread-local data and its callbacks. */
__attribute__((section(".tls"))) static char tls_first;
__attribute__((section(".tls$ZZZ"))) static char tls_last;
__attribute__((section(".CRT$XLA"))) static const PIMAGE_TLS_CALLBACK before_callbacks;
__attribute__((section(".CRT$XLZ"), used)) static const PIMAGE_TLS_CALLBACK after_callbacks;

ULONG _tls_index;
const IMAGE_TLS_DIRECTORY _tls_used = {
    .StartAddressOfRawData = (ULONG_PTR)&tls_first,
    .EndAddressOfRawData = (ULONG_PTR)&tls_last,
    .AddressOfIndex = (ULONG_PTR)&_tls_index,
    .AddressOfCallBacks = (ULONG_PTR)(&before_callbacks + 1),
};

/* Rust's panic type points at the table of C++'s type_info, and nothing calls through it. */
const void *const type_info_table __asm__("\"??_7type_info@@6B@\"");

/* MinGW has the same stack probe under another name. */
__asm__(".text\n.globl __chkstk\n__chkstk: jmp ___chkstk_ms");

BOOL WINAPI _DllMainCRTStartup(HINSTANCE library, DWORD reason, LPVOID reserved) {
    return TRUE;
}
