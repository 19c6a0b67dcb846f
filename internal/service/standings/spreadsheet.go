package standings

import (
	"context"
	"slices"
	"strconv"
	"strings"

	"github.com/muster/muster/internal/auth"
	"github.com/muster/muster/internal/fault"
	"github.com/muster/muster/internal/files/sheet"
	"github.com/muster/muster/internal/service/internal/model"
	"github.com/muster/muster/internal/service/internal/namesake"
	"github.com/muster/muster/internal/service/internal/query"
	"github.com/muster/muster/internal/service/internal/txn"
	"github.com/muster/muster/league"
	"github.com/muster/muster/league/view"
	"github.com/muster/muster/scoring"
)

// Spreadsheet returns one of a league's tables as a file, to anyone who may read
// the league. name is standings, pairings or results, then .csv or .xlsx.
func (s *Service) Spreadsheet(ctx context.Context, actor auth.Actor, leagueID, name string) (view.File, error) {
	table, format, _ := strings.Cut(name, ".")
	build := map[string]func(*txn.Scope) ([][]sheet.Value, error){"standings": standingRows, "pairings": pairingRows, "results": resultRows}[table]
	if build == nil || (format != "csv" && format != "xlsx") {
		return view.File{}, fault.NotFound("spreadsheet: ask for standings, pairings or results, as .csv or .xlsx")
	}
	return s.files.Get(namesake.AsStored(ctx), actor, leagueID, name, func(scope *txn.Scope) (view.File, error) {
		file := view.File{Name: scope.League.Settings.Name + " " + name}
		rows, err := withNamesakes(scope, build)
		switch {
		case err != nil:
		case format == "csv":
			file.MediaType = sheet.CSVType
			file.Content, err = sheet.WriteCSV(rows)
		default:
			file.MediaType = sheet.XLSXType
			file.Content, err = sheet.WriteXLSX(table, rows)
		}
		return file, err
	})
}

func standingRows(s *txn.Scope) ([][]sheet.Value, error) {
	ranked, err := rank(s, scoring.GameTrack, Latest)
	if err != nil {
		return nil, err
	}
	table, system := ranked.shown, s.League.Settings.Scoring
	if table.Table != view.PlayersTable {
		system = s.League.Settings.AsRanked().Scoring
	}
	figures := slices.DeleteFunc(slices.Clone(system.Figures), func(f scoring.Figure) bool { return slices.Contains(table.Tiebreaks, scoring.Tiebreak(f.Key)) })
	header := sheet.Texts("Rank", "Player", "Faction", "Points", "Played", "Won", "Drawn", "Lost", "Byes")
	for _, tiebreak := range table.Tiebreaks {
		header = append(header, sheet.Text(system.Label(tiebreak)))
	}
	header = append(header, figureHeadings(figures)...)
	hobby := len(table.Tables) > 1
	if hobby {
		header = append(header, sheet.Texts("Hobby points", "Overall points")...)
	}
	sides := slices.ContainsFunc(table.Rows, func(row view.Standing) bool { return row.Side != "" })
	if sides {
		header = append(header, sheet.Text("Side"))
	}
	if len(table.Groups) > 0 {
		header = append(header, sheet.Texts("Group", "Rank in group")...)
	}
	rows := [][]sheet.Value{append(header, sheet.Text("Player id"))}
	for _, line := range table.Rows {
		row := []sheet.Value{
			sheet.Number(line.Rank), sheet.Text(line.Name), sheet.Text(line.Faction), pointsCell(line.Points),
			sheet.Number(line.Played), sheet.Number(line.Wins), sheet.Number(line.Draws), sheet.Number(line.Losses), sheet.Number(line.Byes),
		}
		for _, tiebreak := range table.Tiebreaks {
			row = append(row, sheet.Number(line.Tiebreak(tiebreak).Float64()))
		}
		row = append(row, figureCells(figures, line.Values)...)
		if hobby {
			row = append(row, pointsCell(line.Hobby), pointsCell(line.Points+line.Hobby))
		}
		if sides {
			row = append(row, sheet.Text(line.Side))
		}
		if len(table.Groups) > 0 {
			row = append(row, groupCells(line)...)
		}
		rows = append(rows, append(row, sheet.Text(line.Player)))
	}
	return rows, nil
}

func groupCells(line view.Standing) []sheet.Value {
	if line.Group == 0 {
		return sheet.Texts("", "")
	}
	return []sheet.Value{sheet.Text(league.GroupName(line.Group)), sheet.Number(line.GroupRank)}
}

func figureHeadings(figures []scoring.Figure) (cells []sheet.Value) {
	for _, figure := range figures {
		cells = append(cells, sheet.Text(figure.Label))
	}
	return cells
}

