package query

import (
	"cmp"
	"errors"
	"slices"

	"github.com/muster/muster/internal/fault"
	"github.com/muster/muster/internal/service/internal/model"
	"github.com/muster/muster/internal/service/internal/txn"
	"github.com/muster/muster/league"
)

// erased is shown in place of a reason that an erasure cleared, since a league file requires one.
const erased = "(erased)"

func addExtras(s *txn.Scope, file *league.File) error {
	if !s.League.HasExtras {
		return nil
	}
	return errors.Join(
		gather(s, &file.Adjustments, func(a *model.Adjustment) league.Adjustment {
			return league.Adjustment{Player: a.PlayerID, Round: a.Round, Table: a.Track, Points: a.Points, Reason: cmp.Or(a.Reason, erased)}
		}),
		gather(s, &file.Decisions, func(d *model.Decision) league.Decision {
			return league.Decision{Table: d.Track, Winner: d.PlayerID, Over: d.OverIDs, Reason: cmp.Or(d.Reason, erased)}
		}),
		gather(s, &file.Awards, func(a *model.Award) league.Award { return league.Award{Title: a.Title, Player: a.PlayerID} }),
	)
}

// gather appends the league's rows of one table to a list of the file, oldest first.
func gather[Row, Item any](s *txn.Scope, list *[]Item, convert func(*Row) Item) error {
	var rows []Row
	err := s.InLeague().Order("seq").Find(&rows).Error
	for i := range rows {
		*list = append(*list, convert(&rows[i]))
	}
	return err
}

// RequireNoTies refuses to let a player be removed whom a settled tie names.
func RequireNoTies(s *txn.Scope, player *model.Player) error {
	var file league.File
	if err := addExtras(s, &file); err != nil {
		return err
	}
	tied := func(d league.Decision) bool { return d.Winner == player.ID || slices.Contains(d.Over, player.ID) }
	if slices.ContainsFunc(file.Decisions, tied) {
		return fault.Conflict("player_paired", "%s is in a settled tie. Remove that first, or drop them instead.", player.Name)
	}
	return nil
}
