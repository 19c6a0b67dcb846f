package transfer_test

import (
	"encoding/json"
	"fmt"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/muster/muster/internal/database"
	"github.com/muster/muster/internal/service/armies"
	"github.com/muster/muster/internal/service/cards"
	"github.com/muster/muster/internal/service/leagues"
	"github.com/muster/muster/internal/testkit"
	"github.com/muster/muster/internal/testkit/shop"
	"github.com/muster/muster/league/view"
	"github.com/muster/muster/rules/battle"
	"github.com/muster/muster/rules/card"
)

func stock(t *testing.T, s *shop.Shop, name string, points int) view.Card {
	t.Helper()
	made, err := s.Cards.Create(t.Context(), s.Staff, s.Store.ID, cards.CardInput{Ruleset: "dust-warfare", Unit: card.Unit{
		Name: name, Class: "I2", Models: 5, Points: &points, Skills: []string{"keen"},
		Weapons: []card.Weapon{{ID: "rifle", Count: 5, Range: "16", Vs: map[card.Class]card.Cell{"I2": "1/1"}}},
	}})
	require.NoError(t, err)
	return made
}

func libraryOf(t *testing.T, s *shop.Shop) []view.Card {
	t.Helper()
	page, err := s.Cards.List(t.Context(), s.Staff, s.Store.ID, "", view.PageRequest{})
	require.NoError(t, err)
	return page.Items
}

// keenLeague has one game to play, between lists of a card whose skill the store explains.
func keenLeague(t *testing.T, s *shop.Shop) *shop.League {
	t.Helper()
	s.Explain("dust-warfare", "keen", "nothing")
	l, rifles := s.League(2, leagues.SettingsInput{}), stock(t, s, "Keen Rifles", 17)
	l.Pair()
	for i, p := range l.Players {
		list := armies.ListInput{Units: []armies.UnitInput{{Card: rifles.ID, ID: fmt.Sprint("squad", i)}}}
		require.NoError(t, shop.Failure(s.Armies.Register(t.Context(), s.Staff, armies.Slot{Player: p.ID, Round: 1}, list)))
	}
	return l
}

// cardsOfItsOwn is a script in which a list's card came from a file, and another waits for staff.
func cardsOfItsOwn(t *testing.T, s *shop.Shop) *season {
	t.Helper()
	l := keenLeague(t, s)
	invented, err := s.Cards.AddSamples(t.Context(), s.Staff, s.Store.ID, cards.SamplesInput{Ruleset: "dust-warfare"})
	require.NoError(t, err)
	var list armies.ListInput
	for _, c := range invented.Cards {
		list.Units = append(list.Units, armies.UnitInput{Card: c.ID})
	}
	require.NoError(t, shop.Failure(s.Armies.Register(t.Context(), s.Staff, armies.Slot{Player: l.Players[0].ID, Round: 1}, list)))
	// Only an earlier import leaves a list with a card that waits.
	require.NoError(t, s.DB.Write(t.Context(), func(tx *database.Tx) error {
		return tx.Exec(`UPDATE cards SET approved = FALSE, questions = ? WHERE id = ?`,
			`[{"field":"card","unit":"","brief":"Look it over.","message":""}]`, invented.Cards[0].ID).Error
	}))
	return &season{Shop: s, League: l, t: t}
}

// playKeenly reports an attack between the imported lists, and returns the first list's army and the verdict.
func playKeenly(t *testing.T, s *shop.Shop, leagueID string) (*view.Army, battle.Verdict) {
	t.Helper()
	games, err := s.Reports.List(t.Context(), s.Staff, leagueID, nil, view.PageRequest{})
	require.NoError(t, err)
	match := games.Items[0]
	list, err := s.Armies.Get(t.Context(), s.Staff, armies.Slot{Player: match.Seats[0].Player, Round: 1})
	require.NoError(t, err)
	in := shop.Win(shop.Player{Player: view.Player{ID: match.Seats[0].Player}}, shop.Player{Player: view.Player{ID: match.Seats[1].Player}})
	in.Log = json.RawMessage(`{"events": [{"type": "attack", "unit": "squad0", "target": "squad1", "distance": 9,
		"shots": [{"weapon": "rifle", "roll": {"dice": 5, "successes": 3}}], "armor_roll": {"dice": 2, "successes": 1}, "damage": 2}]}`)
	s.Report(shop.Player{Actor: s.Staff}, match, in)
	return list.Army, s.Match(match.ID).Reports[0].Verification.Verdict
}

