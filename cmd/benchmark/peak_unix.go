//go:build unix

package main

import (
	"os"
	"runtime"
	"syscall"
)

// peakBytes returns the largest resident size that a process reached, or 0 if it is unknown.
func peakBytes(state *os.ProcessState) int64 {
	usage, ok := state.SysUsage().(*syscall.Rusage)
	switch {
	case !ok:
		return 0
	case runtime.GOOS == "darwin":
		return usage.Maxrss
	default:
		return usage.Maxrss * 1024
	}
}
