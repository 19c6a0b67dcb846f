package record

import (
	"maps"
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
}

// Matches returns the views of matches, in the same order.
func Matches(tx *database.Tx, rows []model.Match) ([]view.Match, error) {
	views := make([]view.Match, 0, len(rows))
	for some := range slices.Chunk(rows, model.IDsPerQuery) {
		seats, err := seatsOf(tx, some)
		if err != nil {
			return nil, err
		}
		closesAt, err := closingTimes(tx, some)
		if err != nil {
			return nil, err
		}
		for _, m := range some {
			shown := view.Match{
				ID: m.ID, League: m.LeagueID, Round: m.Round, Table: m.TableNumber,
				Status: m.Status, Reason: m.Reason, Contested: m.Contested, Verdict: m.Verdict, Forfeit: m.Forfeit,
				Deadline: m.Deadline(closesAt[roundKey{m.LeagueID, m.Round}]),
			}
			for _, seat := range seats[m.ID] {
				shown.Seats = append(shown.Seats, seat.view(m.Status))
			}
			views = append(views, shown)
		}
	}
	return views, nil
}

// seatsOf returns the seats of matches in order, by the id of their match.
func seatsOf(tx *database.Tx, rows []model.Match) (map[string][]seatRow, error) {
	matchIDs := make([]string, len(rows))
	for i, m := range rows {
		matchIDs[i] = m.ID
	}
	var seats []seatRow
	err := tx.Model(&model.Seat{}).Select("seats.*, people.name, players.faction").
		Joins("JOIN players ON players.id = seats.player_id").
		Joins("JOIN people ON people.id = players.person_id").
		Where("seats.match_id IN ?", matchIDs).Order("seats.position").Scan(&seats).Error
	byMatch := make(map[string][]seatRow, len(rows))
	for _, seat := range seats {
		byMatch[seat.MatchID] = append(byMatch[seat.MatchID], seat)
	}
	return byMatch, err
}

type roundKey struct {
	leagueID string
	number   int
}

// closingTimes returns when the rounds of matches close. A join from the seats would fetch each match again.
func closingTimes(tx *database.Tx, rows []model.Match) (map[roundKey]*time.Time, error) {
	leagueIDs, numbers := map[string]bool{}, map[int]bool{}
	for _, m := range rows {
		leagueIDs[m.LeagueID], numbers[m.Round] = true, true
	}
	var rounds []model.Round
	err := tx.Select("league_id", "number", "closes_at").
		Where("league_id IN ? AND number IN ?", slices.Collect(maps.Keys(leagueIDs)), slices.Collect(maps.Keys(numbers))).Find(&rounds).Error
	closesAt := make(map[roundKey]*time.Time, len(rounds))
	for _, round := range rounds {
		closesAt[roundKey{round.LeagueID, round.Number}] = round.ClosesAt
	}
	return closesAt, err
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