func TestALeagueBringsItsCardsToAStoreThatLacksThem(t *testing.T) {
	eachRoute(t, func(t *testing.T, from, to *shop.Shop) {
		l := keenLeague(t, from)
		stock(t, from, "Unused Rifles", 5)
		from.Explain("dust-warfare", "unused", "nothing")
		content := export(t, from, l.ID)
		assert.NotContains(t, string(content), "nused")
		assert.EqualValues(t, 2, decode(t, content)["version"])

		imported := importInto(t, to, content)
		assert.Empty(t, imported.Warnings)
		held := libraryOf(t, to)
		require.Len(t, held, 1)
		assert.True(t, held[0].Approved)
		army, verdict := playKeenly(t, to, imported.ID)
		assert.Equal(t, battle.Verified, verdict)
		assert.Equal(t, held[0].ID, army.Units[0].Card)
		assert.Empty(t, army.Outdated)

		importInto(t, to, export(t, from, from.League(0, leagues.SettingsInput{}).ID))
		l.Change(leagues.SettingsInput{Name: new("A later export")})
		importInto(t, to, export(t, from, l.ID))
		assert.Equal(t, held, libraryOf(t, to))
	})
}

func TestALeagueOverwritesNoCardOfTheStore(t *testing.T) {
	eachRoute(t, func(t *testing.T, from, to *shop.Shop) {
		ours := stock(t, to, "Keen Rifles", 30)
		imported := importInto(t, to, export(t, from, keenLeague(t, from).ID))
		require.Len(t, imported.Warnings, 1)
		assert.Contains(t, imported.Warnings[0], "Keen Rifles")
		assert.Contains(t, to.Dump("alerts"), "Keen Rifles")
		held := libraryOf(t, to)
		require.Len(t, held, 2)
		assert.Equal(t, ours.Unit, held[0].Unit)
		assert.False(t, held[1].Approved)

		army, verdict := playKeenly(t, to, imported.ID)
		assert.Equal(t, battle.Verified, verdict)
		assert.Equal(t, held[1].ID, army.Units[0].Card)
		assert.Equal(t, 17, army.Points)
		assert.Empty(t, army.Outdated)
	})
}

func TestALeagueWithNoListsBringsTheCardsOfItsLogs(t *testing.T) {
	s := shop.New(t, testkit.SQLite(t))
	l := s.League(2, leagues.SettingsInput{})
	stock(t, s, "scouts", 17)
	assert.NotContains(t, decode(t, export(t, s, l.ID)), "cards")
	match := l.Pair().Matches[0]
	winner, loser := l.Seated(match)
	s.Report(winner, match, shop.HonestWin(winner, loser))
	assert.Len(t, decode(t, export(t, s, l.ID))["cards"], 1)
}

func TestAnOlderExportsListsFollowNoOtherStoresCards(t *testing.T) {
	shop.Each(t, func(t *testing.T, from *shop.Shop) {
		file, to := decode(t, export(t, from, keenLeague(t, from).ID)), from.Rival()
		delete(file, "cards")
		imported := importInto(t, to, []byte(encode(t, file)))
		theirs := libraryOf(t, from)[0]
		theirs.Unit.Points = new(99)
		require.NoError(t, shop.Failure(from.Cards.Update(t.Context(), from.Staff, theirs.ID, cards.CardInput{Ruleset: theirs.Ruleset, Unit: theirs.Unit})))
		army, _ := playKeenly(t, to, imported.ID)
		assert.Empty(t, army.Outdated)
	})
}

func TestALeagueWithABadCardIsRefusedWhole(t *testing.T) {
	from, to := shop.New(t, testkit.SQLite(t)), shop.New(t, testkit.SQLite(t))
	file := decode(t, export(t, from, keenLeague(t, from).ID))
	file["cards"] = []tree{{"ruleset": "dust-warfare", "unit": tree{"name": "Pram", "class": "V9"}}}
	shop.Invalid(t, shop.Failure(to.Transfer.Import(t.Context(), to.Staff, to.Store.ID, []byte(encode(t, file)))), "cards[0].unit.class")
	assert.Empty(t, libraryOf(t, to))
}
