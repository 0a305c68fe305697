// Package trials keeps sets of trial numbers as sorted ranges, so that the
// store and the worker pool spend memory on gaps and not on games.
package trials

import (
	"slices"
	"sort"
)

// A Range is the trials from From up to, and without, To.
type Range struct{ From, To int64 }

// Len returns the number of trials in r.
func (r Range) Len() int64 { return max(r.To-r.From, 0) }

// Intersect returns the trials in both r and s. Its Len is 0 if there are none.
func (r Range) Intersect(s Range) Range { return Range{max(r.From, s.From), min(r.To, s.To)} }

// A Set is a list of non-empty ranges in increasing order, no two of which
// touch. The zero Set is empty.
type Set []Range

// after returns the index of the first range that ends after trial.
func (s Set) after(trial int64) int {
	return sort.Search(len(s), func(i int) bool { return s[i].To > trial })
}

// Add puts r into the set, and returns how many of its trials are new.
func (s *Set) Add(r Range) int64 {
	if r.Len() == 0 {
		return 0
	}
	first := s.after(r.From - 1)
	end, added, joined := first, r.Len(), r
	for ; end < len(*s) && (*s)[end].From <= r.To; end++ {
		old := (*s)[end]
		added -= old.Intersect(r).Len()
		joined = Range{min(joined.From, old.From), max(joined.To, old.To)}
	}
	*s = slices.Replace(*s, first, end, joined)
	return added
}

// Remove takes r out of the set.
func (s *Set) Remove(r Range) {
	if r.Len() == 0 {
		return
	}
	first := s.after(r.From)
	end := first
	var rest []Range
	for ; end < len(*s) && (*s)[end].From < r.To; end++ {
		old := (*s)[end]
		if old.From < r.From {
			rest = append(rest, Range{old.From, r.From})
		}
		if old.To > r.To {
			rest = append(rest, Range{r.To, old.To})
		}
	}
	*s = slices.Replace(*s, first, end, rest...)
}

// FirstGap returns the first stretch of r that the set lacks, if there is one.
func (s Set) FirstGap(r Range) (gap Range, ok bool) {
	i := s.after(r.From)
	if i < len(s) && s[i].From <= r.From {
		r.From = s[i].To
		i++
	}
	if i < len(s) {
		r.To = min(r.To, s[i].From)
	}
	return r, r.Len() > 0
}

// Gaps returns the trials of r that the set lacks.
func (s Set) Gaps(r Range) Set {
	var gaps Set
	for gap, ok := s.FirstGap(r); ok; gap, ok = s.FirstGap(Range{gap.To, r.To}) {
		gaps = append(gaps, gap)
	}
	return gaps
}

// Covers reports whether every trial of r is in the set.
func (s Set) Covers(r Range) bool {
	_, lacking := s.FirstGap(r)
	return !lacking
}

// Overlaps reports whether some trial of r is in the set.
func (s Set) Overlaps(r Range) bool {
	i := s.after(r.From)
	return i < len(s) && s[i].Intersect(r).Len() > 0
}

// Len returns the number of trials in the set.
func (s Set) Len() int64 {
	var total int64
	for _, r := range s {
		total += r.Len()
	}
	return total
}
