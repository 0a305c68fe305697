package store

import (
	"encoding/csv"
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"reflect"
	"testing"

	"github.com/apache/arrow/go/v15/arrow"
	"github.com/apache/arrow/go/v15/arrow/array"
	"github.com/apache/arrow/go/v15/arrow/ipc"
	"github.com/apache/arrow/go/v15/arrow/memory"
	"github.com/apache/arrow/go/v15/parquet/pqarrow"

	"makerbreaker/sim"
)

// readTable reads an exported file as text, with the libraries' own readers.
func readTable(t *testing.T, path string) [][]string {
	f, err := os.Open(path)
	check(t, err)
	defer func() { _ = f.Close() }()
	var rows [][]string
	header := func(schema *arrow.Schema) {
		rows = append(rows, nil)
		for _, field := range schema.Fields() {
			rows[0] = append(rows[0], field.Name)
		}
	}
	add := func(record arrow.Record) {
		for i := range int(record.NumRows()) {
			row := make([]string, record.NumCols())
			for j, column := range record.Columns() {
				if column.IsValid(i) {
					row[j] = column.ValueStr(i)
				}
			}
			rows = append(rows, row)
		}
	}
	switch filepath.Ext(path) {
	case ".csv":
		rows, err = csv.NewReader(f).ReadAll()
		check(t, err)
	case ".arrow":
		reader, err := ipc.NewFileReader(f)
		check(t, err)
		header(reader.Schema())
		for i := range reader.NumRecords() {
			record, err := reader.Record(i)
			check(t, err)
			add(record)
		}
	default:
		table, err := pqarrow.ReadTable(t.Context(), f, nil, pqarrow.ArrowReadProperties{}, memory.DefaultAllocator)
		check(t, err)
		header(table.Schema())
		for reader := array.NewTableReader(table, 0); reader.Next(); {
			add(reader.Record())
		}
	}
	return rows
}

func TestExport(t *testing.T) {
	awkward := block(2, -5, 3, 9)
	awkward.Cell.Maker = "x, \"y\"\nő"
	awkward.Outcomes[1] = sim.Outcome{Rounds: 9, MakerWon: true}
	for _, blocks := range [][]sim.Block{nil, {block(1, 1, 0, arrowBatchRows+10), awkward}} {
		want := [][]string{{
			"game", "board", "maker", "breaker", "first", "engine_version", "maker_version", "breaker_version",
			"n", "m", "b", "seed", "trial", "maker_won", "rounds", "rounds_exact",
		}}
		for _, b := range blocks {
			for i, o := range b.Outcomes {
				rounds := ""
				if o.MakerWon {
					rounds = fmt.Sprint(o.Rounds)
				}
				want = append(want, []string{
					"connectivity", "complete", b.Cell.Maker, "random", "breaker", "1", "1", "1", "64", "1", fmt.Sprint(b.Cell.B),
					fmt.Sprint(b.Seed), fmt.Sprint(b.Start + int64(i)), fmt.Sprint(o.MakerWon), rounds, fmt.Sprint(o.RoundsExact),
				})
			}
		}
		dir := folder(t, blocks...)
		for _, name := range []string{"all.csv", "all.arrow", "new/all.parquet"} {
			path := filepath.Join(dir, name)
			check(t, mustOpen(t, dir, dir).Export(t.Context(), path, "test"))
			if got := readTable(t, path); !reflect.DeepEqual(got, want) {
				t.Errorf("%s has %d rows ending in %q, want %d ending in %q", name, len(got), got[len(got)-1], len(want), want[len(want)-1])
			}
		}
	}
}

func TestInputIsNeverOverwritten(t *testing.T) {
	games := block(1, 1, 0, 10)
	dir, other, links := folder(t, games), folder(t), t.TempDir()
	t.Chdir(links)
	// The part lives elsewhere, and games/ has a link to it.
	name := files(t, dir, gamesDir)[0]
	check(t, os.Rename(name, "real.parquet"))
	err := errors.Join(
		os.Symlink(filepath.Join(links, "real.parquet"), name), os.Symlink(dir, "folder"),
		os.Symlink(filepath.Join(dir, gamesDir), "games"), os.Symlink(name, "link.csv"), os.Mkdir("folder.csv", 0o777))
	if err != nil {
		t.Skip("no symbolic links:", err)
	}
	r := mustOpen(t, dir)
	for _, out := range []string{
		name, "real.parquet", "link.csv", "games/new.parquet", "folder/pending/deep/new.csv", "games/../runs/new.csv",
		filepath.Join(other, gamesDir, "new.parquet"), "folder.csv", "all.txt", "real.parquet/all.csv",
	} {
		if err := r.Export(t.Context(), out, ""); !errors.Is(err, ErrBadPath) {
			t.Errorf("export to %s gave %v", out, err)
		}
	}
	for _, out := range []string{dir, dir + "/.", "folder", ".", "games", "games/new", "real.parquet", filepath.Join(other, gamesDir), ""} {
		if err := r.Merge(t.Context(), out, Run{}); !errors.Is(err, ErrBadPath) {
			t.Errorf("merge into %s gave %v", out, err)
		}
	}
	if wantGames(t, mustOpen(t, dir), games); len(files(t, dir, gamesDir)) != 1 {
		t.Errorf("games/ now has %v", files(t, dir, gamesDir))
	}
}

func TestMergeAddsOnlyWhatIsMissing(t *testing.T) {
	have, more := block(1, 1, 0, 100), block(1, 1, 50, 150)
	out, r := folder(t, have), mustOpen(t, folder(t, more))
	for range 2 {
		check(t, r.Merge(t.Context(), out, Run{}))
		if wantGames(t, mustOpen(t, out), have, more); rowsInParts(t, out) != 150 {
			t.Errorf("games/ has %d rows, want 150", rowsInParts(t, out))
		}
	}
}
