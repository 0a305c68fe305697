package store

import (
	"bufio"
	"crypto/rand"
	"crypto/sha256"
	"encoding/hex"
	"errors"
	"hash"
	"io/fs"
	"os"
	"path/filepath"
	"runtime"
	"syscall"
	"time"
)

// The subfolders of a results folder.
const (
	gamesDir   = "games"
	pendingDir = "pending"
	runsDir    = "runs"
	boardsDir  = "boards"
	locksDir   = "locks"
	damagedDir = "damaged"
)

// checksum returns the first 128 bits of h, a SHA-256, as file names carry them.
func checksum(h hash.Hash) string { return hex.EncodeToString(h.Sum(nil)[:16]) }

func checksumOf(data []byte) string {
	h := sha256.New()
	h.Write(data)
	return checksum(h)
}

// A draft is a file that is being written under a temporary name, so that
// nobody ever sees half of it under its real one.
type draft struct {
	file   *os.File
	buffer *bufio.Writer
	hash   hash.Hash
}

const draftSuffix = ".tmp"

// newDraft creates a draft in dir, with a name that starts with prefix.
func newDraft(dir, prefix string) (*draft, error) {
	// os.CreateTemp would hide the file from colleagues who share the folder.
	f, err := os.OpenFile(filepath.Join(dir, prefix+rand.Text()+draftSuffix), os.O_WRONLY|os.O_CREATE|os.O_EXCL, 0o666)
	if err != nil {
		return nil, err
	}
	return &draft{file: f, buffer: bufio.NewWriterSize(f, 1<<16), hash: sha256.New()}, nil
}

func (d *draft) Write(p []byte) (int, error) {
	d.hash.Write(p)
	return d.buffer.Write(p)
}

// finish puts the content on the disk and closes the file.
func (d *draft) finish() error {
	if err := d.buffer.Flush(); err != nil {
		return err
	}
	if err := d.file.Sync(); err != nil {
		return err
	}
	return d.file.Close()
}

// publish gives a finished draft its real name.
func (d *draft) publish(path string) error {
	err := os.Rename(d.file.Name(), path)
	// Windows cannot replace a file during the moment that a reader has it open.
	for retry := 0; retry < 20 && runtime.GOOS == "windows" && err != nil; retry++ {
		time.Sleep(25 * time.Millisecond)
		err = os.Rename(d.file.Name(), path)
	}
	if err != nil {
		return err
	}
	return syncDir(filepath.Dir(path))
}

// discard removes the draft, unless it has been published.
func (d *draft) discard() {
	_ = d.file.Close()           // it may be closed already
	_ = os.Remove(d.file.Name()) // the next writer clears up what is left
}

// syncDir makes the names in dir survive a power cut. Windows and some network
// file systems cannot sync a folder, and say so in various ways, so only a
// failure of the disk itself counts.
func syncDir(dir string) error {
	f, err := os.Open(dir)
	if err != nil {
		return nil
	}
	defer func() { _ = f.Close() }()
	if err := f.Sync(); errors.Is(err, syscall.EIO) || errors.Is(err, syscall.ENOSPC) {
		return err
	}
	return nil
}

// fileNames returns the sorted names of the files in dir, which need not exist.
func fileNames(dir string) ([]string, error) {
	entries, err := os.ReadDir(dir)
	if err != nil && !errors.Is(err, fs.ErrNotExist) {
		return nil, err
	}
	var names []string
	for _, entry := range entries {
		if !entry.IsDir() {
			names = append(names, entry.Name())
		}
	}
	return names, nil
}

func isDir(path string) bool {
	info, err := os.Stat(path)
	return err == nil && info.IsDir()
}
