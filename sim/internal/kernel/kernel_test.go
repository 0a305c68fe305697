package kernel

import (
	"math"
	"math/bits"
	"math/rand/v2"
	"reflect"
	"slices"
	"testing"

	"gonum.org/v1/gonum/mathext/prng"
)

var sizes = []int{2, 3, 7, 8, 9, 63, 64, 65, 127, 129, 255, 256, 257, 1000, 1024, MaxDrawN - 1, MaxDrawN}

// eachVersion runs f with the Go version and, where it can run, the assembly,
// and requires the same result of both.
func eachVersion[T any](t *testing.T, f func() T) {
	t.Helper()
	available, wide := useAssembly, useAVX512
	defer func() { useAssembly, useAVX512 = available, wide }()
	useAssembly = false
	want := f()
	if useAssembly = available; available && !reflect.DeepEqual(f(), want) {
		t.Error("the assembly and the Go version disagree")
	}
	if useAVX512 = false; available && wide && !reflect.DeepEqual(f(), want) {
		t.Error("the assembly without AVX-512 and the Go version disagree")
	}
}

func seededLanes(seed int) *Lanes {
	r, l := rand.New(rand.NewPCG(uint64(seed), 1)), new(Lanes)
	for i := range l {
		l[i] = r.Uint64()
	}
	return l
}

// A board is the bits and degrees of one player's graph on K_n.
type board struct {
	Taken  []uint64
	Degree []int32
}

func newBoard(n int) board {
	size := n * (n - 1) / 2
	b := board{make([]uint64, size/64+2), make([]int32, n)}
	b.Taken[size/64], b.Taken[size/64+1] = math.MaxUint64<<(size%64), math.MaxUint64
	return b
}

// claim is the plain twin of every kernel that claims.
func (b board) claim(hi, lo int) bool {
	e := hi*(hi-1)/2 + lo
	if b.Taken[e/64]>>(e%64)&1 != 0 {
		return false
	}
	b.Taken[e/64] |= 1 << (e % 64)
	b.Degree[hi]++
	b.Degree[lo]++
	return true
}

func TestLanesAreXoshiro(t *testing.T) {
	eachVersion(t, func() [BatchSize]uint32 {
		l, p := seededLanes(1), new(Pool)
		var reference [4]prng.Xoshiro256plusplus
		for lane := range reference {
			var state []byte
			for w := range 4 {
				for shift := 56; shift >= 0; shift -= 8 {
					state = append(state, byte(l[4*w+lane]>>shift))
				}
			}
			if err := reference[lane].UnmarshalBinary(state); err != nil {
				t.Fatal(err)
			}
		}
		for range 3 {
			p.next = BatchSize
			p.refill(l)
			for i := 0; i < BatchSize; i += 2 {
				if got, want := uint64(p.words[i])|uint64(p.words[i+1])<<32, reference[i/2%4].Uint64(); got != want {
					t.Fatalf("output %d is %x, want %x", i/2, got, want)
				}
			}
		}
		return p.words
	})
}

// TestDrawIsUniform checks each end where 16 bits do not divide evenly, at an n
// at which leaving out the rejection would make some vertices 11% more likely than others.
func TestDrawIsUniform(t *testing.T) {
	const n, batches = 7000, 4000
	eachVersion(t, func() []float64 {
		l, b, degree, total := seededLanes(2), new(Batch), make([]float64, n), 0.0
		for range batches {
			b.Draw(l, n)
			for i, e := range b.Edge {
				hi, lo := uint64(b.Hi[i]), uint64(b.Lo[i])
				if e == n*(n-1)/2 {
					continue
				}
				if lo >= hi || hi >= n || e != hi*(hi-1)/2+lo {
					t.Fatalf("edge %d has ends %d and %d", e, hi, lo)
				}
				degree[hi]++
				degree[lo]++
				total += 2
			}
		}
		chi := 0.0
		for _, d := range degree {
			chi += (d - total/n) * (d - total/n) / (total / n)
		}
		if math.Abs(chi-n) > 4*math.Sqrt(2*n) {
			t.Errorf("chi-squared is %.0f on %d degrees of freedom", chi, n)
		}
		return degree
	})
}

