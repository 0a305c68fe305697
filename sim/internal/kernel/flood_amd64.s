//go:build !purego

#include "go_asm.h"
#include "textflag.h"

// func touchAssembly(b *Batch, taken *uint64, marks *Marks, out *Edge, room, untouched int) (written, left int)
TEXT ·touchAssembly(SB), NOSPLIT, $0-64
	MOVQ b+0(FP), DI
	MOVQ taken+8(FP), SI
	MOVQ marks+16(FP), R8
	MOVQ out+24(FP), R12
	MOVQ room+32(FP), AX
	LEAQ (R12)(AX*4), R13     // the end of out
	MOVQ untouched+40(FP), DX
	MOVQ Batch_Next(DI), CX
	PCALIGN $64

loop:
	MOVQ Batch_Edge(DI)(CX*8), AX
	MOVL Batch_Hi(DI)(CX*4), R10
	MOVL Batch_Lo(DI)(CX*4), R11
	INCQ CX
	MOVL AX, BX
	SHRL $6, BX
	MOVQ (SI)(BX*8), R9
	BTSQ AX, R9
	JCS  next
	MOVQ R9, (SI)(BX*8)

	MOVBLZX (R8)(R10*1), AX
	MOVBLZX (R8)(R11*1), BX
	LEAL    (AX)(BX*1), R9
	ORL     BX, AX
	ORL     $const_Touched, AX
	MOVB    AX, (R8)(R10*1)
	MOVB    AX, (R8)(R11*1)
	SHLL    $16, R11
	ORL     R10, R11
	MOVL    R11, (R12)
	ADDQ    $4, R12
	ANDL    $(const_Reached-1), R9 // how many ends were touched before
	ADDQ    R9, DX
	SUBQ    $2, DX
	JZ      done
	CMPQ    R12, R13
	JE      done

next:
	CMPQ CX, $const_BatchSize
	JB   loop

done:
	MOVQ CX, Batch_Next(DI)
	SUBQ out+24(FP), R12
	SHRQ $2, R12
	MOVQ R12, written+48(FP)
	MOVQ DX, left+56(FP)
	RET

// func spreadAssembly(marks *Marks, edges, dry *Edge, count int) (kept int)
TEXT ·spreadAssembly(SB), NOSPLIT, $0-40
	MOVQ marks+0(FP), R8
	MOVQ edges+8(FP), SI
	MOVQ dry+16(FP), DI
	MOVQ count+24(FP), CX
	LEAQ (SI)(CX*4), SI
	NEGQ CX
	XORL DX, DX
	PCALIGN $64

loop:
	MOVL    (SI)(CX*4), R11
	MOVL    R11, (DI)(DX*4)
	MOVWLZX R11, R10
	SHRL    $16, R11
	MOVBLZX (R8)(R10*1), AX
	ORB     (R8)(R11*1), AX
	MOVB    AX, (R8)(R10*1)
	MOVB    AX, (R8)(R11*1)
	CMPB    AX, $const_Reached // carries if not reached
	ADCQ    $0, DX
	INCQ    CX
	JNZ     loop

	MOVQ DX, kept+32(FP)
	RET
