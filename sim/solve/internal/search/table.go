package search

import (
	"sync"
	"unsafe"

	"makerbreaker/sim"
)

// A key is a whole position, relabelled but not hashed: positions with equal
// keys are isomorphic. Its hash only chooses where in the table to look.
type key struct {
	words [4]uint64
	form  keyForm
	// points is the number of points that the words describe, if the form needs it.
	points uint8
	side   sim.Side
	left   uint8
}

// A keyForm says how to read a key's words.
type keyForm uint8

const (
	// plainForm lists Maker's elements and the live ones.
	plainForm keyForm = iota
	// multigraphForm lists vertex colours and edge multiplicities.
	multigraphForm
	// incidenceForm lists, for each live element, the winning sets that hold it.
	incidenceForm
)

const keyBits = 256

func (k *key) setBit(i int) { k.words[i>>6] |= 1 << (i & 63) }

func (k *key) hash() uint64 {
	h := uint64(k.left)<<8 | uint64(k.side)
	for _, word := range k.words {
		h = mix(h + word)
	}
	return h
}

// mix scatters the bits of x.
func mix(x uint64) uint64 {
	x = (x ^ x>>32) * 0x9e3779b97f4a7c15
	x = (x ^ x>>29) * 0xbf58476d1ce4e5b9
	return x ^ x>>32
}

// An entry is a solved position. Its proof is in the key's labelling.
type entry struct {
	proof Set
	key   key
	// effort is the logarithm of the steps that it took; cheap entries are replaced first.
	effort uint8
	winner sim.Side
}

type bucket [4]entry

const shardBits = 6

// A table is the transposition table that all workers share. It starts small and
// grows up to its bound, after which new entries push old ones out.
type table struct {
	shards     [1 << shardBits]shard
	maxBuckets int
}

type shard struct {
	sync.Mutex
	buckets []bucket
	used    int
	_       [24]byte // keeps each lock on a cache line of its own
}

func newTable(bytes int64) *table {
	return &table{maxBuckets: int(min(max(bytes>>shardBits/int64(unsafe.Sizeof(bucket{})), 1), 1<<30))}
}

func (s *shard) bucket(hash uint64) *bucket {
	return &s.buckets[(hash>>32)*uint64(len(s.buckets))>>32]
}

// get returns the winner of a position and the proof, or Nobody.
func (t *table) get(k *key) (winner sim.Side, proof Set) {
	hash := k.hash()
	s := &t.shards[hash%(1<<shardBits)]
	s.Lock()
	defer s.Unlock()
	if s.buckets == nil {
		return sim.Nobody, Set{}
	}
	b := s.bucket(hash)
	for i := range b {
		if b[i].key == *k {
			return b[i].winner, b[i].proof
		}
	}
	return sim.Nobody, Set{}
}

func (t *table) put(e entry) {
	hash := e.key.hash()
	s := &t.shards[hash%(1<<shardBits)]
	s.Lock()
	defer s.Unlock()
	if 2*s.used >= len(s.buckets)*len(bucket{}) && len(s.buckets) < t.maxBuckets {
		s.grow(min(max(2*len(s.buckets), 2), t.maxBuckets))
	}
	s.insert(hash, e)
}

func (s *shard) grow(buckets int) {
	old := s.buckets
	s.buckets, s.used = make([]bucket, buckets), 0
	for i := range old {
		for _, e := range &old[i] {
			if e.winner != sim.Nobody {
				s.insert(e.key.hash(), e)
			}
		}
	}
}

func (s *shard) insert(hash uint64, e entry) {
	b := s.bucket(hash)
	victim := &b[0]
	for i := range b {
		if b[i].winner == sim.Nobody {
			s.used++
			b[i] = e
			return
		}
		if b[i].key == e.key {
			return
		}
		if b[i].effort < victim.effort {
			victim = &b[i]
		}
	}
	*victim = e
}
