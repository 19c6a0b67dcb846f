package txn

import (
	"context"
	"sync"
	"sync/atomic"

	lru "github.com/hashicorp/golang-lru/v2"

	"github.com/muster/muster/internal/auth"
	"github.com/muster/muster/internal/database"
	"github.com/muster/muster/internal/service/internal/namesake"
)

// Cache holds values that are the same for every reader, who must not change them.
// A Variant tells one league's values apart.
type Cache[Variant comparable, Value any] struct {
	db      *database.DB
	entries *lru.Cache[cacheKey[Variant], *cacheEntry[Value]]
	// turns orders requests and the snapshots that they read.
	turns atomic.Uint64
}

type cacheKey[Variant comparable] struct {
	league  string
	variant Variant
	// storedNames keeps what programs read apart from what pages show.
	storedNames bool
}

type cacheEntry[Value any] struct {
	mu       sync.Mutex
	value    Value
	revision string
	turn     uint64
}

// NewCache returns a cache of at most size values.
func NewCache[Variant comparable, Value any](db *database.DB, size int) *Cache[Variant, Value] {
	entries, _ := lru.New[cacheKey[Variant], *cacheEntry[Value]](max(size, 1)) // fails only for a size below 1
	return &Cache[Variant, Value]{db: db, entries: entries}
}

// Get returns what work makes of a league that the actor may read. One query both
// authorises a stranger and proves the value current. Readers who arrive together,
// as open pages do after a result, share one piece of work.
func (c *Cache[Variant, Value]) Get(
	ctx context.Context, actor auth.Actor, leagueID string, variant Variant, work func(*Scope) (Value, error),
) (none Value, err error) {
	arrived := c.turns.Add(1)
	revision, err := Revision(ctx, c.db, actor, leagueID)
	if err != nil {
		return none, err
	}
	return c.current(ctx, actor, cacheKey[Variant]{leagueID, variant, namesake.Stored(ctx)}, revision, arrived, work)
}

// GetEach is Get for several leagues, in the same order, with one query for all their revisions.
func (c *Cache[Variant, Value]) GetEach(
	ctx context.Context, actor auth.Actor, leagueIDs []string, variant Variant, work func(*Scope) (Value, error),
) ([]Value, error) {
	arrived := c.turns.Add(1)
	revisions, err := Revisions(ctx, c.db, actor, leagueIDs)
	if err != nil {
		return nil, err
	}
	values := make([]Value, len(leagueIDs))
	for i, id := range leagueIDs {
		if values[i], err = c.current(ctx, actor, cacheKey[Variant]{id, variant, namesake.Stored(ctx)}, revisions[id], arrived, work); err != nil {
			return nil, err
		}
	}
	return values, nil
}

// current returns the value for a reader who has been authorised, and has found that revision.
func (c *Cache[Variant, Value]) current(
	ctx context.Context, actor auth.Actor, k cacheKey[Variant], revision string, arrived uint64, work func(*Scope) (Value, error),
) (Value, error) {
	e := c.entry(k)
	e.mu.Lock()
	defer e.mu.Unlock()
	// A snapshot taken since this reader arrived is new enough, whatever its revision.
	if e.revision == revision || e.turn > arrived {
		return e.value, nil
	}
	turn := c.turns.Add(1)
	value, err := View(ctx, c.db, actor, k.league, func(scope *Scope) (Value, error) {
		revision = scope.League.Revision
		return work(scope)
	})
	if err == nil {
		e.value, e.revision, e.turn = value, revision, turn
	}
	return value, err
}

func (c *Cache[Variant, Value]) entry(k cacheKey[Variant]) *cacheEntry[Value] {
	if found, ok := c.entries.Get(k); ok {
		return found
	}
	fresh := &cacheEntry[Value]{}
	if found, ok, _ := c.entries.PeekOrAdd(k, fresh); ok {
		return found
	}
	return fresh
}
