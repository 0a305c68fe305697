package kernel

import "math/bits"

// BatchSize is the number of random values drawn at a time.
const BatchSize = 256

// Lanes is the state of four xoshiro256++ generators: word w of lane l is at 4*w+l.
type Lanes [16]uint64

// fillGo draws words. Each output of a lane gives two, the low half first, and the lanes take turns.
func (l *Lanes) fillGo(words *[BatchSize]uint32) {
	for lane := range 4 {
		s0, s1, s2, s3 := l[lane], l[4+lane], l[8+lane], l[12+lane]
		for i := 2 * lane; i < BatchSize-1; i += 8 {
			x := bits.RotateLeft64(s0+s3, 23) + s0
			s2, s3 = s2^s0, s3^s1
			s0, s1, s2, s3 = s0^s3, s1^s2, s2^s1<<17, bits.RotateLeft64(s3, 45)
			words[i], words[i+1] = uint32(x), uint32(x>>32)
		}
		l[lane], l[4+lane], l[8+lane], l[12+lane] = s0, s1, s2, s3
	}
}
