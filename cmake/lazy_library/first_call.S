// Where a stub first jumps, with its Slot in r11. Finds the real function and goes on to it with the caller's
// arguments as they were: the System V ABI passes those in rdi to r9, xmm0 to xmm7 and, for a variadic call, al.

#define INTEGER_ARGUMENTS rdi, rsi, rdx, rcx, r8, r9, rax
#define FLOATING_ARGUMENTS xmm0, xmm1, xmm2, xmm3, xmm4, xmm5, xmm6, xmm7
#define FRAME (15 * 16 + 8) // Sixteen bytes a register, and eight to align the stack for a call.

        .macro save move, registers:vararg
        .irp register, \registers
        \move %\register, .Loffset(%rsp)
        .set .Loffset, .Loffset + 16
        .endr
        .endm

        .macro restore move, registers:vararg
        .irp register, \registers
        \move .Loffset(%rsp), %\register
        .set .Loffset, .Loffset + 16
        .endr
        .endm

        .text
        .globl typein_first_call
        .hidden typein_first_call
        .type typein_first_call, @function
typein_first_call:
        .cfi_startproc // So that an exception can pass through.
        sub $(FRAME), %rsp
        .cfi_adjust_cfa_offset FRAME
        .set .Loffset, 0
        save mov, INTEGER_ARGUMENTS
        save movaps, FLOATING_ARGUMENTS

        mov %r11, %rdi
        call typein_bind
        mov %rax, %r11

        .set .Loffset, 0
        restore mov, INTEGER_ARGUMENTS
        restore movaps, FLOATING_ARGUMENTS
        add $(FRAME), %rsp
        .cfi_adjust_cfa_offset -FRAME
        jmp *%r11
        .cfi_endproc

        .section .note.GNU-stack, "", @progbits