func TestBatchClaimTakesTheFirstFreeCandidates(t *testing.T) {
	for _, n := range sizes {
		eachVersion(t, func() board {
			got, want := newBoard(n), newBoard(n)
			lanes, plainLanes, batch, plain := seededLanes(n), seededLanes(n), new(Batch), new(Batch)
			batch.Discard()
			plain.Discard()
			r := rand.New(rand.NewPCG(1, 1))
			for left := min(n*(n-1)/2, 5000); left > 0; {
				k := 1 + r.IntN(min(left, 300))
				left -= k
				for todo := k; todo > 0; todo -= batch.Claim(lanes, todo, got.Taken, got.Degree) {
					if batch.Next == BatchSize {
						batch.Draw(lanes, n)
					}
				}
				for ; k > 0; plain.Next++ {
					if plain.Next == BatchSize {
						plain.Draw(plainLanes, n)
					}
					if i := plain.Next; int(plain.Edge[i]) < n*(n-1)/2 && want.claim(int(plain.Hi[i]), int(plain.Lo[i])) {
						k--
					}
				}
				if !slices.Equal(got.Degree, want.Degree) {
					t.Fatalf("n=%d: degrees differ with %d claims to go", n, left)
				}
			}
			if !slices.Equal(got.Taken, want.Taken) {
				t.Errorf("n=%d: bits differ", n)
			}
			return got
		})
	}
}

func TestPoolClaimTakesTheFirstFreeEdgesDealt(t *testing.T) {
	for _, n := range []int{2, 3, 9, 63, 64, 65, 255, MaxPoolN} {
		// At the largest n about one game in 16 has a draw rejected, so many are played.
		for seed := range 2 + n/4 {
			eachVersion(t, func() board {
				got, want := newBoard(n), newBoard(n)
				lanes, plainLanes, pool, plain := seededLanes(seed), seededLanes(seed), new(Pool), new(Pool)
				pool.Reset(n)
				plain.Reset(n)
				left := n * (n - 1) / 2
				for lo := 0; lo < n-2; lo += 2 { // the other player's edges
					got.claim(n-1, lo)
					want.claim(n-1, lo)
					left--
				}
				for ; left > 0; left -= min(left, 3*n) {
					pool.Claim(lanes, min(left, 3*n), got.Taken, got.Degree)
					for k := min(left, 3*n); k > 0; {
						if _, hi, lo := plain.Deal(plainLanes); want.claim(hi, lo) {
							k--
						}
					}
					if !reflect.DeepEqual(got, want) {
						t.Fatalf("n=%d, seed %d: boards differ with %d claims to go", n, seed, left)
					}
				}
				return got
			})
		}
	}
}

func TestTouchAndSpread(t *testing.T) {
	for _, n := range sizes {
		eachVersion(t, func() []Edge {
			b, lanes, batch, marks := newBoard(n), seededLanes(n), new(Batch), new(Marks)
			marks[0] = Reached
			var edges []Edge
			for untouched := n; untouched > 0; {
				batch.Draw(lanes, n)
				var out [100]Edge
				var written int
				written, untouched = batch.Touch(b.Taken, marks, out[:], untouched)
				edges = append(edges, out[:written]...)
			}
			plain, reached := newBoard(n), map[uint16]bool{0: true}
			var dry []Edge
			for pass := range 2 {
				dry = dry[:0]
				for i, e := range edges {
					if pass == 0 && (!slices.Contains(plain.Degree, 0) || !plain.claim(int(e.Hi), int(e.Lo))) {
						t.Fatalf("n=%d: edge %d is a repeat, or came after every vertex was touched", n, i)
					}
					if reached[e.Hi] || reached[e.Lo] {
						reached[e.Hi], reached[e.Lo] = true, true
					} else {
						dry = append(dry, e)
					}
				}
			}
			if slices.Contains(plain.Degree, 0) {
				t.Errorf("n=%d: a vertex is untouched", n)
			}
			if got := marks.Spread(edges, make([]Edge, len(edges))); !slices.Equal(got, dry) {
				t.Errorf("n=%d: %d edges stay dry, want %d", n, len(got), len(dry))
			}
			return edges
		})
	}
}

