package store

import (
	"os"
	"path/filepath"
	"strings"
)

// ownDirs are the subfolders of a results folder in which only its writers may write.
var ownDirs = [...]string{gamesDir, pendingDir, runsDir, boardsDir, locksDir, damagedDir}

// resolve returns the absolute path that path leads to through any symbolic
// links. Its last elements need not exist.
func resolve(path string) string {
	rest := ""
	for {
		if target, err := filepath.EvalSymlinks(path); err == nil {
			path = target
			break
		}
		// filepath.Dir would cancel ".." against a link before it.
		parent, name := filepath.Split(strings.TrimRight(filepath.FromSlash(path), string(filepath.Separator)))
		if name == "" {
			break
		}
		path, rest = parent, filepath.Join(name, rest)
	}
	if cwd, err := os.Getwd(); err == nil && !filepath.IsAbs(path) {
		if cwd, err = filepath.EvalSymlinks(cwd); err == nil {
			path = filepath.Join(cwd, path)
		}
	}
	return filepath.Join(path, rest)
}

func sameFile(a, b string) bool {
	infoA, errA := os.Stat(a)
	infoB, errB := os.Stat(b)
	return errA == nil && errB == nil && os.SameFile(infoA, infoB)
}

// owningFolder returns the results folder in one of whose own subfolders path
// lies, if there is one. It knows such a folder by its games/ and its locks/.
func owningFolder(path string) (dir string, ok bool) {
	for path = resolve(path); filepath.Dir(path) != path; path = filepath.Dir(path) {
		dir := filepath.Dir(path)
		if isDir(filepath.Join(dir, gamesDir)) && isDir(filepath.Join(dir, locksDir)) && isOwnDir(path, dir) {
			return dir, true
		}
	}
	return "", false
}

func isOwnDir(path, dir string) bool {
	for _, sub := range ownDirs {
		if sameFile(path, filepath.Join(dir, sub)) {
			return true
		}
	}
	return false
}

// checkOutput refuses an output that is, under any name, one of the results'
// folders or files, or that lies among those files.
func (r *Results) checkOutput(out string) error {
	target := resolve(out)
	for _, dir := range r.dirs {
		clash := sameFile(target, dir) || sameFile(filepath.Join(target, gamesDir), filepath.Join(dir, gamesDir))
		for path := target; !clash && filepath.Dir(path) != path; path = filepath.Dir(path) {
			clash = isOwnDir(path, dir)
		}
		names, err := fileNames(filepath.Join(dir, gamesDir))
		if err != nil {
			return err
		}
		for _, name := range names { // a part may be a link to a file elsewhere
			clash = clash || sameFile(target, filepath.Join(dir, gamesDir, name))
		}
		if clash {
			return badPathf("--out %s would write into the input %s; choose another --out", out, dir)
		}
	}
	if owner, inside := owningFolder(out); inside {
		return badPathf("--out %s is among the files of the results folder %s; choose another --out", out, owner)
	}
	return nil
}
