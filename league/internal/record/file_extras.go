package record

import (
	"errors"

	"github.com/muster/muster/league"
	"github.com/muster/muster/league/internal/model"
	"github.com/muster/muster/league/internal/txn"
	"github.com/muster/muster/scoring"
)

func addExtras(s *txn.Scope, file *league.File) error {
	settings := s.League.Settings
	file.Extras, file.Prizes, file.Weeks = settings.Extras, settings.Prizes, settings.Weeks
	if !s.League.HasExtras {
		return nil
	}
	return errors.Join(
		gather(s, &file.Adjustments, func(a *model.Adjustment) league.Adjustment {
			return league.Adjustment{Player: a.PlayerID, Round: a.Round, Table: a.Track, Points: a.Points, Reason: a.Reason}
		}),
		gather(s, &file.Friendlies, friendly),
		gather(s, &file.Decisions, func(d *model.Decision) league.Decision {
			return league.Decision{Table: d.Track, Winner: d.PlayerID, Over: d.OverIDs, Reason: d.Reason}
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

// friendly gives a game that has no result until it is confirmed.
func friendly(f *model.Friendly) league.Game {
	if !f.Confirmed {
		return league.Game{Round: f.Round, Seats: []league.Seat{{Player: f.PlayerID}, {Player: f.OpponentID}}}
	}
	return league.Game{Round: f.Round, Seats: []league.Seat{
		{Player: f.PlayerID, Outcome: scoring.Outcome(f.Outcome), Score: f.Score, Painted: f.Painted},
		{Player: f.OpponentID, Outcome: scoring.Outcome(f.OpponentOutcome()), Score: f.OpponentScore, Painted: f.OpponentPainted},
	}}
}
