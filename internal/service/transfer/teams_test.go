package transfer_test

import (
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/muster/muster/internal/service/armies"
	"github.com/muster/muster/internal/service/leagues"
	"github.com/muster/muster/internal/service/players"
	"github.com/muster/muster/internal/service/rounds"
	"github.com/muster/muster/internal/service/standings"
	"github.com/muster/muster/internal/testkit/shop"
	"github.com/muster/muster/league"
	"github.com/muster/muster/league/view"
)

// squadsInABracket has a member who left, a squad that played short, a replayed final, and a team that never filled.
func squadsInABracket(t *testing.T, s *shop.Shop) *season {
	l := s.TeamLeague(4, league.Squads, 3, leagues.SettingsInput{Format: new(league.Elimination)})
	n := &season{Shop: s, League: l, t: t}
	shop.SignUp(t, s, shop.Stranger, shop.OpenSignUp(t, s, l, players.TermsInput{}), players.SignUpInput{Name: "Ada", Team: "Hopefuls"})
	n.did(s.Players.FormTeam(n.ctx(), s.Staff, l.ID, players.TeamInput{Members: []players.MemberInput{{Name: "Bo"}}}))
	n.did(s.Armies.Register(n.ctx(), s.Staff, armies.Slot{Player: l.Players[4].ID, Round: 1}, armies.ListInput{Text: "Ten tin soldiers", Points: new(50)}))
	semis := l.Pair().Matches
	var decisive view.Match
	for _, semi := range semis {
		for i, board := range s.MatchUp(semi) {
			s.Decide(board, i%2)
			decisive = board
		}
	}
	s.Drop(l.Members(semis[0].Seats[0].Player)[0])
	final := l.Pair().Matches[0]
	s.Decide(s.MatchUp(final)[0], 0)
	s.Decide(decisive, 1)
	n.did(s.Rounds.RuleOnBracket(n.ctx(), s.Staff, l.ID, rounds.BracketRulingInput{Match: final.ID, Replay: true, Reason: "Wrong squad"}))
	s.Decide(s.MatchUp(final)[0], 0)
	return n
}

func TestAPlainFileOfSquadsIsImportedWithItsBoards(t *testing.T) {
	shop.Each(t, func(t *testing.T, s *shop.Shop) {
		content := []byte(`{"rounds": 2, "teams": {"play": "squads", "size": 2}, "players": [
			{"id": "Owls", "members": [{"id": "a", "name": "Ada"}, {"id": "b", "name": "Bo"}]},
			{"id": "Foxes", "members": [{"id": "c", "name": "Cy"}, {"id": "d", "name": "Di"}]}],
			"games": [{"round": 1, "seats": [{"player": "Owls"}, {"player": "Foxes"}], "boards": [
				{"seats": [{"player": "a", "outcome": "win"}, {"player": "c", "outcome": "loss"}]},
				{"seats": [{"player": "d", "outcome": "draw"}, {"player": "b", "outcome": "draw"}]}]}]}`)
		imported := importInto(t, s, content)
		requireRanksAlike(t, content, s, imported.ID)
		table, err := s.Standings.Table(t.Context(), s.Staff, imported.ID, view.PlayersTable, standings.Latest)
		require.NoError(t, err)
		assert.Equal(t, []string{"Ada", "Owls"}, []string{table.Rows[0].Name, table.Rows[0].Team})
		requireRanksAlike(t, export(t, s, imported.ID), s, imported.ID)
	})
}

func TestNamesakesInTeamsKeepTheirNumbers(t *testing.T) {
	shop.Each(t, func(t *testing.T, s *shop.Shop) {
		l := s.TeamLeague(0, league.Doubles, 2, leagues.SettingsInput{})
		for _, in := range []players.PlayerInput{{Name: "Ada", Team: "Owls"}, {Name: "Sam", Team: "Foxes"}, {Name: "Sam", Team: "Owls"}, {Name: "Sam"}} {
			l.Add(in)
		}
		teams, err := s.Players.Teams(t.Context(), s.Staff, importInto(t, s, export(t, s, l.ID)).ID, view.PageRequest{})
		require.NoError(t, err)
		assert.Equal(t, []string{"Sam (2)", "Sam (1)"}, []string{teams.Items[0].Members[1].Name, teams.Items[1].Members[0].Name})
	})
}
