//go:build !purego

#include "go_asm.h"
#include "textflag.h"

// func claimAssembly(b *Batch, k int, taken *uint64, degree *int32) (left int)
TEXT ·claimAssembly(SB), NOSPLIT, $0-40
	MOVQ b+0(FP), DI
	MOVQ k+8(FP), DX
	MOVQ taken+16(FP), SI
	MOVQ degree+24(FP), R8
	MOVQ Batch_Next(DI), CX
	MOVL $6, R13
	PCALIGN $64

loop:
	MOVQ  Batch_Edge(DI)(CX*8), AX
	MOVL  Batch_Hi(DI)(CX*4), R10
	MOVL  Batch_Lo(DI)(CX*4), R11
	SHRXQ R13, AX, BX
	MOVQ  (SI)(BX*8), R9
	XORL  R12, R12
	BTSQ  AX, R9
	SETCC R12                      // 1 if the edge was free
	MOVQ  R9, (SI)(BX*8)
	ADDL  R12, (R8)(R10*4)
	ADDL  R12, (R8)(R11*4)
	INCQ  CX
	SUBQ  R12, DX
	JZ    done
	CMPQ  CX, $const_BatchSize
	JB    loop

done:
	MOVQ CX, Batch_Next(DI)
	MOVQ DX, left+32(FP)
	RET

// func dealAssembly(p *Pool, k int, taken *uint64, degree *int32) (left int)
// It returns when k edges have been free or the pool's words are used up.
TEXT ·dealAssembly(SB), NOSPLIT, $0-40
	MOVQ p+0(FP), DI
	MOVQ k+8(FP), R12
	MOVQ taken+16(FP), SI
	MOVQ degree+24(FP), R8
	MOVQ Pool_next(DI), CX
	MOVQ Pool_size(DI), R13
	PCALIGN $64

loop:
	MOVL  Pool_words(DI)(CX*4), R10
	IMULQ R13, R10
	CMPL  R10, R13
	JB    doubtful

accepted:
	SHRQ    $32, R10
	DECQ    R13
	MOVL    Pool_edges(DI)(R10*4), AX
	MOVL    Pool_edges(DI)(R13*4), BX
	MOVL    BX, Pool_edges(DI)(R10*4)
	MOVBLZX AX, R10
	MOVBLZX AH, DX
	SHRL    $16, AX
	MOVL    AX, BX
	SHRL    $6, BX
	MOVQ    (SI)(BX*8), R9
	BTSQ    AX, R9
	JCS     next
	MOVQ    R9, (SI)(BX*8)
	INCL    (R8)(R10*4)
	INCL    (R8)(DX*4)
	DECQ    R12
	JZ      last

next:
	INCQ CX
	CMPQ CX, $const_BatchSize
	JB   loop
	JMP  done

doubtful:
	// Lemire's rejection: the remainder must reach 2^32 mod size.
	MOVL R13, AX
	NEGL AX
	XORL DX, DX
	DIVL R13
	CMPL R10, DX
	JAE  accepted
	JMP  next

last:
	INCQ CX

done:
	MOVQ CX, Pool_next(DI)
	MOVQ R13, Pool_size(DI)
	MOVQ R12, left+32(FP)
	RET
