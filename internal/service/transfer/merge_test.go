package transfer_test

import (
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/muster/muster/internal/service/leagues"
	"github.com/muster/muster/internal/service/people"
	"github.com/muster/muster/internal/service/players"
	"github.com/muster/muster/internal/testkit/shop"
	"github.com/muster/muster/league/view"
)

func TestAFileHasAMergedPersonWholeAndAnOlderOneStillImports(t *testing.T) {
	shop.Each(t, func(t *testing.T, s *shop.Shop) {
		ctx, l := t.Context(), s.League(0, leagues.SettingsInput{})
		again := shop.SignUp(t, s, shop.Stranger, shop.OpenSignUp(t, s, l, players.TermsInput{}), players.SignUpInput{Name: "Sammy"})
		sam := l.Add(players.PlayerInput{Name: "Sam"})
		older := export(t, s, l.ID)
		require.NoError(t, shop.Failure(s.People.Merge(ctx, s.Staff, sam.Person, people.MergeInput{Person: again.Person})))

		newer, rival := export(t, s, l.ID), s.Rival()
		assert.NotContains(t, string(newer), again.Person)
		importInto(t, rival, newer)
		arrived, err := rival.People.List(ctx, rival.Staff, rival.Store.ID, view.PageRequest{})
		require.NoError(t, err)
		assert.Len(t, arrived.Items, 1)
		assert.Contains(t, s.Dump("earlier_details"), "Sammy", "an erasure there will look for both names")

		entered, err := s.Players.List(ctx, s.Staff, importInto(t, s, older).ID, view.PageRequest{})
		require.NoError(t, err)
		require.Len(t, entered.Items, 2)
		assert.Equal(t, sam.Person, entered.Items[0].Person)
		assert.NotContains(t, []string{sam.Person, again.Person}, entered.Items[1].Person)
	})
}
