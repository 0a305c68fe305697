package parallel

import "sync"

// A Shelf lends out a fixed number of reusable buffers. Unlike a sync.Pool, it
// keeps their memory from growing with the number of CPUs.
type Shelf[T any] struct {
	lent chan struct{}
	mu   sync.Mutex
	free []*T
}

// NewShelf returns a shelf of at most size buffers, each made when first needed.
func NewShelf[T any](size int) *Shelf[T] { return &Shelf[T]{lent: make(chan struct{}, size)} }

// Get returns a used buffer or a zero one, waiting if all are lent out.
func (s *Shelf[T]) Get() *T {
	s.lent <- struct{}{}
	s.mu.Lock()
	defer s.mu.Unlock()
	if len(s.free) == 0 {
		return new(T)
	}
	buffer := s.free[len(s.free)-1]
	s.free = s.free[:len(s.free)-1]
	return buffer
}

// Put gives back a buffer that Get returned.
func (s *Shelf[T]) Put(buffer *T) {
	s.mu.Lock()
	defer s.mu.Unlock()
	s.free = append(s.free, buffer)
	<-s.lent
}
