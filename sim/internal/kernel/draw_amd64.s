//go:build !purego

#include "go_asm.h"
#include "textflag.h"
#include "draw_amd64.h"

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

// func drawAssembly(b *Batch, l *Lanes)
TEXT ·drawAssembly(SB), NOSPLIT, $0-16
	MOVQ b+0(FP), DI
	MOVQ l+8(FP), SI
	MOVQ Batch_ahead(DI), CX
	LOAD_LANES
	LOAD_BOUNDS
	JMP  test

loop:
	DRAW_EIGHT(CX)

test:
	CMPQ CX, $const_BatchSize
	JB   loop

	STORE_LANES
	VZEROUPPER
	RET
