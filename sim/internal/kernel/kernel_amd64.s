//go:build !purego

#include "go_asm.h"
#include "textflag.h"

// func drawAVX2(b *Batch, bounds, floors, rejected uint32)
TEXT ·drawAVX2(SB), NOSPLIT, $0-20
	MOVQ         b+0(FP), DI
	MOVL         bounds+8(FP), AX
	VMOVD        AX, X4
	VPBROADCASTD X4, Y4
	MOVL         floors+12(FP), AX
	VMOVD        AX, X5
	VPBROADCASTD X5, Y5
	MOVL         rejected+16(FP), AX
	VMOVD        AX, X6
	VPBROADCASTD X6, Y6
	VPCMPEQD     Y7, Y7, Y7            // -1
	VPSRLD       $16, Y7, Y8           // 0xffff
	VMOVDQU      Batch_Lanes+0(DI), Y0
	VMOVDQU      Batch_Lanes+32(DI), Y1
	VMOVDQU      Batch_Lanes+64(DI), Y2
	VMOVDQU      Batch_Lanes+96(DI), Y3
	XORQ         CX, CX

loop:
	// One step of xoshiro256++ in each lane; the output is Y9.
	VPADDQ Y0, Y3, Y9
	VPSLLQ $23, Y9, Y10
	VPSRLQ $41, Y9, Y9
	VPOR   Y10, Y9, Y9
	VPADDQ Y0, Y9, Y9
	VPSLLQ $17, Y1, Y10
	VPXOR  Y0, Y2, Y2
	VPXOR  Y1, Y3, Y3
	VPXOR  Y2, Y1, Y1
	VPXOR  Y3, Y0, Y0
	VPXOR  Y10, Y2, Y2
	VPSLLQ $45, Y3, Y10
	VPSRLQ $19, Y3, Y3
	VPOR   Y10, Y3, Y3

	// Scale each half to its bound. Y9 marks the pairs with both remainders at or above their floors.
	VPMULHUW Y4, Y9, Y10
	VPMULLW  Y4, Y9, Y9
	VPMAXUW  Y5, Y9, Y11
	VPCMPEQW Y11, Y9, Y9
	VPCMPEQD Y7, Y9, Y9

	// Y11 = hi = max(x, y+1), Y10 = lo = min(x, y)
	VPSRLD  $16, Y10, Y12
	VPAND   Y8, Y10, Y10
	VPSUBD  Y7, Y12, Y11
	VPMAXUD Y10, Y11, Y11
	VPMINUD Y12, Y10, Y10
	VMOVDQU Y11, Batch_Hi(DI)(CX*4)
	VMOVDQU Y10, Batch_Lo(DI)(CX*4)

	// Y12 = hi(hi-1)/2 + lo, or the rejected number
	VPADDD       Y7, Y11, Y12
	VPMADDWD     Y11, Y12, Y12
	VPSRLD       $1, Y12, Y12
	VPADDD       Y10, Y12, Y12
	VPBLENDVB    Y9, Y12, Y6, Y12
	VEXTRACTI128 $1, Y12, X13
	VPMOVZXDQ    X12, Y12
	VPMOVZXDQ    X13, Y13
	VMOVDQU      Y12, Batch_Edge(DI)(CX*8)
	VMOVDQU      Y13, Batch_Edge+32(DI)(CX*8)

	ADDQ $8, CX
	CMPQ CX, $const_BatchSize
	JB   loop

	VMOVDQU Y0, Batch_Lanes+0(DI)
	VMOVDQU Y1, Batch_Lanes+32(DI)
	VMOVDQU Y2, Batch_Lanes+64(DI)
	VMOVDQU Y3, Batch_Lanes+96(DI)
	VZEROUPPER
	RET

// func claimAMD64(b *Batch, next, k int, taken *uint64, degree *int32) (untried, left int)
TEXT ·claimAMD64(SB), NOSPLIT, $0-56
	MOVQ b+0(FP), DI
	MOVQ next+8(FP), CX
	MOVQ k+16(FP), DX
	MOVQ taken+24(FP), SI
	MOVQ degree+32(FP), R8

loop:
	MOVQ  Batch_Edge(DI)(CX*8), AX
	MOVL  Batch_Hi(DI)(CX*4), R10
	MOVL  Batch_Lo(DI)(CX*4), R11
	MOVQ  AX, BX
	SHRQ  $6, BX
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
	MOVQ CX, untried+40(FP)
	MOVQ DX, left+48(FP)
	RET

