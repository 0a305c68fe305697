// Macros that draw random values, for the lanes at SI and the batch at DI.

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

// The constants of DRAW_EIGHT, in Y4 to Y8.
#define LOAD_BOUNDS \
	VPBROADCASTD Batch_bounds(DI), Y4   \
	VPBROADCASTD Batch_floors(DI), Y5   \
	VPBROADCASTD Batch_rejected(DI), Y6 \
	VPCMPEQD     Y7, Y7, Y7             \
	VPSRLD       $16, Y7, Y8

// Y10 = each half of Y9 scaled to its bound; Y9 = whether both remainders reach their floors.
#define SCALE \
	VPMULHUW Y4, Y9, Y10 \
	VPMULLW  Y4, Y9, Y9  \
	VPMAXUW  Y5, Y9, Y11 \
	VPCMPEQW Y11, Y9, Y9 \
	VPCMPEQD Y7, Y9, Y9

// With x and y the halves of Y10: Y11 = hi = max(x, y+1), Y10 = lo = min(x, y).
#define ORDER \
	VPSRLD  $16, Y10, Y12 \
	VPAND   Y8, Y10, Y10  \
	VPSUBD  Y7, Y12, Y11  \
	VPMAXUD Y10, Y11, Y11 \
	VPMINUD Y12, Y10, Y10

// Y12 and Y13 = hi(hi-1)/2 + lo, or the rejected number, widened to 64 bits.
#define NUMBER \
	VPADDD       Y7, Y11, Y12     \
	VPMADDWD     Y11, Y12, Y12    \
	VPSRLD       $1, Y12, Y12     \
	VPADDD       Y10, Y12, Y12    \
	VPBLENDVB    Y9, Y12, Y6, Y12 \
	VEXTRACTI128 $1, Y12, X13     \
	VPMOVZXDQ    X12, Y12         \
	VPMOVZXDQ    X13, Y13

// Draws the eight candidates from number at, and moves at past them.
#define DRAW_EIGHT(at) \
	STEP_LANES                           \
	SCALE                                \
	ORDER                                \
	NUMBER                               \
	VMOVDQU Y11, Batch_Hi(DI)(at*4)      \
	VMOVDQU Y10, Batch_Lo(DI)(at*4)      \
	VMOVDQU Y12, Batch_Edge(DI)(at*8)    \
	VMOVDQU Y13, Batch_Edge+32(DI)(at*8) \
	ADDQ    $8, at
