package transfer_test

import (
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/muster/muster/internal/testkit/shop"
	"github.com/muster/muster/league"
	"github.com/muster/muster/scoring"
)

func TestAPlainFileWithASystemComesInFilledAndGoesOutWhole(t *testing.T) {
	shop.Each(t, func(t *testing.T, s *shop.Shop) {
		content := []byte(`{"system": "wtc", "players": [{"id": "a", "name": "Ada"}, {"id": "b", "name": "Bo"}], "games": [{"round": 1, "seats": [
			{"player": "a", "values": {"primary": 45, "secondary": 25, "painted": 10}}, {"player": "b", "values": {"primary": 48}}]}]}`)
		for range 2 {
			imported := importInto(t, s, content)
			table, err := s.Standings.Get(t.Context(), s.Staff, imported.ID)
			require.NoError(t, err)
			assert.Equal(t, 16*scoring.Point, table.Rows[0].Points)
			assert.Equal(t, scoring.Values{"primary": 48, "secondary": 0, "painted": 0}, table.Rows[1].Values)

			content = export(t, s, imported.ID)
			file, err := league.ParseFile(content)
			require.NoError(t, err)
			assert.Equal(t, 2, file.Version)
			assert.Len(t, decode(t, content)["scoring"].(tree)["margins"], 11) //nolint:forcetypeassert // A panic fails the test.
		}
	})
}

// namedFigures has a final result and a waiting one, whose figures a change of system has retired.
func namedFigures(t *testing.T, s *shop.Shop) *season {
	t.Helper()
	n := newSeason(t, s, awkwardNames[:4], shop.OfSystem(league.BloodBowl))
	games := n.Pair().Matches
	ahead, behind := scoring.Values{"touchdowns": 3, "casualties": 1}, scoring.Values{"touchdowns": 1}
	s.ReportFigures(games[0], ahead, behind)
	reporter, _ := n.Seated(games[1])
	s.Report(reporter, games[1], shop.Figures(games[1], behind, ahead))
	n.did(s.Leagues.Update(t.Context(), s.Staff, n.ID, shop.OfSystem(league.WTC)))
	return n
}
