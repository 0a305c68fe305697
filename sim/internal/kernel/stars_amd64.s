//go:build !purego

#include "go_asm.h"
#include "textflag.h"

DATA ones<>+0(SB)/8, $-1
GLOBL ones<>(SB), RODATA|NOPTR, $8

// func raiseAssembly(s *Stars, centres *int, count, target, lowest int) (done int)
TEXT ·raiseAssembly(SB), NOSPLIT, $24-48
	MOVQ s+0(FP), AX
	MOVQ Stars_Degree(AX), R8
	MOVQ Stars_Cursor(AX), R9
	MOVQ Stars_Steps(AX), DI
	MOVQ Stars_Left(AX), R13
	MOVQ Stars_Taken(AX), BX
	MOVQ BX, taken-16(SP)
	MOVQ lowest+32(FP), R14       // the least far end so far
	XORL R15, R15                 // and one more than the greatest
	MOVQ (Stars_Degree+8)(AX), BX
	MOVQ BX, n-24(SP)
	MOVQ centres+8(FP), SI
	MOVQ count+16(FP), BX
	LEAQ (SI)(BX*8), BX
	MOVQ BX, end-8(SP)
	PCALIGN $64

loop:
	// AX = v, BX = k, CX = w, DX = w+k
	MOVQ (SI), AX
	CMPQ AX, lowest+32(FP)
	JLT  sum
	CMPQ AX, n-24(SP)
	JGE  sum
	MOVQ target+24(FP), BX
	SUBL (R8)(AX*4), BX
	JLE  next
	CMPL BX, $const_MaxRun
	JGT  sum
	MOVL (R9)(AX*4), CX
	LEAQ (CX)(BX*1), DX
	CMPQ DX, lowest+32(FP)
	JGT  sum
	SUBQ BX, R13
	JLT  refund

	// R10 = the address of the run's first byte, R11 = the run's bits there
	LEAQ  -1(AX), R10
	IMULQ AX, R10
	SHRQ  $1, R10
	ADDQ  CX, R10
	BZHIQ BX, ones<>(SB), R11
	MOVL  R10, R12
	ANDL  $7, R12
	SHLXQ R12, R11, R11
	SHRQ  $3, R10
	ADDQ  taken-16(SP), R10
	TESTQ R11, (R10)
	JNZ   refund
	ORQ   R11, (R10)

	ADDL    BX, (R8)(AX*4)
	MOVL    DX, (R9)(AX*4)
	INCL    (DI)(CX*4)
	DECL    (DI)(DX*4)
	CMPQ    CX, R14
	CMOVQLT CX, R14
	CMPQ    DX, R15
	CMOVQGT DX, R15

next:
	ADDQ $8, SI
	CMPQ SI, end-8(SP)
	JB   loop
	JMP  sum

refund:
	ADDQ BX, R13

sum:
	MOVQ s+0(FP), AX
	MOVQ R13, Stars_Left(AX)
	SUBQ centres+8(FP), SI
	SHRQ $3, SI
	MOVQ SI, done+40(FP)

	// Add the running sum of the steps to the degrees: eight at a time while they are on the board.
	VPXOR    Y0, Y0, Y0 // the sum so far, in every lane
	VPXOR    Y3, Y3, Y3
	VPCMPEQD Y4, Y4, Y4
	VPSRLD   $29, Y4, Y4 // 7, the last lane
	MOVQ     n-24(SP), CX
	SUBQ     $8, CX
	CMPQ     R15, CX
	CMOVQLT  R15, CX
	JMP      testEight

stepEight:
	VMOVDQU    (DI)(R14*4), Y1
	VMOVDQU    Y3, (DI)(R14*4)
	VPSLLDQ    $4, Y1, Y2
	VPADDD     Y2, Y1, Y1
	VPSLLDQ    $8, Y1, Y2
	VPADDD     Y2, Y1, Y1
	VPSHUFD    $0xff, Y1, Y2
	VPERM2I128 $0x08, Y2, Y2, Y2 // the lower half's total, in the upper half
	VPADDD     Y2, Y1, Y1
	VPADDD     Y0, Y1, Y1
	VPERMD     Y1, Y4, Y0
	VPADDD     (R8)(R14*4), Y1, Y1
	VMOVDQU    Y1, (R8)(R14*4)
	ADDQ       $8, R14

testEight:
	CMPQ R14, CX
	JLE  stepEight
	VMOVD X0, AX
	VZEROUPPER
	JMP  test

step:
	ADDL (DI)(R14*4), AX
	MOVL $0, (DI)(R14*4)
	ADDL AX, (R8)(R14*4)
	INCQ R14

test:
	CMPQ R14, R15
	JLE  step
	RET

// func joinAssembly(base int, ends uint64, others *int, count int, taken *uint64, degree *int32, n int) (done int)
TEXT ·joinAssembly(SB), NOSPLIT, $0-64
	MOVQ    base+0(FP), R10
	MOVQ    ends+8(FP), R14
	MOVQ    others+16(FP), DI
	MOVQ    count+24(FP), R11
	MOVQ    taken+32(FP), SI
	MOVQ    degree+40(FP), R8
	MOVQ    n+48(FP), R12
	POPCNTQ R14, DX
	BSRQ    R14, R15
	ADDQ    R10, R15 // the highest of the group
	XORL    CX, CX
	PCALIGN $64

loop:
	MOVQ  (DI)(CX*8), R13
	CMPQ  R13, R15
	JLE   done
	CMPQ  R13, R12
	JGE   done
	LEAQ  -1(R13), AX
	IMULQ R13, AX
	SHRQ  $1, AX
	ADDQ  R10, AX
	MOVL  AX, BX
	ANDL  $7, BX
	SHRQ  $3, AX
	SHLXQ BX, R14, BX
	TESTQ BX, (SI)(AX*1)
	JNZ   done
	ORQ   BX, (SI)(AX*1)
	ADDL  DX, (R8)(R13*4)
	INCQ  CX
	CMPQ  CX, R11
	JB    loop

done:
	MOVQ CX, done+56(FP)
	RET
