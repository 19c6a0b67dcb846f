package leagues_test

import (
	"encoding/json"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/muster/muster/internal/database"
	"github.com/muster/muster/internal/service/leagues"
	"github.com/muster/muster/internal/testkit/shop"
	"github.com/muster/muster/league"
	"github.com/muster/muster/scoring"
)

// storeSettings replaces the column of a league's settings, as an earlier release might have written it.
func storeSettings(t *testing.T, s *shop.Shop, l *shop.League, settings string) {
	t.Helper()
	require.NoError(t, s.DB.Write(t.Context(), func(tx *database.Tx) error {
		return tx.Exec("UPDATE leagues SET settings = ?, revision = revision || 'x' WHERE id = ?", settings, l.ID).Error
	}))
}

func TestStoredZerosAndAbsentKeysReadAsTheyWereWritten(t *testing.T) {
	// This has the keys that schema 15 always wrote, each as near to zero as it can be.
	const zeros = `{"name":"Old","visibility":"private","format":"open","odd_field":"three_way","cut":0,"weekly_cap":1,
		"one_day":false,"rounds":0,"round_length":"3d","deadlines":{"remind_hours":0,"confirm_hours":0,"grace_days":0,
		"default_ruling":"both_tried","missed_limit":0,"points":{"did_not_try":0,"neither_tried":0}},
		"points":{"win":0,"draw":0,"loss":0,"bye":0},"tiebreaks":[],"late_credit":0,"mov_base":0,"extras":{},"prizes":{},
		"ruleset":"none","options":{},"staff_settle_held":false`
	shop.Each(t, func(t *testing.T, s *shop.Shop) {
		l := s.League(0, leagues.SettingsInput{})
		for _, rest := range []string{`}`, `,"lists":{"required":true}}`, `,"lists":{"lock":"game","reveal":"at_once"}}`} {
			storeSettings(t, s, l, zeros+rest)
			read, err := json.Marshal(l.Get().Settings)
			require.NoError(t, err)
			assert.JSONEq(t, zeros+rest, string(read))
		}
	})
}

func TestASettingThatWasNeverStoredHasItsDefault(t *testing.T) {
	want := league.DefaultSettings()
	want.Name, want.Ruleset = "Old", league.NoRuleset
	shop.Each(t, func(t *testing.T, s *shop.Shop) {
		l := s.League(0, leagues.SettingsInput{})
		for _, rest := range []string{`}`, `,"deadlines":{"remind_hours":0,"confirm_hours":0,"grace_days":0,"default_ruling":"","missed_limit":0}}`} {
			storeSettings(t, s, l, `{"name":"Old","ruleset":"none"`+rest)
			assert.Equal(t, want, l.Get().Settings, rest)
		}
	})
}

func TestALeagueFileHasTheLeaguesSettings(t *testing.T) {
	shop.Each(t, func(t *testing.T, s *shop.Shop) {
		want := league.File{
			Name: "Spring", Visibility: league.Private, Format: league.Open, Rounds: 4, Cut: 2, OddField: league.OddThreeWay,
			LateCredit: 25, Points: scoring.Scheme{Win: 250, Loss: -5}, Tiebreaks: []scoring.Tiebreak{}, MovBase: new(0),
			Extras: scoring.Extras{Painted: 50}, Weeks: []league.Week{{Round: 2, ArmyPoints: 150}}, Prizes: league.PrizeRules{Places: new(2)},
		}
		l := s.League(0, leagues.SettingsInput{
			Name: &want.Name, Visibility: &want.Visibility, Format: &want.Format, Rounds: &want.Rounds, Cut: &want.Cut, OddField: &want.OddField,
			LateCredit: &want.LateCredit, Points: &want.Points, Tiebreaks: &want.Tiebreaks, MovBase: want.MovBase,
			Extras: &want.Extras, Weeks: &want.Weeks, Prizes: &want.Prizes,
		})
		download, err := s.Standings.File(t.Context(), s.Staff, l.ID)
		require.NoError(t, err)
		file, err := league.ParseFile(download.Content)
		require.NoError(t, err)
		want.Version, want.Seed, want.Players, want.Games = file.Version, file.Seed, file.Players, file.Games
		assert.Equal(t, &want, file)
	})
}
