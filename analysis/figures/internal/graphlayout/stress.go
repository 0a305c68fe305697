package graphlayout

import (
	"math"
	"math/rand/v2"
	"slices"

	"gonum.org/v1/gonum/spatial/r2"

	"makerbreaker/sim"
)

// general lays out any graph, so that distances on the page follow distances in
// the graph. Of several attempts it keeps the one with the fewest faults. A
// dense graph has no such shape, and goes on a circle.
func general(g *sim.Game) []r2.Vec {
	n := g.N()
	hops := hopCounts(g)
	var pairs [][2]int
	for u := range n {
		for v := range u {
			if hops[u][v] == 1 {
				pairs = append(pairs, [2]int{u, v})
			}
		}
	}
	best := circle(n)
	if len(pairs) > 3*n && len(pairs) > n*n/5 {
		return best
	}
	fewest := math.Inf(1)
	random := rand.New(rand.NewPCG(1, 1))
	for attempt := range max(2, min(24, 600/n)) {
		places := circle(n)
		if attempt > 0 {
			random.Shuffle(n, func(u, v int) { places[u], places[v] = places[v], places[u] })
		}
		relax(places, hops)
		spread(places)
		if count := faults(places, pairs); count < fewest {
			best, fewest = places, count
		}
	}
	orient(g, best, hops)
	return best
}

// hopCounts returns the distances in the graph. Vertices of different
// components count as a little further apart than any others.
func hopCounts(g *sim.Game) [][]float64 {
	hops, furthest := make([][]float64, g.N()), 1.0
	for start := range hops {
		row := slices.Repeat([]float64{-1}, g.N())
		row[start] = 0
		for queue := []int{start}; len(queue) > 0; queue = queue[1:] {
			for w := range g.Incident(queue[0]) {
				if row[w] < 0 {
					row[w], queue = row[queue[0]]+1, append(queue, w)
				}
			}
		}
		hops[start], furthest = row, max(furthest, slices.Max(row))
	}
	for _, row := range hops {
		for v := range row {
			if row[v] < 0 {
				row[v] = furthest + 1
			}
		}
	}
	return hops
}

// relax is stress majorization: each vertex in turn goes to the weighted mean
// of where the others would have it.
func relax(places []r2.Vec, hops [][]float64) {
	for range 200 {
		for v, p := range places {
			var sum r2.Vec
			total := 0.0
			for u, q := range places {
				if u != v {
					weight := 1 / (hops[u][v] * hops[u][v])
					sum = r2.Add(sum, r2.Scale(weight, r2.Add(q, r2.Scale(hops[u][v], away(p, q, v)))))
					total += weight
				}
			}
			places[v] = r2.Scale(1/total, sum)
		}
	}
}

// away returns the direction from q to p, or if they coincide, one that depends on v.
func away(p, q r2.Vec, v int) r2.Vec {
	dx, dy := p.X-q.X, p.Y-q.Y
	if length := math.Sqrt(dx*dx + dy*dy); length > 1e-9 {
		return r2.Vec{X: dx / length, Y: dy / length}
	}
	return r2.Vec{X: math.Cos(float64(v)), Y: math.Sin(float64(v))}
}

// spread pushes apart vertices that are so near that the whole picture would
// have to grow for them.
func spread(places []r2.Vec) {
	const room = 0.7
	for round := 0; round < 200 && nearest(places) < 0.9*room; round++ {
		for v := range places {
			for u := range v {
				if gap := room - distance(places[v], places[u]); gap > 0 {
					push := r2.Scale(gap/2, away(places[v], places[u], v))
					places[v], places[u] = r2.Add(places[v], push), r2.Sub(places[u], push)
				}
			}
		}
	}
}

// faults counts crossings, and more heavily, edges that graze a vertex.
func faults(places []r2.Vec, pairs [][2]int) (count float64) {
	straddles := func(a, b, c, d r2.Vec) bool {
		return r2.Cross(r2.Sub(b, a), r2.Sub(c, a))*r2.Cross(r2.Sub(b, a), r2.Sub(d, a)) < -1e-9
	}
	for i, pair := range pairs {
		a, b := places[pair[0]], places[pair[1]]
		for _, other := range pairs[:i] {
			if c, d := places[other[0]], places[other[1]]; straddles(a, b, c, d) && straddles(c, d, a, b) {
				count++
			}
		}
		for v, p := range places {
			if v != pair[0] && v != pair[1] && ToSegment(p, a, b) < 0.2 {
				count += 3
			}
		}
	}
	return count
}

// ToSegment returns the distance from p to the segment from a to b.
func ToSegment(p, a, b r2.Vec) float64 {
	along := r2.Sub(b, a)
	t := min(max(r2.Dot(r2.Sub(p, a), along)/r2.Norm2(along), 0), 1)
	return distance(p, r2.Add(a, r2.Scale(t, along)))
}

// orient turns the layout so that a switching game runs from left to right, and
// any other graph lies along the page.
func orient(g *sim.Game, places []r2.Vec, hops [][]float64) {
	left, right := g.Terminals()
	if left == right {
		for u, row := range hops {
			for v, d := range row {
				if d > hops[left][right] {
					left, right = u, v
				}
			}
		}
	}
	axis := r2.Sub(places[right], places[left])
	for v, p := range places {
		places[v] = r2.Rotate(p, -math.Atan2(axis.Y, axis.X), r2.Vec{})
	}
}