// func maxSumAVX2(a, b *int32, n int) int32
// n is a positive multiple of 8.
TEXT ·maxSumAVX2(SB), NOSPLIT, $0-28
	MOVQ    a+0(FP), SI
	MOVQ    b+8(FP), DI
	MOVQ    n+16(FP), CX
	VMOVDQU (SI), Y0
	VPADDD  (DI), Y0, Y0
	VMOVDQA Y0, Y1
	JMP     test32

loop32:
	VMOVDQU (SI), Y2
	VMOVDQU 32(SI), Y3
	VMOVDQU 64(SI), Y4
	VMOVDQU 96(SI), Y5
	VPADDD  (DI), Y2, Y2
	VPADDD  32(DI), Y3, Y3
	VPADDD  64(DI), Y4, Y4
	VPADDD  96(DI), Y5, Y5
	VPMAXSD Y2, Y3, Y2
	VPMAXSD Y4, Y5, Y4
	VPMAXSD Y2, Y0, Y0
	VPMAXSD Y4, Y1, Y1
	ADDQ    $128, SI
	ADDQ    $128, DI
	SUBQ    $32, CX

test32:
	CMPQ CX, $32
	JAE  loop32
	JMP  test8

loop8:
	VMOVDQU (SI), Y2
	VPADDD  (DI), Y2, Y2
	VPMAXSD Y2, Y0, Y0
	ADDQ    $32, SI
	ADDQ    $32, DI
	SUBQ    $8, CX

test8:
	TESTQ CX, CX
	JNZ   loop8

	VPMAXSD      Y1, Y0, Y0
	VEXTRACTI128 $1, Y0, X1
	VPMAXSD      X1, X0, X0
	VPSHUFD      $0x4e, X0, X1
	VPMAXSD      X1, X0, X0
	VPSHUFD      $0xb1, X0, X1
	VPMAXSD      X1, X0, X0
	VMOVD        X0, AX
	MOVL         AX, ret+24(FP)
	VZEROUPPER
	RET

// Packing works within 128-bit halves; this order puts its groups of four back in sequence.
DATA unpack<>+0(SB)/8, $0x0000000400000000
DATA unpack<>+8(SB)/8, $0x0000000500000001
DATA unpack<>+16(SB)/8, $0x0000000600000002
DATA unpack<>+24(SB)/8, $0x0000000700000003
GLOBL unpack<>(SB), RODATA|NOPTR, $32

// func markSumAVX2(a, b *int32, n int, sum int32, ties *byte) int
// n is a positive multiple of 8.
TEXT ·markSumAVX2(SB), NOSPLIT, $0-48
	MOVQ         a+0(FP), SI
	MOVQ         b+8(FP), DI
	MOVQ         n+16(FP), CX
	MOVL         sum+24(FP), AX
	VMOVD        AX, X0
	VPBROADCASTD X0, Y0
	VMOVDQU      unpack<>(SB), Y1
	MOVQ         ties+32(FP), DX
	XORQ         BX, BX
	JMP          test32

loop32:
	VPSUBD    (DI), Y0, Y2
	VPSUBD    32(DI), Y0, Y3
	VPSUBD    64(DI), Y0, Y4
	VPSUBD    96(DI), Y0, Y5
	VPCMPEQD  (SI), Y2, Y2
	VPCMPEQD  32(SI), Y3, Y3
	VPCMPEQD  64(SI), Y4, Y4
	VPCMPEQD  96(SI), Y5, Y5
	VPACKSSDW Y3, Y2, Y2
	VPACKSSDW Y5, Y4, Y4
	VPACKSSWB Y4, Y2, Y2
	VPERMD    Y2, Y1, Y2
	VPMOVMSKB Y2, AX
	MOVL      AX, (DX)
	POPCNTL   AX, AX
	ADDQ      AX, BX
	ADDQ      $128, SI
	ADDQ      $128, DI
	ADDQ      $4, DX
	SUBQ      $32, CX

test32:
	CMPQ CX, $32
	JAE  loop32
	JMP  test8

loop8:
	VPSUBD    (DI), Y0, Y2
	VPCMPEQD  (SI), Y2, Y2
	VMOVMSKPS Y2, AX
	MOVB      AX, (DX)
	POPCNTL   AX, AX
	ADDQ      AX, BX
	ADDQ      $32, SI
	ADDQ      $32, DI
	INCQ      DX
	SUBQ      $8, CX

test8:
	TESTQ CX, CX
	JNZ   loop8

	MOVQ BX, ret+40(FP)
	VZEROUPPER
	RET
