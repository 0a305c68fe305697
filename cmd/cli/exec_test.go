package cli

import (
	"os"
	"os/exec"
	"path/filepath"
	"testing"

	"github.com/rogpeppe/go-internal/testscript"
)

// TestExecExample runs the Python example of the docs, and scripts that go wrong.
func TestExecExample(t *testing.T) {
	if _, err := exec.LookPath("python3"); err != nil {
		t.Skip("python3 is not on PATH")
	}
	example, err := os.ReadFile("../../docs/examples/greedy.py")
	if err != nil {
		t.Fatal(err)
	}
	testscript.Run(t, testscript.Params{
		Files: []string{"testdata/exec.txtar"},
		Cmds:  map[string]func(*testscript.TestScript, bool, []string){"status": scriptStatus},
		Setup: func(env *testscript.Env) error {
			return os.WriteFile(filepath.Join(env.WorkDir, "Greedy,1.py"), example, 0o666)
		},
	})
}
