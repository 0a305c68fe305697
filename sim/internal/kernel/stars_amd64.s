//go:build !purego

#include "go_asm.h"
#include "textflag.h"

// func raiseAssembly(s *Stars, centres *int, count, target, lowest int) (done int)
TEXT ·raiseAssembly(SB), NOSPLIT, $8-48
	MOVQ s+0(FP), DI
	MOVQ Stars_Degree(DI), R8
	MOVQ Stars_Cursor(DI), R9
	MOVQ Stars_Left(DI), R13
	MOVQ Stars_low(DI), R14
	MOVQ Stars_high(DI), R15
	MOVQ centres+8(FP), SI
	MOVQ count+16(FP), AX
	LEAQ (SI)(AX*8), AX
	MOVQ AX, end-8(SP)
	PCALIGN $64

loop:
	// AX = v, BX = k, CX = w, DX = w+k
	MOVQ (SI), AX
	CMPQ AX, lowest+32(FP)
	JLT  done
	CMPQ AX, (Stars_Degree+8)(DI)
	JGE  done
	MOVQ target+24(FP), BX
	MOVL (R8)(AX*4), CX
	SUBQ CX, BX
	JLE  next
	CMPQ BX, $const_MaxRun
	JGT  done
	CMPQ BX, R13
	JGT  done
	MOVL (R9)(AX*4), CX
	LEAQ (CX)(BX*1), DX
	CMPQ DX, lowest+32(FP)
	JGT  done

	// R10 = the address of the run's first byte, R12 = the run's bits there
	LEAQ  -1(AX), R10
	IMULQ AX, R10
	SHRQ  $1, R10
	ADDQ  CX, R10
	MOVL  R10, R11
	ANDL  $7, R11
	SHRQ  $3, R10
	ADDQ  Stars_Taken(DI), R10
	MOVQ  $-1, R12
	BZHIQ BX, R12, R12
	SHLXQ R11, R12, R12
	MOVQ  (R10), R11
	TESTQ R11, R12
	JNZ   done
	ORQ   R12, R11
	MOVQ  R11, (R10)

	ADDL    BX, (R8)(AX*4)
	MOVL    DX, (R9)(AX*4)
	MOVQ    Stars_Steps(DI), R10
	INCL    (R10)(CX*4)
	DECL    (R10)(DX*4)
	SUBQ    BX, R13
	CMPQ    CX, R14
	CMOVQLT CX, R14
	CMPQ    DX, R15
	CMOVQGT DX, R15

next:
	ADDQ $8, SI
	CMPQ SI, end-8(SP)
	JB   loop

done:
	MOVQ R13, Stars_Left(DI)
	MOVQ R14, Stars_low(DI)
	MOVQ R15, Stars_high(DI)
	SUBQ centres+8(FP), SI
	SHRQ $3, SI
	MOVQ SI, done+40(FP)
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
	MOVQ  (SI)(AX*1), R9
	TESTQ BX, R9
	JNZ   done
	ORQ   BX, R9
	MOVQ  R9, (SI)(AX*1)
	ADDL  DX, (R8)(R13*4)
	INCQ  CX
	CMPQ  CX, R11
	JB    loop

done:
	MOVQ CX, done+56(FP)
	RET
