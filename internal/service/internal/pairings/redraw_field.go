package pairings

import (
	"slices"

	"gorm.io/gorm/clause"

	"github.com/muster/muster/internal/service/internal/model"
	"github.com/muster/muster/internal/service/internal/query"
	"github.com/muster/muster/internal/service/internal/schedule"
	"github.com/muster/muster/internal/service/internal/txn"
	"github.com/muster/muster/league/view"
)

// founding reports whether this is round 1 of a round robin. That round fixes the field: everyone who is
// paired in it or excused from it gets a position in the whole season's schedule.
func (c *current) founding() bool {
	return c.number == 1 && c.League.Settings.Stage(1).Meetings > 0
}

// holdField keeps the field of a round robin the same while part of round 1 is paired again. Otherwise
// the players' positions would shift, which would repeat some games and lose others. returning are
// players of the field who at this moment are neither paired nor excused.
func (c *current) holdField(released []entry, returning ...string) error {
	if !c.founding() {
		return nil
	}
	placed, freed := playerSet(c.entries), playerSet(released)
	var leavers []model.Excusal
	for id, player := range c.players {
		switch {
		case slices.Contains(player.Absent, 1) || slices.Contains(returning, id):
		case !placed[id]:
			player.Dropped = true
		case player.Dropped && freed[id]:
			player.Absent = append(player.Absent, 1)
			leavers = append(leavers, model.Excusal{LeagueID: c.League.ID, PlayerID: id, Round: 1, Plan: view.SitOut})
		}
	}
	return model.Insert(c.Clauses(clause.OnConflict{DoNothing: true}), leavers)
}

// limitWaiting keeps the other unpaired players out of a Swiss round while one player is admitted. If that
// player needs a partner it lets in as many of them as fill a table.
func (c *current) limitWaiting(playerID string, needsPartner bool) {
	if !c.League.Settings.Stage(c.number).PairedByResults {
		return
	}
	placed, wanted := playerSet(c.entries), c.League.Settings.Seats()-1
	for i := range c.file.Players {
		switch other := &c.file.Players[i]; {
		case other.ID == playerID || placed[other.ID] || other.StandIn || other.Joined > c.number || c.away(other.ID):
		case needsPartner && wanted > 0:
			wanted--
		default:
			other.Dropped = true
		}
	}
}

// refit adds or removes rounds to suit the present field. It applies only in a round that
// decides the league's length: the first of a round robin, or one of a bracket.
func (c *current) refit() error {
	if !c.founding() && !c.League.Settings.InBracket(c.number) {
		return nil
	}
	// Any other file holds a round robin to the length that it has.
	file, err := query.FileToRedraw(c.Scope)
	if err != nil {
		return err
	}
	return fit(c.Edit, schedule.LengthOf(file))
}

// fit gives a running league another length, and closes or resumes it to suit.
func fit(e *txn.Edit, length schedule.Length) error {
	if total := length.Rounds + length.CutRounds; total == e.League.PlannedRounds() || total < e.League.CurrentRound {
		return nil
	}
	// A league that staff have finished early stays finished.
	if e.League.LastRound() == e.League.PlannedRounds() {
		if err := schedule.Resume(e); err != nil {
			return err
		}
	}
	rounds, err := schedule.Fit(e, length)
	if err != nil {
		return err
	}
	return schedule.Proceed(e, rounds)
}
