// Package standings ranks a league, explains each row, and gives out the league
// file that was ranked. Standings are never stored: they are derived from final
// results, and cached under the league's revision.
package standings

import (
	"cmp"
	"context"

	lru "github.com/hashicorp/golang-lru/v2"

	"github.com/muster/muster/internal/auth"
	"github.com/muster/muster/internal/database"
	"github.com/muster/muster/internal/fault"
	"github.com/muster/muster/league/internal/txn"
	"github.com/muster/muster/league/view"
	"github.com/muster/muster/scoring"
)

// Latest stands for the last round paired, wherever a round is asked for.
const Latest = 0

// cachedTables bounds the cache.
const cachedTables = 512

type cacheKey struct {
	league string
	round  int
	track  scoring.Track
}

// Service runs the use cases of standings.
type Service struct {
	db    *database.DB
	cache *lru.Cache[cacheKey, *ranking]
}

// New returns the use cases of standings.
func New(db *database.DB) *Service {
	cache, _ := lru.New[cacheKey, *ranking](cachedTables) // fails only for a size below 1
	return &Service{db: db, cache: cache}
}

// Get returns a league's standings. While the league is unchanged, that costs a
// stranger one query, which both authorises them and proves the cache current.
func (s *Service) Get(ctx context.Context, actor auth.Actor, leagueID string) (view.Standings, error) {
	return s.After(ctx, actor, leagueID, Latest)
}

// After is Get counting only the rounds up to and including a paired one, with
// their results as they now stand.
func (s *Service) After(ctx context.Context, actor auth.Actor, leagueID string, round int) (view.Standings, error) {
	return s.Table(ctx, actor, leagueID, scoring.GameTrack, round)
}

// Table is After for game, hobby or overall points. An empty track is the game's.
func (s *Service) Table(ctx context.Context, actor auth.Actor, leagueID string, track scoring.Track, round int) (view.Standings, error) {
	r, err := s.ranking(ctx, actor, leagueID, track, round)
	if err != nil {
		return view.Standings{}, err
	}
	return r.shown, nil
}

// Explain returns a player's row after a round, with each opponent's share of
// each tiebreak and the steps that set the row apart from its neighbours.
func (s *Service) Explain(ctx context.Context, actor auth.Actor, leagueID, playerID string, round int) (view.ExplainedStanding, error) {
	return s.ExplainIn(ctx, actor, leagueID, playerID, scoring.GameTrack, round)
}

// ExplainIn is Explain for a row of the game, hobby or overall table.
func (s *Service) ExplainIn(ctx context.Context, actor auth.Actor, leagueID, playerID string, track scoring.Track, round int) (view.ExplainedStanding, error) {
	r, err := s.ranking(ctx, actor, leagueID, track, round)
	if err != nil {
		return view.ExplainedStanding{}, err
	}
	explained, ok := r.explain(playerID)
	if !ok {
		return explained, fault.NotFound("ranked player")
	}
	return explained, nil
}

func (s *Service) ranking(ctx context.Context, actor auth.Actor, leagueID string, track scoring.Track, round int) (*ranking, error) {
	if track = cmp.Or(track, scoring.GameTrack); !track.Valid() {
		return nil, fault.Invalid("table", "%.40q is not a table. Choose game, hobby or overall.", track)
	}
	scope, err := txn.Peek(ctx, s.db, func(tx *database.Tx) (*txn.Scope, error) { return txn.Enter(tx, actor, leagueID) })
	if err != nil {
		return nil, err
	}
	key := cacheKey{leagueID, round, track}
	if cached, ok := s.cache.Get(key); ok && cached.shown.Revision == scope.League.Revision {
		return cached, nil
	}
	fresh, err := txn.View(ctx, s.db, actor, leagueID, func(scope *txn.Scope) (*ranking, error) { return rank(scope, track, round) })
	if err == nil {
		s.cache.Add(key, fresh)
	}
	return fresh, err
}
