package pairings

import (
	"errors"
	"fmt"
	"slices"

	"gorm.io/gorm/clause"

	"github.com/muster/muster/internal/audit"
	"github.com/muster/muster/internal/fault"
	"github.com/muster/muster/internal/service/internal/model"
	"github.com/muster/muster/internal/service/internal/query"
	"github.com/muster/muster/internal/service/internal/schedule"
	"github.com/muster/muster/internal/service/internal/txn"
	"github.com/muster/muster/league/view"
)

// TakeBack makes the latest round unpaired again, unless that would lose a result. Who sits
// it out or is awarded a bye, and the lists made for it, stay for when it is paired again.
func TakeBack(e *txn.Edit, number int) (err error) {
	defer fault.Step(&err, "take the round back")
	if err := mayTakeBack(e.Scope, number); err != nil {
		return err
	}
	for _, step := range []func(*txn.Edit, int) error{removeGames, removeByes, unpair} {
		if err := step(e, number); err != nil {
			return err
		}
	}
	if err := errors.Join(schedule.Resume(e), Unblock(e)); err != nil {
		return err
	}
	l := e.League
	l.CurrentRound--
	length := schedule.Length{Rounds: l.Settings.Rounds, CutRounds: l.CutRounds}
	if number == 1 {
		// The field decides the length again when the round is next paired.
		length.CutRounds, l.Settings.Resized = 0, false
	}
	rounds, err := schedule.Fit(e, length)
	if err != nil {
		return err
	}
	e.Audit(audit.LeagueRoundTakenBack, l.ID, fmt.Sprintf("Round %d", number))
	if err := schedule.Announce(e, number, "Round %d has been taken back, so do not play its games.", number); err != nil {
		return err
	}
	return errors.Join(schedule.Hold(e, rounds), schedule.WatchNow(e))
}

func mayTakeBack(s *txn.Scope, number int) error {
	if err := query.RequirePaired(s.League, number); err != nil {
		return err
	}
	if latest := s.League.CurrentRound; number < latest {
		return fault.Conflict("round_over", "Only the latest round can be taken back, and that is round %d.", latest)
	}
	// Round 1 fixes the fixtures, so the games that were played early depend on it.
	if number == 1 {
		if err := RefuseToLoseEarlyGames(s, number); err != nil {
			return err
		}
	}
	played, err := query.Played(s, s.InLeague().Where("round = ?", number))
	if err != nil || played == "" {
		return err
	}
	return fault.Conflict("round_reported", "Taking back round %d would lose what was reported or tracked of these games: %s. Pair its other games again instead, or void those that are not to count.", number, played)
}

func removeGames(e *txn.Edit, number int) error {
	var matchIDs []string
	if err := e.InLeague().Model(&model.Match{}).Where("round = ?", number).Pluck("id", &matchIDs).Error; err != nil {
		return err
	}
	for some := range slices.Chunk(matchIDs, model.IDsPerQuery) {
		if err := model.RemoveMatches(e.DB, some...); err != nil {
			return err
		}
	}
	return nil
}

// removeByes leaves a promise of each bye that staff awarded. One that was imported has none yet.
func removeByes(e *txn.Edit, number int) error {
	var promises []model.Excusal
	if err := e.InLeague().Model(&model.Bye{}).Select("league_id", "player_id", "round").Where("round = ? AND awarded", number).Scan(&promises).Error; err != nil {
		return err
	}
	for i := range promises {
		promises[i].Plan = view.AwardedBye
	}
	if err := model.Insert(e.Clauses(clause.OnConflict{DoNothing: true}), promises); err != nil {
		return err
	}
	return e.InLeague().Where("round = ?", number).Delete(&model.Bye{}).Error
}

// unpair clears the round, and lets in those who joined while it was paired.
func unpair(e *txn.Edit, number int) error {
	round := model.Round{LeagueID: e.League.ID, Number: number, Notes: []string{}}
	// An excusal would keep a leaver's place in a round robin that has yet to begin.
	leavers := e.InLeague().Model(&model.Player{}).Select("id").Where("dropped")
	return errors.Join(
		e.Model(&round).Select("paired_at", "notes", "reminded_for", "held_at").Updates(&round).Error,
		e.InLeague().Where("round = ?", number).Delete(&model.RoundClock{}).Error,
		e.InLeague().Model(&model.Player{}).Where("joined_round > ?", number).Update("joined_round", number).Error,
		e.InLeague().Model(&model.Player{}).Where("left_round > ?", number).Update("left_round", number).Error,
		e.InLeague().Where("round = ? AND plan = ? AND player_id IN (?)", number, view.SitOut, leavers).Delete(&model.Excusal{}).Error,
	)
}
