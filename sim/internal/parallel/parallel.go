// Package parallel runs the goroutines of the store and the worker pool, and
// turns a panic in any of them into an error.
package parallel

import (
	"fmt"
	"runtime"

	"golang.org/x/sync/errgroup"
)

// Each calls do(0) to do(n-1), on as many goroutines as there are CPUs, and
// returns the error of the lowest index that failed.
func Each(n int, do func(i int) error) error {
	var group errgroup.Group
	group.SetLimit(runtime.GOMAXPROCS(0))
	errs := make([]error, n)
	for i := range n {
		group.Go(func() error {
			errs[i] = Safely(func() error { return do(i) })
			return nil
		})
	}
	_ = group.Wait() // the errors are in errs
	for _, err := range errs {
		if err != nil {
			return err
		}
	}
	return nil
}

// Safely calls do, and returns its error or its panic.
func Safely(do func() error) (err error) {
	defer func() {
		if p := recover(); p != nil {
			err = fmt.Errorf("internal error: %v; please report it with the command that you ran", p)
		}
	}()
	return do()
}