func TestRankerListsEveryTie(t *testing.T) {
	r, ranker := rand.New(rand.NewPCG(3, 3)), new(Ranker)
	for _, n := range slices.Concat(sizes, []int{1, 100, 5}) {
		for _, spread := range []int32{1, 3, 1000} {
			a, b, sums := make([]int32, n), make([]int32, n), make([]int32, n)
			for i := range a {
				a[i], b[i] = r.Int32N(spread), -r.Int32N(2)<<30
				sums[i] = a[i] + b[i]
			}
			var want []int
			wantBest := slices.Max(sums)
			for i, sum := range sums {
				if sum == wantBest {
					want = append(want, i)
				}
			}
			eachVersion(t, func() (got []int) {
				ranker.Prepare(n)
				best, count := ranker.Best(a, b)
				for rank := range count {
					got = append(got, ranker.Tie(rank))
				}
				if best != wantBest || !slices.Equal(got, want) {
					t.Errorf("n=%d: best %d with %d ties, want %d with %d", n, best, len(got), wantBest, len(want))
				}
				return got
			})
		}
	}
}

func TestRaiseAndJoinClaimWhatTheyReport(t *testing.T) {
	const n = 200
	eachVersion(t, func() (dones []int) {
		r := rand.New(rand.NewPCG(4, 4))
		for range 300 {
			got, want := newBoard(n), newBoard(n)
			for range r.IntN(60) {
				hi := 1 + r.IntN(n-1)
				lo := r.IntN(hi)
				got.claim(hi, lo)
				want.claim(hi, lo)
			}
			var centres []int
			for v := n - r.IntN(9)/8; len(centres) < 12; v -= r.IntN(12) { // some repeat, and some are off the board
				centres = append(centres, v-r.IntN(8)/7*40-1+r.IntN(30)/29)
			}
			s := Stars{Taken: got.Taken, Degree: got.Degree, Cursor: make([]int32, n), Steps: make([]int32, n), Left: r.IntN(1500)}
			cursor, left := make([]int, n), s.Left
			for target := 0; target < 150; target += 1 + r.IntN(70) {
				done := s.Raise(centres, target)
				for _, v := range centres[:done] {
					for ; int(want.Degree[v]) < target; cursor[v]++ {
						if left--; !want.claim(v, cursor[v]) {
							t.Fatal("Raise claimed a taken edge")
						}
					}
				}
				dones = append(dones, done)
			}
			base, ends := r.IntN(n-MaxRun), r.Uint64()>>(64-MaxRun)&r.Uint64()|1
			done := Join(base, ends, centres, got.Taken, got.Degree)
			for rest := ends; rest != 0; rest &= rest - 1 {
				lo := base + bits.TrailingZeros64(rest)
				got.Degree[lo] += int32(done)
				for _, v := range centres[:done] {
					if lo >= v || !want.claim(v, lo) {
						t.Fatal("Join claimed a taken edge")
					}
				}
			}
			if !reflect.DeepEqual(got, want) || s.Left != left || left < 0 {
				t.Fatalf("centres %v: the boards differ, or the claims left: %d and %d", centres, s.Left, left)
			}
			dones = append(dones, done)
		}
		if !slices.Contains(dones, 12) || !slices.Contains(dones, 5) {
			t.Error("the cases neither finish nor stop part-way")
		}
		return dones
	})
}
