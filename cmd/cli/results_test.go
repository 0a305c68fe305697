package cli

import (
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"testing"
)

// resultsCommand runs makerbreaker in dir, and returns its standard output.
func resultsCommand(t *testing.T, dir, line string) string {
	t.Helper()
	var stderr strings.Builder
	cmd := exec.Command("makerbreaker", strings.Fields(line)...)
	cmd.Dir, cmd.Stderr = dir, &stderr
	out, err := cmd.Output()
	if err != nil {
		t.Fatalf("makerbreaker %s: %v\n%s", line, err, &stderr)
	}
	return string(out)
}

func TestOtherProgramsReadResults(t *testing.T) {
	const find = "from importlib.util import find_spec; exit(not all(map(find_spec, ['pandas', 'polars', 'duckdb', 'pyarrow'])))"
	if err := exec.Command("python3", "-c", find).Run(); err != nil {
		t.Skip("needs python3 with pandas, polars, duckdb and pyarrow:", err)
	}
	dir := t.TempDir()
	// The parts have cells that are always won, always lost and mixed, several
	// row groups, a single game, and two seeds.
	for _, line := range []string{
		"run --maker random,gebauer-szabo --n 8,16 --b 1..6 --trials 300 --out r",
		"run --n 8 --b 2 --trials 270000 --out r",
		"run --n 8 --b 9 --trials 1 --seed 2 --out r",
		"export r --out all.csv", "export r --out all.arrow", "export r --out all.parquet",
	} {
		resultsCommand(t, dir, line)
	}
	summary := filepath.Join(dir, "summary.csv")
	if err := os.WriteFile(summary, []byte(resultsCommand(t, dir, "summary r --format csv")), 0o666); err != nil {
		t.Fatal(err)
	}
	out, err := exec.Command("python3", "testdata/read_games.py", filepath.Join(dir, "r"), summary, filepath.Join(dir, "all")).CombinedOutput()
	if err != nil {
		t.Errorf("%v\n%s", err, out)
	}
}
