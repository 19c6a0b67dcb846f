package rounds_test

import (
	"fmt"
	"math/rand/v2"
	"slices"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/muster/muster/internal/service/leagues"
	"github.com/muster/muster/internal/service/reports"
	"github.com/muster/muster/internal/service/rounds"
	"github.com/muster/muster/internal/testkit"
	"github.com/muster/muster/internal/testkit/shop"
	"github.com/muster/muster/league"
	"github.com/muster/muster/league/view"
	"github.com/muster/muster/matches"
)

var double = leagues.SettingsInput{Format: new(league.DoubleElimination)}

// toGrandFinal plays a double elimination of four, the better seed winning, and returns its unplayed grand final.
func toGrandFinal(l *shop.League) view.Match {
	l.SeedInOrder()
	for range 3 {
		l.Play(l.Pair().Matches...)
	}
	return l.Pair().Matches[0]
}

func TestASecondGrandFinalComesAndGoesWithTheFirstsResult(t *testing.T) {
	shop.Each(t, func(t *testing.T, s *shop.Shop) {
		l := s.League(4, double)
		final := toGrandFinal(l)
		assert.Equal(t, 5, l.Get().TotalRounds)
		l.Play(final)
		assert.Equal(t, []any{4, league.Finished}, []any{l.Get().TotalRounds, l.Get().Status})
		assert.Equal(t, shop.IDs(l.Players[0]), l.Standings().Champions)

		overturn(t, s, l, final)
		assert.Equal(t, []any{5, league.Running}, []any{l.Get().TotalRounds, l.Get().Status})
		assert.Empty(t, l.Standings().Champions)
		assert.ElementsMatch(t, shop.IDs(l.Players[:2]...), shop.Seats(l.Pair().Matches...))

		award(t, s, l, final, 0)
		assert.Equal(t, []any{4, 4, league.Finished}, []any{l.Get().CurrentRound, l.Get().TotalRounds, l.Get().Status})
		assert.Equal(t, shop.IDs(l.Players[0]), l.Standings().Champions)
	})
}

func TestTheScheduleEndsOrGoesOnAfterALateGrandFinal(t *testing.T) {
	const week = 7 * 24 * time.Hour
	shop.Each(t, func(t *testing.T, s *shop.Shop) {
		for winner, length := range []int{4, 5} {
			in := double
			in.StartsAt = new(s.Clock.Now().Add(time.Hour))
			l := s.League(4, in)
			final := toGrandFinal(l)
			s.Advance(4*week + 2*time.Hour)
			require.Equal(t, 4, l.Get().CurrentRound)
			award(t, s, l, final, winner)
			s.Advance(time.Hour)
			assert.Equal(t, []any{length, length, winner == 0}, []any{l.Get().CurrentRound, len(l.Get().Schedule), l.Get().Status == league.Finished})
		}
	})
}

func TestACorrectionSwapsWinnerAndLoserUntilEitherHasPlayedOn(t *testing.T) {
	shop.Each(t, func(t *testing.T, s *shop.Shop) {
		for _, replay := range []bool{false, true} {
			l := s.League(4, double)
			l.SeedInOrder()
			p, first := l.Players, l.Pair().Matches
			l.Play(first...)
			l.Pair()
			overturn(t, s, l, first[0])
			require.ElementsMatch(t, shop.IDs(p[3], p[1]), shop.Seats(l.Round(2).Matches[0]))
			require.ElementsMatch(t, shop.IDs(p[0], p[2]), shop.Seats(l.Round(2).Matches[1]))

			losers := l.Round(2).Matches[1]
			l.Play(losers)
			award(t, s, l, first[0], 0)
			require.ElementsMatch(t, shop.IDs(p[3], p[1]), shop.Seats(l.Round(2).Matches[0]), "nobody moves before the ruling")
			require.Len(t, l.Alerts(), 1)
			_, err := s.Rounds.RuleOnBracket(t.Context(), s.Staff, l.ID, rounds.BracketRulingInput{Match: losers.ID, Replay: replay, Reason: "Agreed"})
			require.NoError(t, err)
			assert.Equal(t, replay, slices.Contains(shop.Seats(l.Round(2).Matches[0]), p[0].ID))
			l.Play(l.Round(2).Matches[0])
			assert.Empty(t, l.Alerts())
		}
	})
}

