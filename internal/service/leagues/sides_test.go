package leagues_test

import (
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/muster/muster/internal/service/leagues"
	"github.com/muster/muster/internal/service/players"
	"github.com/muster/muster/internal/testkit/shop"
	"github.com/muster/muster/league"
)

func TestBoltActionPairsAcrossSidesWhileItsFormatCan(t *testing.T) {
	shop.Each(t, func(t *testing.T, s *shop.Shop) {
		l := s.League(0, shop.OfSystem(league.BoltAction))
		assert.True(t, l.Get().PairsAcrossSides())
		assert.False(t, l.Change(leagues.SettingsInput{Format: new(league.RoundRobin)}).PairsAcrossSides())
		_, err := s.Leagues.Update(t.Context(), s.Staff, l.ID, leagues.SettingsInput{AcrossSides: new(true)})
		require.ErrorContains(t, err, "Only Swiss can pair across sides")
		assert.True(t, l.Change(leagues.SettingsInput{Format: new(league.Swiss)}).PairsAcrossSides())
		assert.False(t, l.Change(shop.OfSystem(league.Magic)).HasSides())
	})
}

func TestNamingTheSidesEnlistsPlayersByTheirFactions(t *testing.T) {
	shop.Each(t, func(t *testing.T, s *shop.Shop) {
		l := s.League(0, leagues.SettingsInput{})
		l.Add(players.PlayerInput{Name: "Ada", Faction: "ssu"})
		l.Add(players.PlayerInput{Name: "Bo", Faction: "Axis", Side: "Allies"})
		l.Add(players.PlayerInput{Name: "Cy", Faction: "Mercenaries"})
		for cause, sides := range map[string][]string{"Name 2 to": {"Axis"}, "is named twice": {"Axis", " axis"}} {
			_, err := s.Leagues.Update(t.Context(), s.Staff, l.ID, leagues.SettingsInput{Sides: &sides})
			require.ErrorContains(t, err, cause)
		}
		l.Change(leagues.SettingsInput{Sides: &[]string{"Allies", "Axis", "SSU"}})
		l.Add(players.PlayerInput{Name: "Di", Faction: "AXIS"})
		sides := map[string]string{}
		for _, row := range l.Standings().Rows {
			sides[row.Name] = row.Side
		}
		assert.Equal(t, map[string]string{"Ada": "SSU", "Bo": "Allies", "Cy": "", "Di": "Axis"}, sides)
	})
}
