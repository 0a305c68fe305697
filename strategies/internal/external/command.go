package external

import (
	"crypto/sha256"
	"errors"
	"fmt"
	"io"
	"os"
	"os/exec"
	"strings"
	"unicode"
)

// A command is a program and its arguments.
type command struct {
	path string
	args []string
}

func parseCommand(line string) (command, error) {
	args, err := split(line)
	if err != nil {
		return command{}, fmt.Errorf("exec:%s: %w", line, err)
	}
	if len(args) == 0 {
		return command{}, errors.New(`exec: needs a command, as in "exec:python3 mine.py"`)
	}
	path, err := exec.LookPath(args[0])
	if err == nil {
		return command{path, args}, nil
	}
	advice := "no shell is involved, so name a program on PATH or give its path"
	if info, statErr := os.Stat(args[0]); statErr == nil && info.Mode().IsRegular() {
		advice = `name its interpreter, as in "exec:python3 mine.py", or make it executable and give its path, as in exec:./mine`
	}
	return command{}, fmt.Errorf("cannot run %q: %w; %s", args[0], errors.Unwrap(err), advice)
}

// split cuts a line into words at spaces that are not within single or double
// quotes. Nothing else is special, not even a backslash.
func split(line string) ([]string, error) {
	var words []string
	var word strings.Builder
	var open rune
	inWord := false
	for _, r := range line + " " {
		switch {
		case open != 0 && r == open:
			open = 0
		case open == 0 && (r == '"' || r == '\''):
			open, inWord = r, true
		case open != 0 || !unicode.IsSpace(r):
			word.WriteRune(r)
			inWord = true
		case inWord:
			words, inWord = append(words, word.String()), false
			word.Reset()
		}
	}
	if open != 0 {
		return nil, fmt.Errorf("the quote %c is not closed; close it, or put the word inside the other kind of quotes", open)
	}
	return words, nil
}

// A namedFile is a file that a command names, as it was when read.
type namedFile struct {
	// arg is its place in the command.
	arg    int
	path   string
	size   int64
	digest [sha256.Size]byte
}

// files reads the program, and each argument, or part of one after "=", that names a file.
func (c command) files() ([]namedFile, error) {
	var files []namedFile
	for i, arg := range c.args {
		_, value, _ := strings.Cut(arg, "=")
		paths := []string{arg, value}
		if i == 0 {
			paths = []string{c.path}
		}
		for _, path := range paths {
			if info, err := os.Stat(path); err != nil || !info.Mode().IsRegular() {
				continue
			}
			f, err := readFile(path)
			if err != nil {
				return nil, fmt.Errorf("a strategy's version covers the files in its command: %w", err)
			}
			f.arg = i
			files = append(files, f)
		}
	}
	return files, nil
}

func readFile(path string) (namedFile, error) {
	file, err := os.Open(path)
	if err != nil {
		return namedFile{}, err
	}
	defer func() { _ = file.Close() }() // only read
	hash := sha256.New()
	size, err := io.Copy(hash, file)
	return namedFile{path: path, size: size, digest: [sha256.Size]byte(hash.Sum(nil))}, err
}

func (f namedFile) unchanged() bool {
	now, err := readFile(f.path)
	return err == nil && now.digest == f.digest
}
