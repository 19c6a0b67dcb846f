package players_test

import (
	"context"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/muster/muster/internal/service/leagues"
	"github.com/muster/muster/internal/service/players"
	"github.com/muster/muster/internal/service/previews"
	"github.com/muster/muster/internal/testkit/shop"
)

func importList(t *testing.T, s *shop.Shop, l *shop.League, list string, people ...string) players.ImportedPlayers {
	t.Helper()
	imported, err := s.Players.Import(t.Context(), s.Staff, l.ID, players.ImportInput{File: []byte(list), People: people})
	require.NoError(t, err)
	return imported
}

func TestALaterListFillsInAndReplacesNothing(t *testing.T) {
	shop.Each(t, func(t *testing.T, s *shop.Shop) {
		l := s.League(0, leagues.SettingsInput{})
		importList(t, s, l, "Name,Email,Army\nIda Fox,,\nJo Gale,jo@example.test,Newts\nKit Hay,,Moles")
		const later = "Name,Email,Army\nida fox,ida@example.test,Moles\nJo Gale,,Voles\nKit Hay,kit@example.test,"
		imported := importList(t, s, l, later)
		assert.Equal(t, [2]int{0, 2}, [2]int{imported.Added, imported.Updated})
		for i, faction := range []string{"Moles", "Newts", "Moles"} {
			stored, err := s.Players.Get(t.Context(), s.Staff, imported.Players[i].ID)
			require.NoError(t, err)
			assert.Equal(t, faction, stored.Faction)
		}
		for _, address := range []string{"ida@", "jo@", "kit@"} {
			assert.Contains(t, s.Dump("people"), address)
		}

		before := s.Dump("people", "players", "leagues", "audit_entries")
		assert.Zero(t, importList(t, s, l, later).Updated)
		assert.Equal(t, before, s.Dump("people", "players", "leagues", "audit_entries"))
	})
}

func TestAnAddressIsNotGivenToOneOfTwoNamesakesByChance(t *testing.T) {
	shop.Each(t, func(t *testing.T, s *shop.Shop) {
		l := s.League(0, leagues.SettingsInput{})
		sams := importList(t, s, l, "Name\nSam\nSam").Players
		assert.Zero(t, importList(t, s, l, "Name,Email\nSam,sam@example.test").Updated)
		assert.NotContains(t, s.Dump("people"), "sam@")

		byLabel := importList(t, s, l, "Name,Email\nSam (2),second@example.test")
		assert.Equal(t, [2]any{1, sams[1].ID}, [2]any{byLabel.Updated, byLabel.Players[0].ID})
		chosen := importList(t, s, l, "Name,Email\nSammy,first@example.test", "2:"+sams[0].Person)
		assert.Equal(t, [2]any{1, sams[0].ID}, [2]any{chosen.Updated, chosen.Players[0].ID})
		assert.Equal(t, 1, importList(t, s, l, "Name\nSam", "2:new").Added)
	})
}

func TestAPreviewOffersTheRegulars(t *testing.T) {
	shop.Each(t, func(t *testing.T, s *shop.Shop) {
		const list = "Name,Email\nIda Fox,ida@example.test\nJo,\nKit Hay,"
		winter := importList(t, s, s.League(0, leagues.SettingsInput{}), "Name\nIda Fox\nJo").Players
		spring := s.League(0, leagues.SettingsInput{})
		_, seen, err := previews.Of(t.Context(), nil, func(ctx context.Context) (players.ImportedPlayers, error) {
			return s.Players.Import(ctx, s.Staff, spring.ID, players.ImportInput{File: []byte(list), Suggest: true})
		})
		require.NoError(t, err)
		assert.Equal(t, winter[0].Person, seen.Rows[0].Person)
		assert.Empty(t, seen.Rows[1].Person, "a first name alone is only offered")
		assert.Equal(t, winter[1].Person, seen.Rows[1].Offers[0].ID)
		assert.Empty(t, seen.Rows[2].Offers)

		for want, people := range map[string][]string{
			"nobody with this id": {"2:nobody"}, "same person": {"2:" + winter[0].Person, "3:" + winter[0].Person}, "not a row's number": {"Ida:new"},
		} {
			_, err = s.Players.Import(t.Context(), s.Staff, spring.ID, players.ImportInput{File: []byte(list), People: people})
			assert.ErrorContains(t, err, want)
		}
		assert.Zero(t, spring.Get().Players)

		entered := importList(t, s, spring, list, "2:"+winter[0].Person).Players
		assert.Equal(t, winter[0].Person, entered[0].Person)
		assert.NotEqual(t, winter[1].Person, entered[1].Person)
		assert.Contains(t, s.Dump("people"), "ida@example.test")
	})
}

func TestAVolunteersListGivesNoAddressToSomeoneWhoPlaysElsewhere(t *testing.T) {
	shop.Each(t, func(t *testing.T, s *shop.Shop) {
		winter, spring := s.League(0, leagues.SettingsInput{}), s.League(0, leagues.SettingsInput{})
		ida := importList(t, s, winter, "Name\nIda Fox").Players[0]
		importList(t, s, spring, "Name\nIda Fox\nJo Gale", "2:"+ida.Person)
		volunteer, _ := shop.Recruit(t, s, "vic@example.test", spring.ID)
		imported, err := s.Players.Import(t.Context(), volunteer, spring.ID, players.ImportInput{File: []byte("Name,Email\nIda Fox,ida@example.test\nJo Gale,jo@example.test")})
		require.NoError(t, err)
		assert.Equal(t, 1, imported.Updated)
		assert.Contains(t, s.Dump("people"), "jo@")
		assert.NotContains(t, s.Dump("people"), "ida@")
	})
}

func TestAListGivesSidesAndALaterOneOnlyFillsThemIn(t *testing.T) {
	shop.Each(t, func(t *testing.T, s *shop.Shop) {
		l := s.League(0, leagues.SettingsInput{Sides: &[]string{"Axis", "Allies"}})
		sidesIn := func(list string) (sides []string) {
			for _, player := range importList(t, s, l, list).Players {
				sides = append(sides, player.Side)
			}
			return sides
		}
		assert.Equal(t, []string{"Axis", "", "Allies"}, sidesIn("Name,Army,Which side will you play?\nIda Fox,Newts,axis\nJo Gale,Moles,Don't mind\nKit Hay,Allies,"))
		assert.Equal(t, []string{"Axis", "Allies"}, sidesIn("Name;Side\nIda Fox;Allies\nJo Gale;Allies"))
	})
}
