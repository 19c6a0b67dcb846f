package throttle

import (
	"runtime/debug"
	"sync"
)

// unpackingGCPercent lets garbage reach half of the memory in use. By default it may equal it, which doubles an upload's cost.
const unpackingGCPercent = 50

// unpacking counts the uploads that are being read in the whole process, which has one garbage collector.
var unpacking struct {
	sync.Mutex
	count, usualPercent int
}

// collectingSooner runs work with less room for garbage than other requests are given.
func collectingSooner(work func() error) error {
	unpacking.Lock()
	if unpacking.count++; unpacking.count == 1 {
		unpacking.usualPercent = debug.SetGCPercent(unpackingGCPercent)
	}
	unpacking.Unlock()
	defer func() {
		unpacking.Lock()
		defer unpacking.Unlock()
		if unpacking.count--; unpacking.count == 0 {
			debug.SetGCPercent(unpacking.usualPercent)
		}
	}()
	return work()
}
