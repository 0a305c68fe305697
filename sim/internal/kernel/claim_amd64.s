//go:build !purego

#include "go_asm.h"
#include "textflag.h"
#include "draw_amd64.h"

// Tries candidate CX+i without a branch, and takes 1 from DX if it was free.
#define TRY(i) \
	MOVQ  (Batch_Edge+8*i)(DI)(CX*8), AX \
	MOVL  (Batch_Hi+4*i)(DI)(CX*4), R10  \
	MOVL  (Batch_Lo+4*i)(DI)(CX*4), R11  \
	SHRXQ R13, AX, BX                    \
	MOVQ  (R14)(BX*8), R9                \
	XORL  R12, R12                       \
	BTSQ  AX, R9                         \
	SETCC R12                            \
	MOVQ  R9, (R14)(BX*8)                \
	ADDL  R12, (R8)(R10*4)               \
	ADDL  R12, (R8)(R11*4)               \
	SUBQ  R12, DX

// func claimAssembly(b *Batch, l *Lanes, k int, taken *uint64, degree *int32) (left int)
TEXT ·claimAssembly(SB), NOSPLIT, $0-48
	MOVQ  b+0(FP), DI
	MOVQ  l+8(FP), SI
	MOVQ  k+16(FP), DX
	MOVQ  taken+24(FP), R14
	MOVQ  degree+32(FP), R8
	MOVQ  Batch_Next(DI), CX
	MOVL  $6, R13
	TESTQ SI, SI
	JZ    test

	// The vector units would idle during the claims, so for every eight
	// candidates used they draw eight of the next batch in their place.
	MOVQ Batch_ahead(DI), R15
	LOAD_LANES
	LOAD_BOUNDS
	JMP  testEight
	PCALIGN $64

loopEight:
	TRY(0)
	TRY(1)
	TRY(2)
	TRY(3)
	TRY(4)
	TRY(5)
	TRY(6)
	TRY(7)
	ADDQ $8, CX
	DRAW_EIGHT(R15)

testEight:
	CMPQ DX, $8
	JB   rest
	CMPQ CX, $(const_BatchSize-8)
	JBE  loopEight

rest:
	MOVQ R15, Batch_ahead(DI)
	STORE_LANES
	VZEROUPPER
	JMP  test

loop:
	TRY(0)
	INCQ CX

test:
	TESTQ DX, DX
	JZ    done
	CMPQ  CX, $const_BatchSize
	JB    loop

done:
	MOVQ CX, Batch_Next(DI)
	MOVQ DX, left+40(FP)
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
	MOVL $6, R14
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
	SHRXL   R14, AX, BX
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
