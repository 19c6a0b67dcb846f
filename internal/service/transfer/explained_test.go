package transfer_test

import (
	"bytes"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/muster/muster/internal/service/leagues"
	"github.com/muster/muster/internal/testkit/shop"
	"github.com/muster/muster/league/view"
	"github.com/muster/muster/rules/card"
)

func TestAReportTakesItsExplanationsToAnotherStore(t *testing.T) {
	eachRoute(t, func(t *testing.T, from, to *shop.Shop) {
		l := from.League(2, leagues.SettingsInput{})
		match := l.Pair().Matches[0]
		winner, loser := l.Seated(match)
		in := shop.HonestWin(winner, loser)
		in.Log = bytes.Replace(in.Log, []byte(`"id": "scouts",`), []byte(`"id": "scouts", "skills": ["keen"],`), 1)
		from.Explain("dust-warfare", "keen", "hits_on_blanks")
		from.Report(winner, match, in)
		from.Explain("dust-warfare", "keen", "nothing")
		to.Explain("dust-warfare", "keen", "doubles_dice")

		imported := importInto(t, to, export(t, from, l.ID))
		assert.Equal(t, []string{"The store explains these skills otherwise, and its explanations stand: keen."}, imported.Warnings)
		games, err := to.Reports.List(t.Context(), to.Staff, imported.ID, nil, view.PageRequest{})
		require.NoError(t, err)
		copied := games.Items[0].ID
		report := to.Match(copied).Reports[0]
		assert.Equal(t, []card.Ability{{Name: "keen", Effects: []string{"hits_on_blanks"}}}, report.Log.Abilities)
		told, err := to.Stories.Report(t.Context(), to.Staff, copied)
		require.NoError(t, err)
		assert.InDelta(t, 5*2.0/3, told.Battle.Luck[0].Expected+told.Battle.Luck[1].Expected, 1e-9)
	})
}
