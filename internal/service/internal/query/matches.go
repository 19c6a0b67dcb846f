package query

import (
	"maps"
	"slices"
	"time"

	"github.com/muster/muster/internal/database"
	"github.com/muster/muster/internal/fault"
	"github.com/muster/muster/internal/service/internal/mention"
	"github.com/muster/muster/internal/service/internal/model"
	"github.com/muster/muster/internal/service/internal/namesake"
	"github.com/muster/muster/league/view"
	"github.com/muster/muster/matches"
	"github.com/muster/muster/scoring"
)

type seatRow struct {
	model.Seat
	Name, PlayedWith, PlayedFor string
	ErasedAt, ClosesAt          *time.Time
	Dropped                     bool
}

// Matches returns the views of matches, in the same order.
func Matches(tx *database.Tx, rows []model.Match) (_ []view.Match, err error) {
	defer fault.Step(&err, "load the matches")
	extras, err := extrasOfFriendlies(tx, rows)
	if err != nil {
		return nil, err
	}
	views := make([]view.Match, 0, len(rows))
	for some := range slices.Chunk(rows, model.IDsPerQuery) {
		seats, err := seatsOf(tx, some)
		if err != nil {
			return nil, err
		}
		struck, err := voidWholes(tx, some)
		if err != nil {
			return nil, err
		}
		for _, m := range some {
			shown := view.Match{
				ID: m.ID, League: m.LeagueID, Round: m.Round, Table: m.TableNumber, Friendly: bool(m.Friendly),
				Counts: m.Counts(extras[m.LeagueID]) && !slices.Contains(struck, model.ID(m.ParentID)),
				Status: m.Status, Reason: m.Reason, Contested: m.Contested, Verdict: m.Verdict, Forfeit: m.Forfeit, Void: m.Void || m.SetAside,
				Boards: m.Boards, PartOf: model.ID(m.ParentID),
			}
			for _, seat := range seats[m.ID] {
				shown.Deadline = m.Deadline(seat.ClosesAt)
				shown.Seats = append(shown.Seats, seat.view(m.Status))
			}
			views = append(views, shown)
		}
	}
	return views, Name(tx, views, func(match *view.Match) *string { return &match.Reason })
}

// voidWholes returns the ids of the void matches between squads that any of rows are boards of.
func voidWholes(tx *database.Tx, rows []model.Match) (void []string, err error) {
	var wholes []string
	for i := range rows {
		if rows[i].ParentID != nil {
			wholes = append(wholes, *rows[i].ParentID)
		}
	}
	if len(wholes) > 0 {
		err = tx.Model(&model.Match{}).Where("id IN ? AND void", wholes).Pluck("id", &void).Error
	}
	return void, err
}

// extrasOfFriendlies returns, by league, the rules that say what the friendlies among rows are worth.
func extrasOfFriendlies(tx *database.Tx, rows []model.Match) (map[string]scoring.Extras, error) {
	extras := map[string]scoring.Extras{}
	for i := range rows {
		if rows[i].Friendly {
			extras[rows[i].LeagueID] = scoring.Extras{}
		}
	}
	if len(extras) == 0 {
		return extras, nil
	}
	var leagues []model.League
	err := tx.Select("id", "settings").Where("id IN ?", slices.Collect(maps.Keys(extras))).Find(&leagues).Error
	for i := range leagues {
		extras[leagues[i].ID] = leagues[i].Settings.Extras
	}
	return extras, err
}

// seatsOf returns the seats of matches in order, by the id of their match.
func seatsOf(tx *database.Tx, rows []model.Match) (map[string][]seatRow, error) {
	matchIDs := make([]string, len(rows))
	for i, m := range rows {
		matchIDs[i] = m.ID
	}
	var seats []seatRow
	err := tx.Model(&model.Seat{}).Select("seats.*, "+namesake.Shown(tx.DB)+" AS name, people.erased_at, players.dropped, "+
		"COALESCE(seats.faction, players.faction) AS played_with, COALESCE(seats.side, players.side) AS played_for, rounds.closes_at").
		Joins("JOIN players ON players.id = seats.player_id").
		Joins("JOIN people ON people.id = players.person_id").
		Joins("JOIN matches ON matches.id = seats.match_id").
		Joins("JOIN rounds ON rounds.league_id = matches.league_id AND rounds.number = matches.round").
		Where("seats.match_id IN ?", matchIDs).Order("seats.position").Scan(&seats).Error
	if err == nil {
		err = hideFactions(tx, seats)
	}
	byMatch := make(map[string][]seatRow, len(rows))
	for _, seat := range seats {
		byMatch[seat.MatchID] = append(byMatch[seat.MatchID], seat)
	}
	return byMatch, err
}

// hideFactions empties, in the games of someone erased, each faction or side that may speak of them, until staff have read it.
func hideFactions(tx *database.Tx, seats []seatRow) error {
	games, leagues := map[string]bool{}, map[string]bool{}
	for _, seat := range seats {
		if seat.ErasedAt != nil {
			games[seat.MatchID], leagues[seat.LeagueID] = true, true
		}
	}
	veil, err := mention.FactionVeil(tx, slices.Collect(maps.Keys(leagues)))
	for i, seat := range seats {
		if games[seat.MatchID] {
			veil.Hide(seat.LeagueID, &seats[i].PlayedWith)
			veil.Hide(seat.LeagueID, &seats[i].PlayedFor)
		}
	}
	return err
}

func (s seatRow) view(status matches.Status) view.Seat {
	seat := view.Seat{Player: s.PlayerID, Name: s.Name, Faction: s.PlayedWith, Side: s.PlayedFor, Painted: s.Painted, Conceded: s.Conceded && (s.Outcome == "" || s.GaveUp())}
	seat.Dropped, seat.Short = s.Dropped && status != matches.Final, s.Short
	switch status {
	case matches.Final:
		// A void game is final with no outcome, and so has no score.
		if s.Outcome != "" {
			seat.Outcome, seat.Score, seat.Lost = s.Outcome, &s.Score, s.Lost
		}
		seat.Values = s.Figures
	case matches.Held:
		seat.Waiting = !s.Accepted
	case matches.Open, matches.Reported, matches.Disputed:
		seat.Waiting = s.BackedReportID == ""
	}
	return seat
}
