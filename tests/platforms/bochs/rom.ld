/* A 64 KiB ROM in the place of the BIOS. Variables live in low memory, which starts as zeros. */
OUTPUT_FORMAT(binary)
SECTIONS {
    .bss 0x4000 (NOLOAD) : { *(.bss*) }
    .rom 0xf0000 : { *(.boot) *(.text*) *(.rodata*) . = 0xfff0; *(.reset) . = 0x10000; }
    .data : { *(.data*) }
    /DISCARD/ : { *(*) }
}
ASSERT(SIZEOF(.data) == 0, "a variable must start as zero")
