package standings

import (
	"context"

	"github.com/muster/muster/internal/auth"
	"github.com/muster/muster/internal/service/internal/txn"
	"github.com/muster/muster/league"
	"github.com/muster/muster/league/view"
	"github.com/muster/muster/scoring"
)

// History returns the rank that [Service.Table] gives each player after each round.
func (s *Service) History(ctx context.Context, actor auth.Actor, leagueID string, track scoring.Track) (view.RankHistory, error) {
	track, err := checkTrack(track)
	if err != nil {
		return view.RankHistory{}, err
	}
	return s.histories.Get(ctx, actor, leagueID, track, func(scope *txn.Scope) (view.RankHistory, error) { return history(scope, track) })
}

func history(s *txn.Scope, track scoring.Track) (none view.RankHistory, err error) {
	asked := track
	file, track, err := fileFor(s, track)
	if err != nil {
		return none, err
	}
	now, err := file.TrackTable(track, league.MaxRounds)
	if err != nil {
		return none, err
	}
	rounds, names := s.League.CurrentRound, namesIn(file)
	lines, ranks := make([]view.RankLine, len(now.Rows)), make(map[string][]int, len(now.Rows))
	for i, row := range now.Rows {
		lines[i] = view.RankLine{Player: row.Player, Name: names[row.Player], Ranks: make([]int, rounds)}
		ranks[row.Player] = lines[i].Ranks
	}
	for round := 1; round <= rounds; round++ {
		table := now
		if round < rounds {
			if table, err = file.TrackTable(track, round); err != nil {
				return none, err
			}
		}
		for _, row := range table.Rows {
			ranks[row.Player][round-1] = row.Rank
		}
	}
	return view.RankHistory{Rounds: rounds, Table: asked, Players: lines, Revision: s.League.Revision}, nil
}

func namesIn(file *league.File) map[string]string {
	names := make(map[string]string, len(file.Players))
	for _, player := range file.Players {
		names[player.ID] = player.Name
	}
	return names
}
