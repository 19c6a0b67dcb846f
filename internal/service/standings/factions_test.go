package standings_test

import (
	"fmt"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/muster/muster/internal/service/armies"
	"github.com/muster/muster/internal/service/deadlines"
	"github.com/muster/muster/internal/service/leagues"
	"github.com/muster/muster/internal/service/players"
	"github.com/muster/muster/internal/service/prizes"
	"github.com/muster/muster/internal/service/transfer"
	"github.com/muster/muster/internal/testkit/shop"
	"github.com/muster/muster/league"
	"github.com/muster/muster/league/view"
)

// turncoat is a league in which Ada beat Bo's Blue Host as the Red Fleet, and their second game is paired.
type turncoat struct {
	*shop.League
	s             *shop.Shop
	t             *testing.T
	ada, bo       shop.Player
	first, second view.Match
}

func newTurncoat(t *testing.T, s *shop.Shop) *turncoat {
	t.Helper()
	l := &turncoat{League: s.League(0, leagues.SettingsInput{}), s: s, t: t}
	l.ada, l.bo = l.Add(players.PlayerInput{Name: "Ada", Faction: "Red Fleet"}), l.Add(players.PlayerInput{Name: "Bo", Faction: "Blue Host"})
	l.first = l.Pair().Matches[0]
	s.Report(l.ada, l.first, shop.Win(l.ada, l.bo))
	s.Report(l.bo, l.first, shop.Win(l.ada, l.bo))
	l.second = l.Pair().Matches[0]
	return l
}

func (l *turncoat) change(faction string, correct bool) {
	_, err := l.s.Players.Update(l.t.Context(), l.s.Staff, l.ada.ID, players.PlayerUpdate{Faction: &faction, CorrectGames: correct})
	require.NoError(l.t, err)
}

// played returns Ada's faction in each game.
func (l *turncoat) played() (factions []string) {
	for _, game := range []view.Match{l.first, l.second} {
		for _, seat := range l.s.Match(game.ID).Seats {
			if seat.Player == l.ada.ID {
				factions = append(factions, seat.Faction)
			}
		}
	}
	return factions
}

func (l *turncoat) wins(leagueID string) map[string]int {
	results, err := l.s.Standings.Factions(l.t.Context(), l.s.Staff, leagueID)
	require.NoError(l.t, err)
	wins := map[string]int{}
	for _, faction := range results.Factions {
		wins[faction.Faction] = faction.Wins
	}
	return wins
}

func TestAGameKeepsTheFactionThatItWasPlayedWith(t *testing.T) {
	shop.Each(t, func(t *testing.T, s *shop.Shop) {
		ctx, l := t.Context(), newTurncoat(t, s)
		l.change("Gold Guard", false)
		l.change("Green Tide", false)
		assert.Equal(t, []string{"Red Fleet", "Green Tide"}, l.played())
		want := map[string]int{"Red Fleet": 1, "Blue Host": 0, "Green Tide": 0}
		assert.Equal(t, want, l.wins(l.ID))

		earlier, err := s.Standings.After(ctx, shop.Stranger, l.ID, 1)
		require.NoError(t, err)
		assert.Equal(t, "Red Fleet", earlier.Rows[0].Faction)
		assert.Equal(t, "Green Tide", l.Standings().Rows[0].Faction)
		list, err := s.Armies.Get(ctx, s.Staff, armies.Slot{Player: l.ada.ID, Round: 1})
		require.NoError(t, err)
		assert.Equal(t, "Red Fleet", list.Faction)

		plain, err := s.Standings.File(ctx, shop.Stranger, l.ID)
		require.NoError(t, err)
		full, err := s.Transfer.Export(ctx, s.Staff, l.ID, transfer.ExportOptions{})
		require.NoError(t, err)
		for _, file := range []view.File{plain, full} {
			copied, err := s.Transfer.Import(ctx, s.Staff, s.Store.ID, file.Content)
			require.NoError(t, err)
			assert.Equal(t, want, l.wins(copied.ID), file.Name)
		}

		// A report that still waits for its answer is of a game that has been played.
		s.Report(l.ada, l.second, shop.Win(l.ada, l.bo))
		l.change("", false)
		assert.Equal(t, []string{"Red Fleet", "Green Tide"}, l.played())
	})
}

func TestAnUndoneForfeitKeepsOnlyAFactionThatWasChosenForTheGame(t *testing.T) {
	shop.Each(t, func(t *testing.T, s *shop.Shop) {
		l := newTurncoat(t, s)
		changeWhileForfeited := func(faction string) string {
			_, err := s.Deadlines.RuleUnplayed(t.Context(), s.Staff, l.second.ID, deadlines.UnplayedInput{Ruling: league.BothTried})
			require.NoError(t, err)
			l.change(faction, false)
			s.Undo(l.second)
			return l.played()[1]
		}
		assert.Equal(t, "Green Tide", changeWhileForfeited("Green Tide"))
		_, err := s.Prizes.Mark(t.Context(), l.ada.Actor, l.second.ID, prizes.MarksInput{Faction: new("Gold Guard")})
		require.NoError(t, err)
		assert.Equal(t, "Gold Guard", changeWhileForfeited("Grey Watch"))
	})
}

func TestACorrectionReachesOnlyTheGamesOfTheMistakenFaction(t *testing.T) {
	shop.Each(t, func(t *testing.T, s *shop.Shop) {
		l := newTurncoat(t, s)
		l.change("Grean Tide", false)
		s.Report(l.ada, l.second, shop.Win(l.ada, l.bo))
		l.change("Green Tide", true)
		assert.Equal(t, []string{"Red Fleet", "Green Tide"}, l.played())

		l.change("Red Fleet", false)
		l.change("Crimson Fleet", true)
		assert.Equal(t, []string{"Crimson Fleet", "Green Tide"}, l.played())
	})
}

func TestAGameBetweenTwoRareFactionsIsNoMirror(t *testing.T) {
	shop.Each(t, func(t *testing.T, s *shop.Shop) {
		l := s.League(0, leagues.SettingsInput{})
		for i := range 64 {
			l.Add(players.PlayerInput{Name: fmt.Sprint("Player ", i), Faction: fmt.Sprint("Faction ", i)})
		}
		l.Play(l.Pair().Matches...)
		results, err := s.Standings.Factions(t.Context(), shop.Stranger, l.ID)
		require.NoError(t, err)
		assert.Equal(t, []int{32, 0}, []int{results.Games, results.Mirrors})
	})
}
