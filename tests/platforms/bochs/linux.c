/* Just enough of Linux to run one static, single-threaded program on a bare machine: memory, output and exit. */
#include <elf.h>
#include <errno.h>
#include <stddef.h>
#include <stdint.h>
#include <sys/io.h>
#include <sys/mman.h>
#include <sys/syscall.h>

/* Memory is mapped one to one, and only while the program holds it, so a stray access faults as it would on Linux. */

enum { PAGE = 4096, TABLE = 512, PAGES = (512 << 20) / PAGE, FIRST_HEAP_PAGE = (64 << 20) / PAGE };
enum { PRESENT = 3, TAKEN = 1 << 9 };

_Alignas(PAGE) uint64_t page_directory[TABLE];
static uint64_t *const page_entries = (uint64_t *)0x100000;

static void set_pages(uintptr_t start, size_t size, uint64_t flags) {
    for (uintptr_t page = start / PAGE; page < (start + size + PAGE - 1) / PAGE; page++) {
        page_entries[page] = page * PAGE | flags;
        __asm__ volatile("invlpg (%0)" : : "r"(page * PAGE) : "memory");
    }
}

static uint64_t flags_for(long protection) {
    return protection == PROT_NONE ? TAKEN : TAKEN | PRESENT;
}

static void zero(uintptr_t start, size_t size) {
    __asm__ volatile("rep stosb" : "+D"(start), "+c"(size) : "a"(0) : "memory");
}

static long map(size_t size, long protection) {
    static size_t page;
    size_t wanted = (size + PAGE - 1) / PAGE, found = 0;
    for (size_t tries = 0; found < wanted; tries++, page++) {
        if (tries == 2 * PAGES)
            return -ENOMEM;
        if (page % PAGES == 0)
            page = FIRST_HEAP_PAGE, found = 0;
        found = page_entries[page] & TAKEN ? 0 : found + 1;
    }
    uintptr_t start = (page - wanted) * PAGE;
    set_pages(start, size, TAKEN | PRESENT);
    zero(start, wanted * PAGE);
    set_pages(start, size, flags_for(protection));
    return (long)start;
}

/* Devices: each printer port is a file outside, and the disk holds a page of arguments and then the program. */

enum { OUTPUT_PORT = 0x378, STATUS_PORT = 0x278, DISK_PORT = 0x1f0, POWER_PORT = 0x8900, SECTOR = 512 };

static void print_byte(uint16_t port, uint8_t byte) {
    outb(byte, port);
    outb(0x0d, port + 2); /* strobe */
    outb(0x0c, port + 2);
}

static long power_off(uint8_t status) {
    print_byte(STATUS_PORT, status);
    for (const char *letter = "Shutdown"; *letter; letter++)
        outb(*letter, POWER_PORT);
    return 0;
}

static void read_disk(uintptr_t to, size_t offset, size_t size) {
    for (size_t done = 0; done < size; done += SECTOR) {
        uint32_t address = 0xe0000000 | (offset + done) / SECTOR;
        outb(1, DISK_PORT + 2);
        for (int byte = 3; byte >= 0; byte--)
            outb(address >> 8 * byte, DISK_PORT + 3 + byte);
        outb(0x20, DISK_PORT + 7); /* read */
        while ((inb(DISK_PORT + 7) & 0x88) != 0x08) {
        }
        insw(DISK_PORT, (void *)(to + done), SECTOR / 2);
    }
}

long system_call(long number, const long *argument) {
    switch (number) {
    case SYS_write:
        for (long i = 0; i < argument[2]; i++)
            print_byte(OUTPUT_PORT, ((const uint8_t *)argument[1])[i]);
        return argument[2];
    case SYS_mmap:
        return (argument[3] & (MAP_ANONYMOUS | MAP_FIXED)) == MAP_ANONYMOUS ? map(argument[1], argument[2]) : -ENOSYS;
    case SYS_mprotect:
        set_pages(argument[0], argument[1], flags_for(argument[2]));
        return 0;
    case SYS_munmap:
        set_pages(argument[0], argument[1], 0);
        return 0;
    case SYS_arch_prctl: /* only ever sets the base of thread-local storage */
        __asm__ volatile("wrmsr" : : "c"(0xc0000100), "a"(argument[1]), "d"(0));
        return 0;
    case SYS_clock_gettime:
        zero(argument[1], 16);
        return 0;
    case SYS_getrandom:
        return argument[1];
    case SYS_brk: /* no room, so malloc uses mmap */
    case SYS_futex:
    case SYS_poll:
    case SYS_rt_sigaction:
    case SYS_rt_sigprocmask:
        return 0;
    case SYS_clone3: /* Rust's test harness then runs each test on its own thread */
        return -EAGAIN;
    case SYS_tgkill:
        return power_off(128 + argument[2]);
    case SYS_exit_group:
        return power_off(argument[0]);
    default:
        return -ENOSYS;
    }
}

typedef struct {
    uintptr_t entry;
    const uintptr_t *stack;
} Start;

enum { STACK_SIZE = 8 << 20, RELOCATED_BASE = 0x400000 };

/* The arguments, an empty environment, and what the C library needs to know about the program. */
static const uintptr_t *first_stack(const char *arguments, const Elf64_Ehdr *elf, uintptr_t image) {
    uintptr_t *stack = (uintptr_t *)(map(STACK_SIZE, PROT_WRITE) + STACK_SIZE - 8 * PAGE), *next = stack + 1;
    for (const char *letter = arguments; *letter; ++*stack) {
        *next++ = (uintptr_t)letter;
        while (*letter++) {
        }
    }
    next += 2;
    *next++ = AT_PAGESZ, *next++ = PAGE;
    *next++ = AT_RANDOM, *next++ = image;
    *next++ = AT_PHDR, *next++ = image + elf->e_phoff;
    *next++ = AT_PHNUM, *next = elf->e_phnum;
    return stack;
}

Start load_program(void) {
    for (size_t table = 1; table < PAGES / TABLE; table++)
        page_directory[table] = (uintptr_t)&page_entries[table * TABLE] | PRESENT;

    uintptr_t head = map(2 * PAGE, PROT_WRITE);
    read_disk(head, 0, 2 * PAGE);
    const Elf64_Ehdr *elf = (const Elf64_Ehdr *)(head + PAGE);
    const Elf64_Phdr *segments = (const Elf64_Phdr *)(head + PAGE + elf->e_phoff);
    uintptr_t base = elf->e_type == ET_DYN ? RELOCATED_BASE : 0, image = 0;
    for (const Elf64_Phdr *segment = segments; segment < segments + elf->e_phnum; segment++) {
        if (segment->p_type != PT_LOAD)
            continue;
        uintptr_t start = base + segment->p_vaddr, lead = start % PAGE;
        set_pages(start, segment->p_memsz, TAKEN | PRESENT);
        read_disk(start - lead, PAGE + segment->p_offset - lead, lead + segment->p_filesz);
        zero(start + segment->p_filesz, segment->p_memsz - segment->p_filesz);
        if (!image)
            image = start;
    }
    return (Start){base + elf->e_entry, first_stack((const char *)head, elf, image)};
}
