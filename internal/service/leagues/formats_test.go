package leagues_test

import (
	"testing"

	"github.com/muster/muster/internal/service/leagues"
	"github.com/muster/muster/internal/testkit/shop"
	"github.com/muster/muster/league"
	"github.com/muster/muster/scoring"
)

func TestSettingsThatNoFormatCouldRunAreRefused(t *testing.T) {
	shop.Each(t, func(t *testing.T, s *shop.Shop) {
		l := s.League(2, leagues.SettingsInput{})
		for _, c := range []struct {
			field string
			in    leagues.SettingsInput
		}{
			{"odd_field", leagues.SettingsInput{OddField: new(league.OddField("coin"))}},
			{"cut", leagues.SettingsInput{Cut: new(1)}},
			{"cut", leagues.SettingsInput{Cut: new(4), Format: new(league.Elimination)}},
			{"cut", leagues.SettingsInput{Cut: new(8), Rounds: new(50)}},
			{"weekly_cap", leagues.SettingsInput{WeeklyCap: new(0)}},
			{"mov_base", leagues.SettingsInput{MovBase: new(-1)}},
			{"late_credit", leagues.SettingsInput{LateCredit: new(scoring.MaxPoints + 1)}},
		} {
			_, err := s.Leagues.Update(t.Context(), s.Staff, l.ID, c.in)
			shop.Invalid(t, err, c.field)
		}
	})
}