// figureCells leaves a figure that was not recorded empty.
func figureCells(figures []scoring.Figure, values scoring.Values) []sheet.Value {
	cells := slices.Repeat(sheet.Texts(""), len(figures))
	for i, figure := range figures {
		if value, has := values[figure.Key]; has {
			cells[i] = sheet.Number(value)
		}
	}
	return cells
}

func pointsCell(p scoring.Points) sheet.Value {
	return sheet.Number(float64(p) / float64(scoring.Point))
}

// pairingRows has a row for each game and then each bye, with as many player columns as the largest game needs.
func pairingRows(s *txn.Scope) ([][]sheet.Value, error) {
	games, byes, err := gamesAndByes(s)
	seats := 2
	var rows [][]sheet.Value
	for _, game := range games {
		status := string(game.Status)
		if game.Void {
			status = "void"
		}
		row := []sheet.Value{sheet.Number(game.Round), tableCell(game), sheet.Text(status)}
		for _, seat := range game.Seats {
			row = append(row, sheet.Text(seat.Name))
		}
		rows, seats = append(rows, row), max(seats, len(game.Seats))
	}
	for _, bye := range byes {
		rows = append(rows, append([]sheet.Value{sheet.Number(bye.Round)}, sheet.Texts("", "bye", bye.Name)...))
	}
	header := sheet.Texts("Round", "Table", "Status")
	for i := range seats {
		header = append(header, sheet.Text("Player "+strconv.Itoa(i+1)))
	}
	return append([][]sheet.Value{header}, rows...), err
}

// resultRows has a row for each player of each final game, which suits games of any size and a pivot table.
func resultRows(s *txn.Scope) ([][]sheet.Value, error) {
	games, byes, err := gamesAndByes(s)
	figures := s.League.Settings.Scoring.Figures
	// line puts a league's figures after the score. They replace the two columns that only a ruleset fills.
	line := func(start, values, ruleset, end []sheet.Value) []sheet.Value {
		if len(figures) > 0 && !s.League.Settings.HasRuleset() {
			ruleset = nil
		}
		return slices.Concat(start, values, ruleset, end)
	}
	rows := [][]sheet.Value{line(
		sheet.Texts("Round", "Table", "Player", "Outcome", "Score"), figureHeadings(figures), sheet.Texts("Army points lost", "Log"), sheet.Texts("Forfeit", "Player id"),
	)}
	for _, game := range games {
		forfeit := ""
		if game.Forfeit != "" {
			forfeit = "yes"
		}
		for _, seat := range game.Seats {
			if seat.Outcome != "" {
				rows = append(rows, line(
					[]sheet.Value{sheet.Number(game.Round), tableCell(game), sheet.Text(seat.Name), sheet.Text(string(seat.Outcome)), optional(seat.Score)},
					figureCells(figures, seat.Values), []sheet.Value{optional(seat.Lost), sheet.Text(string(game.Verdict))}, sheet.Texts(forfeit, seat.Player),
				))
			}
		}
	}
	for _, bye := range byes {
		start := append([]sheet.Value{sheet.Number(bye.Round)}, sheet.Texts("", bye.Name, "bye", "")...)
		rows = append(rows, line(start, figureCells(figures, nil), sheet.Texts("", ""), sheet.Texts("", bye.PlayerID)))
	}
	return rows, err
}

// tableCell gives two squads their whole row of tables, which tells their lines from those of a board.
func tableCell(game view.Match) sheet.Value {
	if game.Boards > 0 {
		return sheet.Text(game.Tables())
	}
	return sheet.Number(game.Table)
}

type namedBye struct {
	Round          int
	PlayerID, Name string
}

func gamesAndByes(s *txn.Scope) (games []view.Match, byes []namedBye, err error) {
	var rows []model.Match
	if err := s.InLeague().Where("NOT set_aside").Where(model.OutsideVoid).Order("round, boards DESC, table_number, seq").Find(&rows).Error; err != nil {
		return nil, nil, err
	}
	if games, err = query.Matches(s.Tx, rows); err != nil {
		return nil, nil, err
	}
	err = s.Model(&model.Bye{}).Select("byes.round, byes.player_id, "+namesake.Shown(s.DB)+" AS name").
		Joins("JOIN players ON players.id = byes.player_id").Joins("JOIN people ON people.id = players.person_id").
		Where("byes.league_id = ? AND byes.round <= ?", s.League.ID, s.League.CurrentRound).Order("byes.round, players.seq").Scan(&byes).Error
	return games, byes, err
}

func optional(n *int) sheet.Value {
	if n == nil {
		return sheet.Text("")
	}
	return sheet.Number(*n)
}
