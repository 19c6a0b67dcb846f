package schedule

import (
	"errors"

	"gorm.io/gorm/clause"

	"github.com/muster/muster/internal/fault"
	"github.com/muster/muster/internal/service/internal/model"
	"github.com/muster/muster/internal/service/internal/txn"
	"github.com/muster/muster/league/view"
)

func shelveAfter(e *txn.Edit, last int) error {
	return errors.Join(
		emptyAfter(e, last),
		e.InLeague().Model(&model.Round{}).Where("number > ?", last).Select("shelved", "held_at").Updates(&model.Round{Shelved: true}).Error,
	)
}

// emptyAfter deletes the byes of rounds that are being removed. One that was taken back may still have friendlies, which move to the last.
func emptyAfter(e *txn.Edit, last int) error {
	return errors.Join(
		e.InLeague().Where("round > ?", last).Delete(&model.Bye{}).Error,
		model.Friendlies(e.InLeague()).Model(&model.Match{}).Where("round > ?", last).Update("round", last).Error,
	)
}

// unshelve brings back those of the rounds that had been removed. One that no longer opens as the
// round before it closes follows that round again, and lasts as many round lengths as it did.
func unshelve(e *txn.Edit, rounds []model.Round) error {
	c, err := calendarOf(e.League)
	if err != nil {
		return err
	}
	for i := 1; i < len(rounds); i++ {
		round, before := &rounds[i], &rounds[i-1]
		if !round.Shelved {
			continue
		}
		if round.Shelved = false; c.start != nil {
			round.AnchorAt, round.Slot = c.after(before)
			closes := c.instant(round.AnchorAt, round.Slot+c.lengths(round))
			if !round.OpensAt.Equal(*before.ClosesAt) {
				round.OpensAt, round.ClosesAt = before.ClosesAt, &closes
			}
		}
		if err := e.Model(round).Select("shelved", "slot", "anchor_at", "opens_at", "closes_at").Updates(round).Error; err != nil {
			return err
		}
	}
	return nil
}

// FitPlans follows a change in the number of rounds before any cut. It shelves the weeks off and awarded byes of rounds
// that are gone, which would otherwise keep a player out of the cut, and brings back those of rounds that return.
func FitPlans(e *txn.Edit, before int) (err error) {
	defer fault.Step(&err, "fit the players' plans to the rounds")
	rounds := e.League.Settings.Rounds
	if rounds == before {
		return nil
	}
	if err := fitBenchings(e, before); err != nil {
		return err
	}
	gone := rounds < before
	plans := e.InLeague().Model(&model.Excusal{}).Where("round > ? AND round <= ?", min(rounds, before), max(rounds, before)).Update("shelved", gone)
	if gone && plans.RowsAffected > 0 {
		e.Say("The weeks off and the awarded byes after round %d no longer count, unless their rounds are added back.", rounds)
	}
	return plans.Error
}

// fitBenchings has whoever sits out for missed games sit out exactly the rounds that the league now has.
func fitBenchings(e *txn.Edit, before int) error {
	rounds := e.League.Settings.Rounds
	if rounds < before {
		benched := e.Model(&model.Benching{}).Select("round").Where("benchings.player_id = excusals.player_id")
		return errors.Join(
			e.InLeague().Where("round > ? AND plan = ? AND round IN (?)", rounds, view.SitOut, benched).Delete(&model.Excusal{}).Error,
			e.InLeague().Where("round > ?", rounds).Delete(&model.Benching{}).Error,
		)
	}
	var benched []string
	out := e.InLeague().Model(&model.Excusal{}).Select("player_id").Where("round = ? AND plan = ?", before, view.SitOut)
	if err := e.InLeague().Model(&model.Benching{}).Where("round = ? AND player_id IN (?)", before, out).Pluck("player_id", &benched).Error; err != nil {
		return err
	}
	var (
		benchings []model.Benching
		excusals  []model.Excusal
	)
	for _, playerID := range benched {
		for round := before + 1; round <= rounds; round++ {
			benchings = append(benchings, model.Benching{LeagueID: e.League.ID, PlayerID: playerID, Round: round})
			excusals = append(excusals, model.Excusal{LeagueID: e.League.ID, PlayerID: playerID, Round: round, Plan: view.SitOut})
		}
	}
	fresh := clause.OnConflict{DoNothing: true}
	return errors.Join(model.Insert(e.Clauses(fresh), benchings), model.Insert(e.Clauses(fresh), excusals))
}
