package prizes_test

import (
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/muster/muster/internal/service/leagues"
	"github.com/muster/muster/internal/service/prizes"
	"github.com/muster/muster/internal/service/standings"
	"github.com/muster/muster/internal/testkit/shop"
	"github.com/muster/muster/league"
	"github.com/muster/muster/scoring"
)

func TestASettledTieNamesTheChampion(t *testing.T) {
	shop.Each(t, func(t *testing.T, s *shop.Shop) {
		l := s.League(4, leagues.SettingsInput{Rounds: new(1), Prizes: &league.PrizeRules{Places: new(2), OneEach: true}})
		_, err := s.Prizes.SettleTie(t.Context(), s.Staff, l.ID, prizes.DecisionInput{Winner: l.Players[0].ID, Reason: "Too soon"})
		shop.Refused(t, err, "rounds_remain")
		round := l.Pair()
		l.Play(round.Matches...)
		_, err = s.Leagues.Close(t.Context(), s.Staff, l.ID)
		require.NoError(t, err)
		first, painter := l.Seated(round.Matches[0])
		second, _ := l.Seated(round.Matches[1])
		assert.ElementsMatch(t, []string{first.ID, second.ID}, l.Standings().Champions)
		list, err := s.Prizes.List(t.Context(), shop.Stranger, l.ID)
		require.NoError(t, err)
		assert.False(t, list.Final)

		rollOff := prizes.DecisionInput{Winner: second.ID, Reason: "Roll-off"}
		decision, err := s.Prizes.SettleTie(t.Context(), s.Staff, l.ID, rollOff)
		require.NoError(t, err)
		assert.Equal(t, []string{second.ID}, l.Standings().Champions)
		_, err = s.Prizes.SettleTie(t.Context(), s.Staff, l.ID, rollOff)
		shop.Refused(t, err, "not_tied")

		_, err = s.Prizes.GiveAward(t.Context(), s.Staff, l.ID, prizes.AwardInput{Title: "Best painted", Player: second.ID})
		shop.Invalid(t, err, "player")
		award, err := s.Prizes.GiveAward(t.Context(), s.Staff, l.ID, prizes.AwardInput{Title: "Best painted", Player: painter.ID})
		require.NoError(t, err)
		list, err = s.Prizes.List(t.Context(), shop.Stranger, l.ID)
		require.NoError(t, err)
		assert.True(t, list.Final)
		require.Len(t, list.Prizes, 3)
		for i, winner := range []shop.Player{second, painter, first} {
			assert.Equal(t, winner.Name, list.Prizes[i].Winner.Name)
		}
		assert.Equal(t, award.ID, list.Prizes[1].Award)

		_, err = s.Prizes.RemoveDecision(t.Context(), s.Staff, decision.ID)
		require.NoError(t, err)
		assert.Len(t, l.Standings().Champions, 2)
	})
}

func TestEveryTableNamesTheChampionOfThePrizeList(t *testing.T) {
	shop.Each(t, func(t *testing.T, s *shop.Shop) {
		l := s.League(2, leagues.SettingsInput{Rounds: new(1), Prizes: &league.PrizeRules{OneEach: true}})
		game := l.Pair().Matches[0]
		l.Play(game)
		winner, loser := l.Seated(game)
		painting := prizes.AdjustmentInput{Player: winner.ID, Table: scoring.HobbyTrack, Points: scoring.Point, Reason: "Painted"}
		require.NoError(t, shop.Failure(s.Prizes.Adjust(t.Context(), s.Staff, l.ID, painting)))

		list, err := s.Prizes.List(t.Context(), shop.Stranger, l.ID)
		require.NoError(t, err)
		for i, champion := range []shop.Player{winner, loser} {
			table, err := s.Standings.Table(t.Context(), shop.Stranger, l.ID, list.Prizes[i].Table, standings.Latest)
			require.NoError(t, err)
			assert.Equal(t, champion.ID, list.Prizes[i].Winner.Player)
			assert.Equal(t, []string{champion.ID}, table.Champions)
			assert.Equal(t, list.Prizes[i].Title, table.Title())
		}
	})
}

func TestADecisionLapsesWithItsTie(t *testing.T) {
	shop.Each(t, func(t *testing.T, s *shop.Shop) {
		l := s.League(4, leagues.SettingsInput{Rounds: new(1)})
		round := l.Pair()
		l.Play(round.Matches...)
		first, _ := l.Seated(round.Matches[0])
		second, _ := l.Seated(round.Matches[1])
		require.NoError(t, shop.Failure(s.Prizes.SettleTie(t.Context(), s.Staff, l.ID, prizes.DecisionInput{Winner: first.ID, Reason: "Roll-off"})))
		lapsed := func() bool {
			list, err := s.Prizes.List(t.Context(), shop.Stranger, l.ID)
			require.NoError(t, err)
			return list.Decisions[0].Lapsed
		}
		assert.False(t, lapsed())
		bonus := prizes.AdjustmentInput{Player: second.ID, Points: scoring.Point, Reason: "Terrain"}
		require.NoError(t, shop.Failure(s.Prizes.Adjust(t.Context(), s.Staff, l.ID, bonus)))
		assert.True(t, lapsed())
	})
}

func TestNoPrizePlacesMeansNone(t *testing.T) {
	shop.Each(t, func(t *testing.T, s *shop.Shop) {
		for want, places := range []*int{new(0), new(1), new(2), nil} {
			l := s.League(4, leagues.SettingsInput{Rounds: new(1), Prizes: &league.PrizeRules{Places: places}})
			l.Play(l.Pair().Matches...)
			list, err := s.Prizes.List(t.Context(), shop.Stranger, l.ID)
			require.NoError(t, err)
			assert.Len(t, list.Prizes, want)
			assert.Len(t, l.Standings().Champions, 2, "a league without prizes is still won")
		}
	})
}

func TestFeesAreTickedAllOrNone(t *testing.T) {
	shop.Each(t, func(t *testing.T, s *shop.Shop) {
		l := s.League(2, leagues.SettingsInput{})
		ada, bo := l.Players[0].ID, l.Players[1].ID
		_, err := s.Prizes.TickFees(t.Context(), s.Staff, l.ID, prizes.FeesInput{Paid: []string{bo, "nobody"}})
		shop.Invalid(t, err, "paid[1]")
		fees, err := s.Prizes.TickFees(t.Context(), s.Staff, l.ID, prizes.FeesInput{Paid: []string{ada, ada}})
		require.NoError(t, err)
		assert.Equal(t, 1, fees.Paid)
		assert.WithinDuration(t, shop.Opening, *fees.Players[0].PaidAt, 0)

		fees, err = s.Prizes.TickFees(t.Context(), s.Staff, l.ID, prizes.FeesInput{Paid: []string{bo}, Unpaid: []string{ada}})
		require.NoError(t, err)
		assert.Equal(t, []bool{false, true}, []bool{fees.Players[0].Paid, fees.Players[1].Paid})
	})
}
