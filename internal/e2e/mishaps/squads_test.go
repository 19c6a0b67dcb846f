package mishaps

import (
	"slices"

	"github.com/stretchr/testify/require"

	"github.com/muster/muster/internal/service/rounds"
	"github.com/muster/muster/internal/testkit/shop"
	"github.com/muster/muster/league"
	"github.com/muster/muster/league/view"
	"github.com/muster/muster/matches"
	"github.com/muster/muster/scoring"
)

// squads of two earn what players do, which is all that the recount knows.
var squads = &league.TeamRules{
	Play: league.Squads, Size: 2, Points: &scoring.Scheme{Win: 3 * scoring.Point, Draw: scoring.Point, Bye: 3 * scoring.Point},
}

func (n snapshot) boardsOf(match view.Match) []view.Match {
	return n.gamesWhere(func(game view.Match) bool { return game.PartOf == match.ID })
}

// setAside reports whether a game is a board of a match that has since been replayed.
func (s *season) setAside(game view.Match) bool {
	if game.PartOf == "" || !game.Void {
		return false
	}
	lineup, err := s.shop.Rounds.Lineup(s.ctx(), s.shop.Staff, game.PartOf)
	require.NoError(s.t, err)
	return !slices.ContainsFunc(lineup.Boards, func(board view.Match) bool { return board.ID == game.ID })
}

// matchUp says who plays whom in a match between squads.
func (s *season) matchUp(match view.Match) *step {
	return &step{about: "match up " + label(match), do: func() error {
		lineup, err := s.shop.Rounds.Lineup(s.ctx(), s.shop.Staff, match.ID)
		require.NoError(s.t, err)
		var in rounds.LineupInput
		for i := range lineup.Wanted {
			in.Boards = append(in.Boards, rounds.BoardInput{Players: []string{lineup.Eligible(0)[i].ID, lineup.Eligible(1)[i].ID}})
		}
		return shop.Failure(s.shop.Rounds.MatchUp(s.ctx(), s.shop.Staff, match.ID, in))
	}}
}

// checkSquads holds each match between squads that staff have not ruled on to the sum of its boards.
func (s *season) checkSquads() {
	for _, match := range s.now.gamesWhere(func(game view.Match) bool { return !played(game) && resultOf(game) == unplayed }) {
		final, lead := 0, 0
		for _, board := range s.now.boardsOf(match) {
			if !unfinished(board) {
				final++
				lead += map[matches.Outcome]int{matches.Win: 1}[board.Seats[0].Outcome] - map[matches.Outcome]int{matches.Win: 1}[board.Seats[1].Outcome]
			}
		}
		require.Equal(s.t, final < match.Boards, unfinished(match), "%s is final once its boards are", label(match))
		switch outcome := match.Seats[0].Outcome; {
		case unfinished(match):
		case lead > 0:
			require.Equal(s.t, matches.Win, outcome, label(match))
		case lead < 0:
			require.Equal(s.t, matches.Loss, outcome, label(match))
		case !s.now.league.InBracket(match.Round):
			require.Equal(s.t, outcome, match.Seats[1].Outcome, "%s is level", label(match))
		}
	}
}