func TestAGameForThirdPlaceSettlesTheStandings(t *testing.T) {
	shop.Each(t, func(t *testing.T, s *shop.Shop) {
		l := s.League(4, leagues.SettingsInput{Format: new(league.Elimination), ThirdPlace: new(true)})
		l.SeedInOrder()
		l.Play(l.Pair().Matches...)
		last := l.Pair().Matches
		l.Play(last[0])
		award(t, s, l, last[1], 1)
		var places []string
		for _, row := range l.Standings().Rows {
			places = append(places, row.Player+" "+row.Bracket)
		}
		p := l.Players
		assert.Equal(t, []string{p[0].ID + " Winner", p[1].ID + " Final", p[3].ID + " Third place", p[2].ID + " Semi-finals"}, places)
	})
}

// award has staff rule that one seat of a match won it, whoever sits there now.
func award(t *testing.T, s *shop.Shop, l *shop.League, match view.Match, seat int) {
	t.Helper()
	seats := s.Match(match.ID).Seats
	ruling := reports.RulingInput{Seats: shop.Win(l.Player(seats[seat].Player), l.Player(seats[1-seat].Player)).Seats, Reason: "As played"}
	_, err := s.Reports.Rule(t.Context(), s.Staff, match.ID, ruling)
	require.NoError(t, err)
}

func TestBracketsWithLosersSurviveCorrections(t *testing.T) {
	s := shop.New(t, testkit.SQLite(t))
	shapes := []leagues.SettingsInput{
		double, double,
		{Format: new(league.Elimination), ThirdPlace: new(true)},
		{Rounds: new(1), Groups: new(2), Cut: new(4), CutFormat: new(league.DoubleElimination)},
	}
	for seed := range uint64(16) {
		t.Run(fmt.Sprint(seed), func(t *testing.T) {
			random := rand.New(rand.NewPCG(seed, 3))
			l := s.League(4+random.IntN(6), shapes[seed%4])
			l.SeedInOrder()
			k := knockabout{t: t, s: s, l: l, random: random, mishaps: 6}
			for step := 0; l.Get().Status != league.Finished || len(k.inQuestion()) > 0; step++ {
				require.Less(t, step, 400, "the league is stuck")
				k.step()
			}
			if !k.harmed {
				assert.Len(t, l.Standings().Champions, 1)
			}
		})
	}
}

// knockabout plays a league one step at a time, with a number of corrections, void games and drops among them.
type knockabout struct {
	t       *testing.T
	s       *shop.Shop
	l       *shop.League
	random  *rand.Rand
	mishaps int
	// harmed means that a game was void or a player dropped, so that there may be no champion.
	harmed bool
}

func (k *knockabout) step() {
	var open, final []view.Match
	for number := 1; number <= k.l.Get().CurrentRound; number++ {
		for _, match := range k.l.Round(number).Matches {
			if match.Status != matches.Final {
				open = append(open, match)
			} else if !match.Void {
				final = append(final, match)
			}
		}
	}
	switch asked := k.inQuestion(); {
	case k.mishaps > 0 && len(final) > 0 && k.random.IntN(4) == 0:
		k.mishap(final[k.random.IntN(len(final))])
	case len(asked) > 0:
		_, err := k.s.Rounds.RuleOnBracket(k.t.Context(), k.s.Staff, k.l.ID, rounds.BracketRulingInput{Match: asked[0], Replay: k.random.IntN(2) == 0, Reason: "Agreed"})
		require.NoError(k.t, err)
	case len(open) > 0:
		award(k.t, k.s, k.l, open[0], k.random.IntN(2))
	default:
		k.l.Pair()
	}
}

func (k *knockabout) mishap(match view.Match) {
	k.mishaps--
	switch k.random.IntN(10) {
	case 0:
		k.s.Void(match)
		k.harmed = true
	case 1:
		k.s.Drop(k.l.Player(match.Seats[0].Player))
		k.harmed = true
	default:
		award(k.t, k.s, k.l, match, slices.IndexFunc(match.Seats, func(seat view.Seat) bool { return seat.Outcome == matches.Loss }))
	}
}

// inQuestion returns the matches that wait for a ruling. Reading the bracket also proves that nobody is in a round twice.
func (k *knockabout) inQuestion() (asked []string) {
	for _, round := range bracketOf(k.t, k.s, k.l).Rounds {
		for _, game := range round.Games {
			if game.NeedsRuling {
				asked = append(asked, game.Match)
			}
		}
	}
	return asked
}
