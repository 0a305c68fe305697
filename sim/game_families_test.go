package sim_test

import (
	"encoding/csv"
	"fmt"
	"os"
	"slices"
	"strings"
	"testing"

	"makerbreaker/sim"
)

func familyBoard(t *testing.T, name string) *sim.Hypergraph {
	t.Helper()
	h, _, err := sim.BuiltinGraph(name)
	if err != nil {
		t.Fatal(err)
	}
	return h
}

func familyEdges(h *sim.Hypergraph) string {
	var edges []string
	for _, ends := range h.Sets {
		edges = append(edges, h.Points[ends[0]]+"-"+h.Points[ends[1]])
	}
	return strings.Join(edges, " ")
}

func TestBuiltinGraphsMatchTheTable(t *testing.T) {
	text, err := os.ReadFile("testdata/truth/graphs.csv")
	if err != nil {
		t.Fatal(err)
	}
	rows, err := csv.NewReader(strings.NewReader(string(text))).ReadAll()
	if err != nil {
		t.Fatal(err)
	}
	want := map[string]string{"multipath:width=2:length=3": "S-v1 S-v1 v1-v2 v1-v2 v2-T v2-T", "bridg-it:1": "S-T"}
	for _, row := range rows {
		want[strings.Replace(row[0], "bridg-it-", "bridg-it:", 1)] = row[1]
	}
	for _, name := range []string{"cut-or-connect", "bridg-it:1", "bridg-it:2", "bridg-it:3", "bridg-it:4", "multipath:width=2:length=3"} {
		h := familyBoard(t, name)
		if got := familyEdges(h); got != want[name] || h.MakerFirst != (name == "cut-or-connect") {
			t.Errorf("%s has edges %s and MakerFirst %t; want %s", name, got, h.MakerFirst, want[name])
		}
	}
	if h := familyBoard(t, "bridg-it:30"); len(h.Points) != 30*29+2 || len(h.Sets) != 30*30+29*29 {
		t.Errorf("bridg-it:30 has %d vertices and %d edges", len(h.Points), len(h.Sets))
	}
	for _, info := range sim.BuiltinGraphs() {
		if h := familyBoard(t, info.Example); h == nil || h.Name != info.Example {
			t.Errorf("the example %s does not name itself", info.Example)
		}
	}
}

func TestBuiltinGraphErrors(t *testing.T) {
	for _, name := range []string{
		"bridg-it", "bridg-it:0", "bridg-it:708", "cut-or-connect:2", "multipath", "multipath:length=2",
		"multipath:length=1.5:width=2", "multipath:length=2:width=2:depth=1", "multipath:length=2000000000:width=2000000000",
	} {
		if _, ok, err := sim.BuiltinGraph(name); !ok || err == nil {
			t.Errorf("%s: got ok %t and error %v", name, ok, err)
		}
	}
	if _, ok, err := sim.BuiltinGraph("bridg-it.txt"); ok || err != nil {
		t.Errorf("a file's name: got ok %t and error %v", ok, err)
	}
}

func TestFamilyNames(t *testing.T) {
	pencil := familyBoard(t, "cut-or-connect")
	cases := &sim.Hypergraph{Name: "cases", Points: []string{"ab", "AB", "c"}, Sets: [][]int{{0, 1}, {1, 2}}}
	for _, c := range []struct {
		typed string
		n     int
		board *sim.Hypergraph
		// want is the canonical name and the size, or part of the error.
		want string
	}{
		{"box:sizes=3+ 1+01", 0, nil, "box:sizes=1+1+3 has 5"},
		{"box:k=3", 11, nil, "box:k=3 has 11"},
		{"box", 5, nil, "either k"},
		{"box:k=2:sizes=1+1", 0, nil, "either k"},
		{"box:k=3", 0, nil, "needs n"},
		{"box:k=3", 2, nil, "use at least 3"},
		{"box:sizes=1+0", 0, nil, `sizes has "0"`},
		{"box:sizes=1+2", 4, nil, "fix n at 3"},
		{"box:sizes=1+9223372036854775807", 0, nil, "add up to more"},
		{"box:k=2", 0, pencil, "not played on a graph"},
		{"clique:r=2:k=4", 6, nil, "clique:k=4 has 15"},
		{"clique:r=3:k=4", 6, nil, "clique:k=4:r=3 has 20"},
		{"clique", 6, nil, "needs k"},
		{"clique:k=2:r=3", 6, nil, "at least 3"},
		{"clique:k=7", 6, nil, "at least 7 vertices"},
		{"clique:k=4:r=3", 0, pencil, "give n and no graph"},
		{"clique:k=60:r=50", 100, nil, "use a smaller n"},
		{"sets:file=x.txt", 0, cases, "sets has 3"},
		{"sets", 5, nil, "needs its winning sets"},
		{"sets", 0, &sim.Hypergraph{Points: []string{"a"}, Sets: [][]int{{}}}, "is empty"},
		{"sets", 0, &sim.Hypergraph{Points: []string{"a"}, Sets: [][]int{{0, 0}}}, "has a twice"},
		{"switching:source=s:target=t", 0, pencil, "switching has 11"},
		{"switching:source=a", 0, pencil, "switching:source=A has 11"},
		{"switching:source=0:target=03", 4, nil, "switching:target=3 has 6"},
		{"switching:source=AB:target=C", 0, cases, "switching:source=AB:target=c has 2"},
		{"switching:source=Ab:target=c", 0, cases, "no vertex Ab"},
		{"switching", 0, cases, "name both ends"},
		{"switching:target=4", 4, nil, "0 to 3"},
		{"switching:source=T", 0, pencil, "two different"},
	} {
		g, err := sim.NewGame(c.typed, c.n, c.board)
		if err != nil && !strings.Contains(err.Error(), c.want) {
			t.Errorf("%s: %v; want %q", c.typed, err, c.want)
		} else if err == nil && fmt.Sprintf("%s has %d", g.Name(), g.Size()) != c.want {
			t.Errorf("%s: %s has %d; want %q", c.typed, g.Name(), g.Size(), c.want)
		}
	}
}

func TestSwitchingCertificates(t *testing.T) {
	g, err := sim.NewGame("switching", 0, familyBoard(t, "cut-or-connect"))
	if err != nil {
		t.Fatal(err)
	}
	names := strings.Fields(familyEdges(g.Hypergraph()))
	edges := func(list string) (numbers []int) {
		for name := range strings.FieldsSeq(list) {
			numbers = append(numbers, slices.Index(names, name))
		}
		return numbers
	}
	for _, c := range [][3]string{
		{"S-A A-D D-F", "B-E D-T E-T", "nobody "},
		{"S-A A-D D-F F-T", "B-E D-T E-T", "maker route S A D F T"},
		{"S-A", "A-C A-D B-D E-T", "breaker reachable S A B E"},
	} {
		winner, proof, err := g.Judge(t.Context(), edges(c[0]), edges(c[1]))
		got := winner.String() + " " + proof.Kind
		for _, v := range proof.Vertices {
			got += " " + g.PointName(v)
		}
		if err != nil || got != c[2] {
			t.Errorf("Maker %s, Breaker %s: got %q and %v, want %q", c[0], c[1], got, err, c[2])
		}
	}
}
