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
	CMPQ BX, $const_maxRun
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

// func joinAssembly(v int, others *int, count int, taken *uint64, degree *int32, n int) (claimed, done int)
TEXT ·joinAssembly(SB), NOSPLIT, $0-64
	MOVQ v+0(FP), R10
	MOVQ others+8(FP), DI
	MOVQ count+16(FP), R11
	MOVQ taken+24(FP), SI
	MOVQ degree+32(FP), R8
	MOVQ n+40(FP), R12
	XORL CX, CX
	XORL DX, DX
	PCALIGN $64

loop:
	MOVQ  (DI)(CX*8), R13
	CMPQ  R13, R10
	JLE   done
	CMPQ  R13, R12
	JGE   done
	LEAQ  -1(R13), AX
	IMULQ R13, AX
	SHRQ  $1, AX
	ADDQ  R10, AX
	MOVQ  AX, BX
	SHRQ  $6, BX
	MOVQ  (SI)(BX*8), R9
	BTSQ  AX, R9
	JCS   next
	MOVQ  R9, (SI)(BX*8)
	INCL  (R8)(R13*4)
	INCQ  DX

next:
	INCQ CX
	CMPQ CX, R11
	JB   loop

done:
	MOVQ DX, claimed+48(FP)
	MOVQ CX, done+56(FP)
	RET
