package record

import (
	"slices"
	"time"

	"github.com/muster/muster/internal/database"
	"github.com/muster/muster/league/internal/model"
	"github.com/muster/muster/league/view"
	"github.com/muster/muster/matches"
)

type seatRow struct {
	model.Seat
	Name, Faction string
	Deadline      *time.Time
}

// Matches returns the views of matches, in the same order.
func Matches(tx *database.Tx, rows []model.Match) ([]view.Match, error) {
	views := make([]view.Match, len(rows))
	matchIDs := make([]string, len(rows))
	byID := make(map[string]*view.Match, len(rows))
	for i, m := range rows {
		views[i] = view.Match{
			ID: m.ID, League: m.LeagueID, Round: m.Round, Table: m.TableNumber,
			Status: m.Status, Reason: m.Reason, Contested: m.Contested, Verdict: m.Verdict, Forfeit: m.Forfeit, Deadline: m.ExtendedTo,
		}
		matchIDs[i], byID[m.ID] = m.ID, &views[i]
	}
	for some := range slices.Chunk(matchIDs, model.IDsPerQuery) {
		seats, err := seatsOf(tx, some)
		if err != nil {
			return nil, err
		}
		for _, seat := range seats {
			match := byID[seat.MatchID]
			match.Deadline = (&model.Match{ExtendedTo: match.Deadline}).Deadline(seat.Deadline)
			match.Seats = append(match.Seats, seat.view(match.Status))
		}
	}
	return views, nil
}

func seatsOf(tx *database.Tx, matchIDs []string) (seats []seatRow, err error) {
	err = tx.Model(&model.Seat{}).
		Select("seats.*, people.name, players.faction, rounds.closes_at AS deadline").
		Joins("JOIN players ON players.id = seats.player_id").
		Joins("JOIN people ON people.id = players.person_id").
		Joins("JOIN matches ON matches.id = seats.match_id").
		Joins("JOIN rounds ON rounds.league_id = matches.league_id AND rounds.number = matches.round").
		Where("seats.match_id IN ?", matchIDs).Order("seats.position").Scan(&seats).Error
	return seats, err
}

func (s seatRow) view(status matches.Status) view.Seat {
	seat := view.Seat{Player: s.PlayerID, Name: s.Name, Faction: s.Faction, Painted: s.Painted, Conceded: s.Conceded && (s.Outcome == "" || s.GaveUp())}
	switch status {
	case matches.Final:
		seat.Outcome, seat.Score, seat.Lost = s.Outcome, &s.Score, s.Lost
	case matches.Held:
		seat.Waiting = !s.Accepted
	case matches.Open, matches.Reported, matches.Disputed:
		seat.Waiting = s.BackedReportID == ""
	}
	return seat
}
