// Package standings ranks a league, explains each row, and gives out the league
// file that was ranked. Standings are never stored: they are derived from final
// results, and cached under the league's revision.
package standings

import (
	"cmp"
	"context"

	"github.com/muster/muster/internal/auth"
	"github.com/muster/muster/internal/database"
	"github.com/muster/muster/internal/fault"
	"github.com/muster/muster/internal/service/internal/txn"
	"github.com/muster/muster/league/view"
	"github.com/muster/muster/scoring"
)

// Latest stands for the last round paired, wherever a round is asked for.
const Latest = 0

// How many values of each kind are cached. Cross-tables and files are the largest, and the least asked for.
const (
	cachedTables      = 512
	cachedStats       = 128
	cachedCrossTables = 32
	cachedFiles       = 16
)

// asOf tells a league's tables apart.
type asOf struct {
	round int
	track scoring.Track
}

// whole stands for a value of which a league has only one.
type whole struct{}

// Service runs the use cases of standings.
type Service struct {
	db          *database.DB
	rankings    *txn.Cache[asOf, *ranking]
	histories   *txn.Cache[scoring.Track, view.RankHistory]
	crossTables *txn.Cache[whole, []view.CrossRow]
	factions    *txn.Cache[whole, view.FactionResults]
	// files are the downloads that every reader may have, by name.
	files *txn.Cache[string, view.File]
}

// New returns the use cases of standings.
func New(db *database.DB) *Service {
	return &Service{
		db:          db,
		rankings:    txn.NewCache[asOf, *ranking](db, cachedTables),
		histories:   txn.NewCache[scoring.Track, view.RankHistory](db, cachedStats),
		crossTables: txn.NewCache[whole, []view.CrossRow](db, cachedCrossTables),
		factions:    txn.NewCache[whole, view.FactionResults](db, cachedStats),
		files:       txn.NewCache[string, view.File](db, cachedFiles),
	}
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
	track, err := checkTrack(track)
	if err != nil {
		return nil, err
	}
	return s.rankings.Get(ctx, actor, leagueID, asOf{round, track}, func(scope *txn.Scope) (*ranking, error) { return rank(scope, track, round) })
}

func checkTrack(track scoring.Track) (scoring.Track, error) {
	if track = cmp.Or(track, scoring.GameTrack); !track.Valid() && track != view.PlayersTable {
		return "", fault.Invalid("table", "%.40q is not a table. Choose game, hobby or overall, or for squads players.", track)
	}
	return track, nil
}
