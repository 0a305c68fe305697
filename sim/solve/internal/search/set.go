package search

import "math/bits"

// MaxElements is the size of the largest board that a Set can hold. K_16 is within it.
const MaxElements = 128

// A Set is a bitboard: a set of elements below MaxElements.
type Set struct{ lo, hi uint64 }

// SetOf returns the set of the given elements.
func SetOf(elements []int) (s Set) {
	for _, e := range elements {
		s = s.with(e)
	}
	return s
}

// A shift by 64 or more gives 0, which picks the word without a branch.
func single(e int) Set { return Set{1 << uint(e), 1 << uint(e-64)} }

// below returns the elements 0 to n-1.
func below(n int) Set { return Set{1<<uint(n) - 1, 1<<uint(max(n-64, 0)) - 1} }

func (s Set) with(e int) Set    { return s.or(single(e)) }
func (s Set) without(e int) Set { return s.minus(single(e)) }
func (s Set) has(e int) bool    { return s.meets(single(e)) }
func (s Set) or(t Set) Set      { return Set{s.lo | t.lo, s.hi | t.hi} }
func (s Set) and(t Set) Set     { return Set{s.lo & t.lo, s.hi & t.hi} }
func (s Set) xor(t Set) Set     { return Set{s.lo ^ t.lo, s.hi ^ t.hi} }
func (s Set) minus(t Set) Set   { return Set{s.lo &^ t.lo, s.hi &^ t.hi} }
func (s Set) meets(t Set) bool  { return s.lo&t.lo|s.hi&t.hi != 0 }
func (s Set) within(t Set) bool { return s.minus(t).empty() }
func (s Set) empty() bool       { return s.lo|s.hi == 0 }
func (s Set) count() int        { return bits.OnesCount64(s.lo) + bits.OnesCount64(s.hi) }

// first returns the lowest element of a set that is not empty.
func (s Set) first() int {
	if s.lo != 0 {
		return bits.TrailingZeros64(s.lo)
	}
	return 64 + bits.TrailingZeros64(s.hi)
}

// rest returns s without its lowest element.
func (s Set) rest() Set {
	if s.lo != 0 {
		return Set{s.lo & (s.lo - 1), s.hi}
	}
	return Set{0, s.hi & (s.hi - 1)}
}

// lowest returns the k lowest elements of s.
func (s Set) lowest(k int) Set {
	rest := s
	for range k {
		rest = rest.rest()
	}
	return s.minus(rest)
}

// all yields the elements in increasing order.
func (s Set) all(yield func(int) bool) {
	for ; !s.empty() && yield(s.first()); s = s.rest() {
	}
}
