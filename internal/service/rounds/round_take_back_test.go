package rounds_test

import (
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/muster/muster/internal/service/leagues"
	"github.com/muster/muster/internal/service/players"
	"github.com/muster/muster/internal/service/rounds"
	"github.com/muster/muster/internal/testkit/shop"
	"github.com/muster/muster/league"
	"github.com/muster/muster/league/view"
)

func TestTakingBackARoundUndoesItsPairingInEveryFormat(t *testing.T) {
	shop.Each(t, func(t *testing.T, s *shop.Shop) {
		all := []leagues.SettingsInput{{Rounds: new(1), Cut: new(2)}, {Rounds: new(2), StartsAt: new(s.Now().Add(shop.Day))}}
		for _, format := range league.Formats() {
			all = append(all, leagues.SettingsInput{Format: &format, Rounds: new(2)})
		}
		for _, settings := range all {
			l := s.League(3, settings)
			for range 2 {
				before, rows := l.Shape(), l.Standings().Rows
				paired := l.Pair()
				l.TakeBack()
				assert.Equal(t, before, l.Shape())
				assert.Equal(t, rows, l.Standings().Rows, before.Format)

				again := l.Pair()
				assert.Equal(t, shop.Seats(paired.Matches...), shop.Seats(again.Matches...))
				assert.Equal(t, paired.Byes, again.Byes)
				l.Play(again.Matches...)
			}
		}
	})
}

func TestOnlyTheLatestRoundWithNoReportCanBeTakenBack(t *testing.T) {
	shop.Each(t, func(t *testing.T, s *shop.Shop) {
		l := s.League(4, leagues.SettingsInput{})
		l.Pair()
		game := l.Pair().Matches[1]
		winner, loser := l.Seated(game)
		s.Report(winner, game, shop.Win(winner, loser))
		before := s.Dump()
		for number, code := range map[int]string{0: "not_found", 1: "round_over", 3: "not_found"} {
			_, err := s.Rounds.TakeBack(t.Context(), s.Staff, l.ID, number)
			shop.Refused(t, err, code)
		}
		_, err := s.Rounds.TakeBack(t.Context(), s.Staff, l.ID, 2)
		assert.Contains(t, shop.Refused(t, err, "round_reported").Message, winner.Name+" v "+loser.Name+" (round 2, table 2)")
		assert.Equal(t, before, s.Dump())
	})
}

func TestTakingBackRoundOneFreesTheFormatAndLetsLatecomersIn(t *testing.T) {
	shop.Each(t, func(t *testing.T, s *shop.Shop) {
		l := s.League(4, leagues.SettingsInput{})
		s.Plan(l.Players[0], 1, view.AwardedBye)
		l.Pair()
		_, err := s.Rounds.StartClock(t.Context(), s.Staff, l.ID, 1, rounds.StartInput{Minutes: new(90)})
		require.NoError(t, err)
		l.Add(players.PlayerInput{Name: "Late"})

		l.TakeBack()
		assert.Equal(t, league.Registration, l.Get().Status)
		assert.Empty(t, s.Dump("matches", "seats", "byes", "round_clocks"))
		again := l.Pair()
		assert.ElementsMatch(t, shop.IDs(l.Players[1:]...), shop.Seats(again.Matches...))
		assert.Equal(t, shop.IDs(l.Players[0]), again.Byes)

		l.TakeBack()
		changed := l.Change(leagues.SettingsInput{Format: new(league.RoundRobin), Ruleset: new(league.NoRuleset), RoundLength: new("2w")})
		assert.Equal(t, 5, changed.TotalRounds)
	})
}

func TestTheScheduleLeavesARoundThatWasTakenBackToStaff(t *testing.T) {
	shop.Each(t, func(t *testing.T, s *shop.Shop) {
		l := s.League(4, leagues.SettingsInput{StartsAt: new(s.Now().Add(time.Hour))})
		s.Advance(time.Hour)
		l.TakeBack()
		l.Change(leagues.SettingsInput{Rounds: new(4), TimeZone: new("America/Chicago")})
		s.Advance(shop.Day)
		assert.Zero(t, l.Get().CurrentRound)
		assert.True(t, l.Get().Schedule[0].Waits)
		assert.Equal(t, "round_waiting", l.Alerts()[0].Kind)

		l.Change(leagues.SettingsInput{StartsAt: new(s.Now().Add(time.Hour))})
		assert.Empty(t, l.Alerts())
		s.Advance(time.Hour)
		l.Play(l.Round(1).Matches...)
		s.Advance(shop.Week)
		l.TakeBack()
		s.Advance(shop.Day)
		assert.Equal(t, 1, l.Get().CurrentRound)

		second := l.Pair()
		assert.Empty(t, l.Alerts())
		s.AdvanceTo(*second.ClosesAt)
		assert.Equal(t, 3, l.Get().CurrentRound)

		early := l.Pair()
		l.TakeBack()
		s.AdvanceTo(*early.OpensAt)
		assert.Equal(t, 4, l.Get().CurrentRound, "a round that was paired early is paired again at its time")
	})
}
