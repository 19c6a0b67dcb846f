package leagues_test

import (
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/muster/muster/internal/service/leagues"
	"github.com/muster/muster/internal/service/players"
	"github.com/muster/muster/internal/service/stores"
	"github.com/muster/muster/internal/testkit/shop"
	"github.com/muster/muster/league/view"
)

func historyOf(t *testing.T, s *shop.Shop) string {
	t.Helper()
	trail, err := s.Stores.Audit(t.Context(), s.Staff, s.Store.ID, view.PageRequest{})
	require.NoError(t, err)
	var details []string
	for _, entry := range trail.Items {
		details = append(details, entry.Detail)
	}
	return strings.Join(details, "\n")
}

func TestHistoryNamesWhoWonAndWhatChanged(t *testing.T) {
	shop.Each(t, func(t *testing.T, s *shop.Shop) {
		l := s.League(2, leagues.SettingsInput{Rounds: new(4)})
		match := l.Pair().Matches[0]
		l.Play(match)
		winner, loser := l.Seated(match)
		_, err := s.Leagues.Update(t.Context(), s.Staff, l.ID, leagues.SettingsInput{Rounds: new(5)})
		require.NoError(t, err)
		_, err = s.Players.SetTerms(t.Context(), s.Staff, l.ID, players.TermsInput{Capacity: new(12)})
		require.NoError(t, err)
		_, err = s.Stores.Update(t.Context(), s.Staff, s.Store.ID, stores.StoreInput{Name: "Dice Den", TimeZone: shop.TimeZone})
		require.NoError(t, err)

		history, result := historyOf(t, s), winner.Name+" beat "+loser.Name+", 100–40"
		for _, want := range []string{"reported (" + result, "final (" + result, "rounds: 4 → 5", "capacity: 0 → 12", "name: Dice Tower → Dice Den"} {
			assert.Contains(t, history, want)
		}
	})
}

func TestHistoryKeepsNoNameOfSomeoneErased(t *testing.T) {
	shop.Each(t, func(t *testing.T, s *shop.Shop) {
		l := s.League(2, leagues.SettingsInput{})
		l.Play(l.Pair().Matches...)
		played, removed := l.Players[0], l.Add(players.PlayerInput{Name: "Player 3"})
		for _, player := range []shop.Player{played, removed} {
			_, err := s.Players.Update(t.Context(), s.Staff, player.ID, players.PlayerUpdate{Name: new("Quill " + player.Name), Faction: new("Axis")})
			require.NoError(t, err)
			assert.Contains(t, historyOf(t, s), "Axis; name: "+player.Name+" → Quill "+player.Name)
		}
		_, err := s.Players.Remove(t.Context(), s.Staff, removed.ID)
		require.NoError(t, err)

		for _, player := range []shop.Player{played, removed} {
			_, err := s.People.Erase(t.Context(), s.Staff, player.Person)
			require.NoError(t, err)
			assert.NotContains(t, s.Dump("audit_entries")+historyOf(t, s), player.Name)
		}
	})
}
