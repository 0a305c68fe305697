//go:build !purego

#include "go_asm.h"
#include "textflag.h"

#define LOAD_LANES \
	VMOVDQU 0(SI), Y0  \
	VMOVDQU 32(SI), Y1 \
	VMOVDQU 64(SI), Y2 \
	VMOVDQU 96(SI), Y3

#define STORE_LANES \
	VMOVDQU Y0, 0(SI)  \
	VMOVDQU Y1, 32(SI) \
	VMOVDQU Y2, 64(SI) \
	VMOVDQU Y3, 96(SI)

// One step of xoshiro256++ in each lane of Y0 to Y3. The output is Y9.
#define STEP_LANES \
	VPADDQ Y0, Y3, Y9   \
	VPSLLQ $23, Y9, Y10 \
	VPSRLQ $41, Y9, Y9  \
	VPOR   Y10, Y9, Y9  \
	VPADDQ Y0, Y9, Y9   \
	VPSLLQ $17, Y1, Y10 \
	VPXOR  Y0, Y2, Y2   \
	VPXOR  Y1, Y3, Y3   \
	VPXOR  Y2, Y1, Y1   \
	VPXOR  Y3, Y0, Y0   \
	VPXOR  Y10, Y2, Y2  \
	VPSLLQ $45, Y3, Y10 \
	VPSRLQ $19, Y3, Y3  \
	VPOR   Y10, Y3, Y3

// func fillAssembly(l *Lanes, words *[BatchSize]uint32)
TEXT ·fillAssembly(SB), NOSPLIT, $0-16
	MOVQ l+0(FP), SI
	MOVQ words+8(FP), DI
	LOAD_LANES
	XORL CX, CX

loop:
	STEP_LANES
	VMOVDQU Y9, (DI)(CX*4)
	ADDQ    $8, CX
	CMPQ    CX, $const_BatchSize
	JB      loop

	STORE_LANES
	VZEROUPPER
	RET

// func drawAssembly(b *Batch, l *Lanes, bounds, floors, rejected uint32)
// bounds and floors each hold the values for the two ends as 16-bit halves.
TEXT ·drawAssembly(SB), NOSPLIT, $0-28
	MOVQ         b+0(FP), DI
	MOVQ         l+8(FP), SI
	MOVL         bounds+16(FP), AX
	VMOVD        AX, X4
	VPBROADCASTD X4, Y4
	MOVL         floors+20(FP), AX
	VMOVD        AX, X5
	VPBROADCASTD X5, Y5
	MOVL         rejected+24(FP), AX
	VMOVD        AX, X6
	VPBROADCASTD X6, Y6
	VPCMPEQD     Y7, Y7, Y7          // -1
	VPSRLD       $16, Y7, Y8         // 0xffff
	LOAD_LANES
	XORL         CX, CX

loop:
	STEP_LANES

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

	STORE_LANES
	VZEROUPPER
	RET
