package people_test

import (
	"slices"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/muster/muster/internal/service/leagues"
	"github.com/muster/muster/internal/service/players"
	"github.com/muster/muster/internal/testkit/shop"
	"github.com/muster/muster/league"
	"github.com/muster/muster/league/view"
)

func TestALinkIsGoodInLaterSeasons(t *testing.T) {
	shop.Each(t, func(t *testing.T, s *shop.Shop) {
		ann := s.League(1, leagues.SettingsInput{}).Players[0]
		s.Advance(104 * shop.Week)
		next := s.League(1, leagues.SettingsInput{Visibility: new(league.Private)})
		again := next.Add(players.PlayerInput{Person: ann.Person})
		assert.Equal(t, "Player 1 (2)", again.Name, "the league has a Player 1 of its own")

		match := next.Pair().Matches[0]
		s.Report(shop.Player{Actor: s.Holder(ann.Token)}, match, shop.Win(again, next.Players[0]))
		assert.Equal(t, again.ID, s.Match(match.ID).Reports[0].Author)
	})
}

func TestShowingALinkKeepsEarlierOnesAndReplacingEndsThem(t *testing.T) {
	shop.Each(t, func(t *testing.T, s *shop.Shop) {
		l := s.League(1, leagues.SettingsInput{})
		olive := l.Add(players.PlayerInput{Name: "Olive", Self: true})
		nextSeason := s.League(0, leagues.SettingsInput{}).Add(players.PlayerInput{Self: true})
		shown, err := s.People.ShowLink(t.Context(), s.Staff, olive.ID)
		require.NoError(t, err)
		assert.Equal(t, view.Link{Token: shown.Token, URL: shop.BaseURL + "/p/" + shown.Token}, shown.Link)
		earlier := []string{olive.Token, nextSeason.Token, shown.Token}
		for _, token := range earlier {
			assert.Equal(t, []string{olive.Person}, s.Holder(token).People)
		}

		fresh, err := s.People.ReplaceLink(t.Context(), s.Staff, olive.ID)
		require.NoError(t, err)
		assert.True(t, s.Holder(earlier...).Anonymous())
		assert.Equal(t, olive.Actor.People, s.Holder(fresh.Token).People)
		assert.Equal(t, l.Players[0].Actor, s.Holder(l.Players[0].Token))
		assert.Equal(t, s.Staff, s.Holder(s.StaffToken))
	})
}

func TestHomeHoldsTheGamesThatConcernAPlayerNow(t *testing.T) {
	shop.Each(t, func(t *testing.T, s *shop.Shop) {
		l := s.League(2, leagues.SettingsInput{})
		ann := l.Players[0]
		late := l.Pair().Matches[0]
		l.Play(l.Pair().Matches...)
		current := l.Pair().Matches[0]
		l.Play(current)

		finished := s.League(1, leagues.SettingsInput{Rounds: new(1)})
		finished.Add(players.PlayerInput{Person: ann.Person})
		finished.Play(finished.Pair().Matches...)

		away := s.Rival().League(3, leagues.SettingsInput{})
		bye := away.Pair().Byes[0]
		resting := away.Players[slices.IndexFunc(away.Players, func(p shop.Player) bool { return p.ID == bye })]

		home, err := s.People.Home(t.Context(), s.Holder(ann.Token, resting.Token))
		require.NoError(t, err)
		require.Len(t, home.People, 2)
		assert.Equal(t, view.HomePerson{Person: view.Person{ID: ann.Person, Name: ann.Name}, Store: s.Store.ID, StoreName: s.Store.Name}, home.People[0])
		require.Len(t, home.Leagues, 3)
		assert.Equal(t, []string{away.ID, l.ID, finished.ID}, []string{home.Leagues[0].League.ID, home.Leagues[1].League.ID, home.Leagues[2].League.ID})
		assert.True(t, home.Leagues[0].Bye)
		assert.Equal(t, []view.Match{late, s.Match(current.ID).Match}, home.Leagues[1].Matches)

		none, err := s.People.Home(t.Context(), s.Staff)
		require.NoError(t, err)
		assert.Equal(t, view.Home{Tasks: []view.Task{}, People: []view.HomePerson{}, Leagues: []view.HomeLeague{}}, none)
	})
}
