package players_test

import (
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/muster/muster/internal/service/leagues"
	"github.com/muster/muster/internal/service/players"
	"github.com/muster/muster/internal/testkit/shop"
	"github.com/muster/muster/league/view"
)

func TestNamesakesAreNumberedForAsLongAsTheyShareAName(t *testing.T) {
	shop.Each(t, func(t *testing.T, s *shop.Shop) {
		ctx, l := t.Context(), s.League(0, leagues.SettingsInput{})
		shown := func(l *shop.League) (names []string) {
			page, err := s.Players.List(ctx, s.Staff, l.ID, view.PageRequest{})
			require.NoError(t, err)
			for _, player := range page.Items {
				names = append(names, player.Name)
			}
			return names
		}
		for _, name := range []string{"Sam", "Sam (2)", "SAM", "Jo"} {
			l.Add(players.PlayerInput{Name: name})
		}
		assert.Equal(t, []string{"Sam (1)", "Sam (2)", "SAM (3)", "Jo"}, shown(l))
		next := s.League(0, leagues.SettingsInput{CopyFrom: l.ID, CopyPlayers: true})
		assert.Equal(t, shown(l), shown(next))

		require.NoError(t, shop.Failure(s.Players.Update(ctx, s.Staff, l.Players[2].ID, players.PlayerUpdate{Name: new("Jo")})))
		assert.Equal(t, []string{"Sam", "Sam (2)", "Jo (1)", "Jo (2)"}, shown(next))
		require.NoError(t, shop.Failure(s.Players.Remove(ctx, s.Staff, l.Players[2].ID)))
		assert.Equal(t, []string{"Sam", "Sam (2)", "Jo"}, shown(l))
		require.NoError(t, shop.Failure(s.People.Erase(ctx, s.Staff, l.Players[3].Person)))
		assert.Equal(t, []string{"Sam", "Sam (2)", "Jo", "Former player"}, shown(next))
	})
}
