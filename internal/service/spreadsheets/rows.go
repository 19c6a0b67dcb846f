package spreadsheets

import (
	"errors"
	"slices"

	"github.com/muster/muster/internal/database"
	"github.com/muster/muster/internal/database/ids"
	"github.com/muster/muster/internal/service/internal/matchstore"
	"github.com/muster/muster/internal/service/internal/model"
	"github.com/muster/muster/league/view"
	"github.com/muster/muster/matches"
)

const reason = "Imported from a spreadsheet."

// makeRows makes the match of each new game, and the report of each result.
func (p *plan) makeRows() {
	tables, matchIDs, reportIDs := p.tables(), sortedIDs(len(p.entries)), sortedIDs(len(p.entries))
	for i := range p.entries {
		en := &p.entries[i]
		switch {
		case en.known || en.Bye():
			continue
		case en.held != nil:
			en.stored = &matchstore.Game{Row: &en.held.Match, Seats: en.held.seats}
		default:
			en.stored = &matchstore.Game{Row: &model.Match{ID: matchIDs[i], LeagueID: p.League.ID, Round: en.Round, TableNumber: tables[i], Reason: reason, Status: matches.Open}}
			en.stored.Row.Boards = p.League.Settings.Teams.Boards()
			for at, seat := range en.result {
				en.stored.Seats = append(en.stored.Seats, model.Seat{MatchID: matchIDs[i], Position: at + 1, LeagueID: p.League.ID, PlayerID: seat.Player})
			}
		}
		if en.Played() {
			en.report = p.report(en)
			en.report.ID = reportIDs[i]
		}
	}
}

// sortedIDs lets rows go into their indexes in order, which is much quicker than at random.
func sortedIDs(n int) []string {
	made := make([]string, n)
	for i := range made {
		made[i] = ids.New()
	}
	slices.Sort(made)
	return made
}

// tables gives each new game the file's table if that is free, and otherwise the lowest that is.
func (p *plan) tables() []int {
	taken, tables, lowest := map[[2]int]bool{}, make([]int, len(p.entries)), map[int]int{}
	for _, h := range p.ledger {
		taken[[2]int{h.Round, h.TableNumber}] = true
	}
	seat := func(i, table int) {
		if at := [2]int{p.entries[i].Round, table}; !taken[at] {
			taken[at], tables[i] = true, table
		}
	}
	for i, en := range p.entries {
		if en.held == nil && !en.Bye() {
			seat(i, en.Table)
		}
	}
	for i, en := range p.entries {
		for tables[i] == 0 && en.held == nil && !en.Bye() {
			lowest[en.Round]++
			seat(i, lowest[en.Round])
		}
	}
	return tables
}

// report is marked as a ruling where the importer played in the game.
func (p *plan) report(en *entry) *model.Report {
	report := en.stored.NewReport(p.Edit, matches.Staff, en.result)
	if en.Forfeit {
		report = en.stored.NewForfeit(p.Edit, en.result)
	}
	if report.Reason = reason; en.stored.SeatOf(p.Scope) != "" {
		report.Kind = view.OwnRuling
	}
	return report
}

// finalSeats returns the game's seats as they are once it has the file's result, if there is one.
func (en *entry) finalSeats() []model.Seat {
	seats := slices.Clone(en.stored.Seats)
	for i := 0; i < len(seats) && en.report != nil; i++ {
		seat, result := &seats[i], en.report.Result[i]
		seat.Outcome, seat.Score, seat.Lost = result.Outcome, result.Score, result.Lost
		seat.Figures = result.Values
		if points, ruled := en.report.Points[seat.PlayerID]; ruled {
			seat.Points = &points
		}
	}
	return seats
}

// filed reports whether the result is put to its stored match like any other of staff's,
// so that it can be undone. The rest are stored final at once.
func (en *entry) filed() bool { return en.report != nil && (en.held != nil || en.Forfeit) }

// prepareInserts turns the new people, games and byes into SQL.
func (p *plan) prepareInserts() error {
	var (
		games   = make([]model.Match, 0, len(p.entries))
		seats   = make([]model.Seat, 0, 2*len(p.entries))
		reports = make([]model.Report, 0, len(p.entries))
		byes    []model.Bye
	)
	for en := range p.all {
		switch {
		case en.held != nil:
		case en.Bye():
			byes = append(byes, model.Bye{LeagueID: p.League.ID, Round: en.Round, PlayerID: en.result[0].Player, Reason: reason})
		case en.report == nil || en.filed():
			games, seats = append(games, *en.stored.Row), append(seats, en.stored.Seats...)
		default:
			row := *en.stored.Row
			row.Status, row.FinalReportID = matches.Final, en.report.ID
			games, seats, reports = append(games, row), append(seats, en.finalSeats()...), append(reports, *en.report)
			// Nothing reads these again, and in a large file they are a quarter of the memory.
			en.stored, en.report = nil, nil
		}
	}
	// A board refers to its squads' match, which must be there first.
	slices.SortStableFunc(games, func(a, b model.Match) int { return b.Boards - a.Boards })
	add := func(bulk database.Bulk, err error) error {
		p.inserts = append(p.inserts, bulk...)
		return err
	}
	var err error
	p.newPeople, err = database.NewBulk(p.Tx, p.people)
	return errors.Join(err, add(database.NewBulk(p.Tx, games)), add(database.NewBulk(p.Tx, seats)), add(database.NewBulk(p.Tx, reports)), add(database.NewBulk(p.Tx, byes)))
}
