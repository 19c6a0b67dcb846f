package server

import (
	"context"
	"runtime"
	"runtime/debug"
	"runtime/metrics"
	"time"

	"github.com/muster/muster/internal/database"
)

const (
	// A server is idle if it allocates less than idleBytes in a lull. Its ticks stay well under that.
	lull      = 5 * time.Second
	idleBytes = 1 << 20
	// worthReleasing is how much it must have allocated since it last gave memory back.
	worthReleasing = 16 << 20
)

// releaseWhenIdle gives the system back the memory of a rush once that has passed. Go would
// hold it for minutes, because it collects garbage as it allocates.
func releaseWhenIdle(ctx context.Context, db *database.DB) error {
	ticker := time.NewTicker(lull)
	defer ticker.Stop()
	var watch idleWatch
	for {
		select {
		case <-ctx.Done():
			return nil
		case <-ticker.C:
		}
		if watch.due(allocated()) {
			db.Shed()
			runtime.GC() // what is in a sync.Pool outlives one collection
			debug.FreeOSMemory()
		}
	}
}

// idleWatch holds how much had been allocated at the last look, and at the last release.
type idleWatch struct{ seen, released uint64 }

func (w *idleWatch) due(total uint64) bool {
	idle := total-w.seen < idleBytes
	w.seen = total
	if !idle || total-w.released < worthReleasing {
		return false
	}
	w.released = total
	return true
}

func allocated() uint64 {
	sample := []metrics.Sample{{Name: "/gc/heap/allocs:bytes"}}
	metrics.Read(sample)
	return sample[0].Value.Uint64()
}
