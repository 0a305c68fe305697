//go:build !purego

#include "go_asm.h"
#include "textflag.h"

// Packing works within 128-bit halves; this order puts its groups of four back in sequence.
DATA unpack<>+0(SB)/8, $0x0000000400000000
DATA unpack<>+8(SB)/8, $0x0000000500000001
DATA unpack<>+16(SB)/8, $0x0000000600000002
DATA unpack<>+24(SB)/8, $0x0000000700000003
GLOBL unpack<>(SB), RODATA|NOPTR, $32

// Y2 to Y5 = the 32 sums at byte offset from value number CX.
#define SUMS(offset) \
	VMOVDQU offset+0(SI)(CX*4), Y2       \
	VMOVDQU offset+32(SI)(CX*4), Y3      \
	VMOVDQU offset+64(SI)(CX*4), Y4      \
	VMOVDQU offset+96(SI)(CX*4), Y5      \
	VPADDD  offset+0(DI)(CX*4), Y2, Y2   \
	VPADDD  offset+32(DI)(CX*4), Y3, Y3  \
	VPADDD  offset+64(DI)(CX*4), Y4, Y4  \
	VPADDD  offset+96(DI)(CX*4), Y5, Y5

// out = the lane-wise greatest of Y2 to Y5.
#define PEAK(out) \
	VPMAXSD Y2, Y3, Y2 \
	VPMAXSD Y4, Y5, Y4 \
	VPMAXSD Y2, Y4, out

// out = a bit for each of Y2 to Y5's values that equals Y0.
#define TIES(out) \
	VPCMPEQD  Y0, Y2, Y2 \
	VPCMPEQD  Y0, Y3, Y3 \
	VPCMPEQD  Y0, Y4, Y4 \
	VPCMPEQD  Y0, Y5, Y5 \
	VPACKSSDW Y3, Y2, Y2 \
	VPACKSSDW Y5, Y4, Y4 \
	VPACKSSWB Y4, Y2, Y2 \
	VPERMD    Y2, Y1, Y2 \
	VPMOVMSKB Y2, out

// AX and every lane of Y0 = the greatest lane of Y0.
#define SPREAD_GREATEST \
	VPERM2I128 $1, Y0, Y0, Y1 \
	VPMAXSD    Y1, Y0, Y0     \
	VPSHUFD    $0x4e, Y0, Y1  \
	VPMAXSD    Y1, Y0, Y0     \
	VPSHUFD    $0xb1, Y0, Y1  \
	VPMAXSD    Y1, Y0, Y0     \
	VMOVD      X0, AX

// func bestAssembly(a, b *int32, n int, peaks *[8]int32, hits *hit) (best int32, count int)
// n is at least one block. A last, partial block is read as the last 64 values.
TEXT ·bestAssembly(SB), NOSPLIT, $0-56
	MOVQ     a+0(FP), SI
	MOVQ     b+8(FP), DI
	MOVQ     n+16(FP), R8
	LEAQ     -64(R8), R9      // where the last 64 values start
	MOVQ     peaks+24(FP), R10
	VPCMPEQD Y0, Y0, Y0
	VPSLLD   $31, Y0, Y0      // the least int32
	XORL     DX, DX
	CMPQ     R8, $64
	JE       oneBlock
	CMPB     ·useAVX512(SB), $0
	JE       peakLoop

	// The scan is bound by its loads, and these are twice as wide.
widePeakLoop:
	MOVQ          DX, CX
	CMPQ          CX, R9
	CMOVQGT       R9, CX
	VMOVDQU32     (SI)(CX*4), Z2
	VMOVDQU32     64(SI)(CX*4), Z3
	VMOVDQU32     128(SI)(CX*4), Z4
	VMOVDQU32     192(SI)(CX*4), Z5
	VPADDD        (DI)(CX*4), Z2, Z2
	VPADDD        64(DI)(CX*4), Z3, Z3
	VPADDD        128(DI)(CX*4), Z4, Z4
	VPADDD        192(DI)(CX*4), Z5, Z5
	VPMAXSD       Z2, Z3, Z2
	VPMAXSD       Z4, Z5, Z4
	VPMAXSD       Z2, Z4, Z6
	VEXTRACTI64X4 $1, Z6, Y7
	VPMAXSD       Y6, Y7, Y6
	VMOVDQU       Y6, (R10)
	VPMAXSD       Y6, Y0, Y0
	ADDQ          $32, R10
	ADDQ          $64, DX
	CMPQ          DX, R8
	JB            widePeakLoop
	JMP           peaksDone

oneBlock:
	// There is nothing to list.
	XORL CX, CX
	SUMS(0)
	PEAK(Y6)
	SUMS(128)
	PEAK(Y7)
	VPMAXSD Y6, Y7, Y0
	SPREAD_GREATEST
	MOVL    AX, best+40(FP)
	MOVQ    hits+32(FP), R11
	MOVQ    DX, hit_start(R11)
	MOVL    $1, R12
	JMP     listDone

peakLoop:
	MOVQ    DX, CX
	CMPQ    CX, R9
	CMOVQGT R9, CX
	SUMS(0)
	PEAK(Y6)
	SUMS(128)
	PEAK(Y7)
	VPMAXSD Y6, Y7, Y6
	VMOVDQU Y6, (R10)
	VPMAXSD Y6, Y0, Y0
	ADDQ    $32, R10
	ADDQ    $64, DX
	CMPQ    DX, R8
	JB      peakLoop

peaksDone:
	SPREAD_GREATEST
	MOVL AX, best+40(FP)

	// List the starts of the blocks that reach it, without a branch on which do.
	MOVQ peaks+24(FP), R10
	MOVQ hits+32(FP), R11
	XORL DX, DX
	XORL R12, R12

listLoop:
	VPCMPEQD  (R10), Y0, Y2
	VPMOVMSKB Y2, AX
	LEAQ      (R12)(R12*1), BX
	MOVQ      DX, hit_start(R11)(BX*8)
	NEGL      AX                       // carries if any lane is equal
	ADCQ      $0, R12
	ADDQ      $32, R10
	ADDQ      $64, DX
	CMPQ      DX, R8
	JB        listLoop

listDone:
	VMOVDQU unpack<>(SB), Y1
	XORL    R13, R13

tieLoop:
	MOVQ    hit_start(R11), DX
	MOVQ    DX, CX
	CMPQ    CX, R9
	CMOVQGT R9, CX
	SUMS(0)
	TIES(AX)
	SUMS(128)
	TIES(BX)
	SHLQ    $32, BX
	ORQ     BX, AX
	SUBQ    CX, DX     // how many of these belong to the block before
	SHRXQ   DX, AX, AX
	MOVQ    AX, hit_ties(R11)
	POPCNTQ AX, AX
	ADDQ    AX, R13
	ADDQ    $hit__size, R11
	DECQ    R12
	JNZ     tieLoop

	MOVQ R13, count+48(FP)
	VZEROUPPER
	RET

// func tieAssembly(hits *hit, rank int) (index int)
TEXT ·tieAssembly(SB), NOSPLIT, $0-24
	MOVQ hits+0(FP), SI
	MOVQ rank+8(FP), CX

next:
	MOVQ    hit_start(SI), DX
	MOVQ    hit_ties(SI), AX
	ADDQ    $hit__size, SI
	POPCNTQ AX, BX
	SUBQ    BX, CX
	JGE     next

	ADDQ   BX, CX
	XORL   BX, BX
	BTSQ   CX, BX
	PDEPQ  AX, BX, AX
	TZCNTQ AX, AX
	ADDQ   DX, AX
	MOVQ   AX, index+16(FP)
	RET
