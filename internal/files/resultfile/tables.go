package resultfile

import (
	"fmt"
	"slices"

	"github.com/muster/muster/internal/files/sheet"
)

// promise is how surely a table holds a league's results. Of a workbook's tabs only the most promising are
// read, since the others are its fixtures, its standings, or the same games again.
type promise int

const (
	noGames promise = iota
	doubtfulGames
	fixtures
	summary
	results
)

// layout is a table with the way to read it.
type layout struct {
	*source
	promise promise
	read    func()
}

func (r *reader) readTables(file *sheet.File) {
	layouts, best := make([]layout, len(file.Tables)), noGames
	for i, t := range file.Tables {
		s := &source{Table: t, figures: r.figures, usage: map[int]usage{}}
		if len(file.Tables) > 1 || t.Number > 1 {
			s.tab = fmt.Sprintf("sheet %q, ", t.Sheet.Name)
		}
		layouts[i] = r.layOut(s)
		best = max(best, layouts[i].promise)
	}
	for i, l := range layouts {
		_, ofRound := named(l.Sheet.Name)
		switch wanted := file.SheetsChosen() || l.promise == best || ofRound && l.promise > noGames; {
		case l.promise > noGames && wanted && len(r.Games) <= maxRows:
			l.read()
		case l.promise == noGames && wanted && (i == 0 || file.SheetsChosen()):
			l.Missing(player, "Muster can find no games, because no two columns look like the players. In a cross-table, each row's name must head a column.")
		default:
			l.Ignore()
			r.warn("The sheet %q is not read, because it has no results or another lists them.", l.Sheet.Name)
		}
	}
}

func (r *reader) layOut(s *source) layout {
	if !s.Chosen(s.Column(otherPlayer)) {
		if grid, ok := s.findCrossTable(); ok {
			return layout{s, summary, func() { r.readCrossTable(grid) }}
		}
		if read := r.findChart(s); read != nil {
			return layout{s, summary, read}
		}
	}
	return layout{s, s.guess(), func() { r.readList(s) }}
}

// readList reads a table that has a row for each game, or for each player of each game.
func (r *reader) readList(s *source) {
	read := r.readGame
	if s.bySeat() {
		read = r.readSeat
	} else {
		s.LeaveOut(func(cells sheet.Row) string { return s.line(cells).noGame() })
	}
	r.checkTotals(s)
	if !s.hasResults() {
		r.warn("No column says who won, so the games are still to play.")
	}
	for _, column := range s.Unknown() {
		if column.Text != s.totals {
			r.warn("The column %.40q is not read.", column.Text)
		}
	}
	when := firstRound(s.Sheet, s.Header, s.tab)
	for _, cells := range s.Rows {
		line := s.line(cells)
		isGame, state := r.follow(&when, line), line.text(status)
		game := when
		game.Place, game.label, game.inCut = line.place(""), line.text(table), isCut(line.text(stage))
		if isGame && (!struckWords.has(state) || line.ask("is marked %.40q. Is its game to count?", state)) {
			game.Forfeit, game.pending = line.ticked(forfeit) || forfeitWords.has(state), openWords.has(state) || noWords.has(state)
			game.Table, _ = numberIn(game.label, "table")
			read(line, line.staged(game))
		}
		// A column of byes may name who had one, beside any game of the round.
		if name := line.text(bye); line.cell(bye).Kind() == sheet.Words && !isNobody(name) && !slices.Contains([]string{"x", "X"}, name) {
			game.Seats, game.Forfeit = []Seat{r.seat(line, bye, name)}, false
			r.addBye(game)
		}
	}
}

// staged lets a column of stages say Final, whatever number the round has.
func (r row) staged(game Game) Game {
	if title, _ := named(r.text(stage)); title.ToGo > 0 && (!game.inCut || game.Round == 0) {
		game.Round, game.ToGo, game.top = 0, title.ToGo, title.top
	}
	return game
}

// addBye adds a bye that several rows of its round may repeat.
func (r *reader) addBye(game Game) {
	key := game.key(bye, sheet.NameKey(game.Seats[0].Name), "")
	if _, known := r.gathered[key]; !known {
		r.gathered[key], r.Games = len(r.Games), append(r.Games, game)
	}
}
