/* From the reset vector to C in 64-bit mode, with every vector register enabled. Interrupts stay off and there is no
 * table of handlers, so any fault stops the machine. */

#define PML4 0x1000
#define PDPT 0x2000
#define STACK_TOP 0x90000
#define CODE 8
#define DATA 16

    .section .reset, "ax"
    .code16
    ljmp $0xf000, $real_mode - rom

    .section .boot, "ax"
rom:
gdt:
    .quad 0, 0x00209b0000000000, 0x0000930000000000
gdt_pointer:
    .word gdt_pointer - gdt - 1
    .long gdt

real_mode:
    movl $PDPT + 3, PML4
    movl $page_directory + 3, PDPT
    movl $page_directory, %eax
    movl $0x83, (%eax)          /* the first 2 MiB, as one page */
    movl $PML4, %eax
    movl %eax, %cr3
    movl $0x40620, %eax         /* OSXSAVE, OSXMMEXCPT, OSFXSR, PAE */
    movl %eax, %cr4
    movl $0xc0000080, %ecx      /* EFER: long mode, syscall */
    movl $0x101, %eax
    xorl %edx, %edx
    wrmsr
    lgdtl %cs:gdt_pointer - rom
    movl $0x80000023, %eax      /* paging, floating point, protection */
    movl %eax, %cr0
    ljmpl $CODE, $long_mode

    .code64
long_mode:
    movl $DATA, %eax
    movl %eax, %ss
    movl $STACK_TOP, %esp
    xorl %ecx, %ecx             /* XCR0: x87, SSE, AVX and the three AVX-512 states */
    movl $0xe7, %eax
    xsetbv
    movl $0xc0000082, %ecx      /* LSTAR */
    movl $on_syscall, %eax
    wrmsr
    decl %ecx                   /* STAR */
    movl $CODE, %edx
    wrmsr
    fninit
    call load_program           /* the entry point in rax, the stack in rdx */
    movq %rdx, %rsp
    xorl %edx, %edx
    jmp *%rax

/* The program runs in ring 0 too, so this stays on its stack, below the red zone. */
on_syscall:
    leaq -128(%rsp), %rsp
    .irp register, r11, rcx, r9, r8, r10, rdx, rsi, rdi
    pushq %\register
    .endr
    movq %rax, %rdi
    movq %rsp, %rsi
    call system_call
    .irp register, rdi, rsi, rdx, r10, r8, r9, rcx
    popq %\register
    .endr
    popfq
    leaq 128(%rsp), %rsp
    jmp *%rcx

    .section .note.GNU-stack, "", @progbits
