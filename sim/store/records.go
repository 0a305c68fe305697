package store

import (
	"fmt"
	"path/filepath"
	"regexp"
	"slices"
	"time"

	"makerbreaker/sim"
	"makerbreaker/sim/store/internal/part"
)

// A Run says how games came to be in a folder, so that a paper can cite it.
type Run struct {
	// Command is the command line, a word an element, program name first.
	Command []string
	// Config is the text of the config file or preset, if there was one.
	Config string
	// Program is the version of the program.
	Program string
	// Started is set by the store.
	Started time.Time
}

// A record is a file of runs/. Its fields are the stored format, which is why
// they repeat those of Run and sim.SearchRecord.
type record struct {
	name     string
	Command  []string       `json:"command"`
	Config   string         `json:"config,omitempty"`
	Program  string         `json:"program"`
	Started  time.Time      `json:"started"`
	Searches []storedSearch `json:"searches,omitempty"`
}

type storedSearch struct {
	searchID
	Stopped string `json:"stopped"`
	// Seen has the bias, the games and Maker's wins of each cell, when it stopped.
	Seen [][3]int64 `json:"seen,omitempty"`
}

// A searchID is what a search was asked to do.
type searchID struct {
	Game           string  `json:"game"`
	Board          string  `json:"board"`
	Maker          string  `json:"maker"`
	Breaker        string  `json:"breaker"`
	First          string  `json:"first"`
	EngineVersion  string  `json:"engine_version"`
	MakerVersion   string  `json:"maker_version"`
	BreakerVersion string  `json:"breaker_version"`
	N              int     `json:"n"`
	M              int     `json:"m"`
	B              int     `json:"b"`
	Over           string  `json:"over"`
	Seed           int64   `json:"seed"`
	Precision      float64 `json:"precision"`
	Cap            int64   `json:"cap"`
}

func storeSearch(s sim.SearchRecord) storedSearch {
	c, v := s.Line, s.Versions
	stored := storedSearch{Stopped: s.Stopped, searchID: searchID{
		c.Game, c.Board, c.Maker, c.Breaker, c.First.String(), v.Engine, v.Maker, v.Breaker,
		c.N, c.M, c.B, string(s.Over), s.Seed, s.Precision, s.Cap,
	}}
	for _, t := range s.Seen {
		stored.Seen = append(stored.Seen, [3]int64{int64(s.Over.Of(t.Cell)), t.Trials, t.Wins})
	}
	return stored
}

func (s storedSearch) search() sim.SearchRecord {
	r := sim.SearchRecord{
		Line: sim.Cell{
			Game: s.Game, Board: s.Board, Maker: s.Maker, Breaker: s.Breaker, First: part.ParseSide(s.First),
			N: s.N, M: s.M, B: s.B,
		},
		Versions: sim.Versions{Engine: s.EngineVersion, Maker: s.MakerVersion, Breaker: s.BreakerVersion},
		Over:     sim.Axis(s.Over), Seed: s.Seed, Precision: s.Precision, Cap: s.Cap, Stopped: s.Stopped,
	}
	for _, t := range s.Seen {
		r.Seen = append(r.Seen, sim.Tally{Cell: r.Over.With(r.Line, int(t[0])), Versions: r.Versions, Trials: t[1], Wins: t[2]})
	}
	return r
}

func (s storedSearch) games() (games int64) {
	for _, t := range s.Seen {
		games += t[1]
	}
	return games
}

// A searchList holds each search once, in order of first appearance.
type searchList struct {
	searches []storedSearch
	position map[searchID]int
}

// add notes s. A search that has once stopped stays so, even if a rerun of it
// is interrupted. A tournament plays on where a run stops, and of two such
// endings the one that saw more games is kept, whichever came first.
func (l *searchList) add(s storedSearch) {
	if i, known := l.position[s.searchID]; known {
		if s.Stopped != "" && s.games() >= l.searches[i].games() {
			l.searches[i] = s
		}
		return
	}
	if l.position == nil {
		l.position = map[searchID]int{}
	}
	l.position[s.searchID] = len(l.searches)
	l.searches = append(l.searches, s)
}

// Runs returns the commands that made the folders, oldest first. A command that
// was repeated with the same config and program is listed once.
func (r *Results) Runs() []Run {
	var runs []Run
	seen := map[string]bool{}
	for _, rec := range r.records {
		if key := fmt.Sprintf("%q %q %q", rec.Command, rec.Config, rec.Program); !seen[key] {
			seen[key] = true
			runs = append(runs, Run{slices.Clone(rec.Command), rec.Config, rec.Program, rec.Started})
		}
	}
	return runs
}

// Searches returns the searches whose line, versions and seed have games among
// the results, oldest first. A search that was resumed or repeated is listed once.
func (r *Results) Searches() []sim.SearchRecord {
	var list searchList
	for _, rec := range r.records {
		for _, s := range rec.Searches {
			list.add(s)
		}
	}
	if len(list.searches) == 0 {
		return nil
	}
	lines := map[part.Series]bool{}
	for _, h := range r.holdings {
		for _, over := range [...]sim.Axis{sim.OverB, sim.OverM} {
			lines[part.Series{Cell: over.With(h.Cell, 0), Versions: h.Versions, Seed: h.Seed}] = true
		}
	}
	var searches []sim.SearchRecord
	for _, stored := range list.searches {
		if s := stored.search(); lines[part.Series{Cell: s.Line, Versions: s.Versions, Seed: s.Seed}] {
			searches = append(searches, s)
		}
	}
	return searches
}

var recordName = regexp.MustCompile(`^run-\d{8}T\d{6}Z-[0-9a-z]{8}\.json$`)

// readRecords returns the records of dirs, oldest first.
func readRecords(s *scanner, dirs []string) ([]record, error) {
	var records []record
	for _, dir := range dirs {
		names, err := fileNames(filepath.Join(dir, runsDir))
		if err != nil {
			return nil, err
		}
		for _, name := range names {
			if !recordName.MatchString(name) {
				continue
			}
			rec := record{name: name}
			if err := readSealed(filepath.Join(dir, runsDir, name), &rec); err == nil {
				records = append(records, rec)
			} else if err := s.mend(err); err != nil {
				return nil, err
			}
		}
	}
	slices.SortStableFunc(records, func(a, b record) int { return a.Started.Compare(b.Started) })
	return records, nil
}
