package resultfile

import (
	"fmt"
	"maps"
	"regexp"
	"slices"
	"strconv"
	"strings"

	"github.com/muster/muster/internal/files/sheet"
)

// crossTable has a row and a column for each player. A cell is the game as the row's player saw it.
type crossTable struct {
	*source
	rows []sheet.Row
	// nameColumn has the rows' names, and columns has each row's own column.
	nameColumn int
	columns    []int
	// wide means that each player has two columns.
	wide bool
	// respelt are the rows whose columns are headed otherwise, and were found by their place.
	respelt []int
}

// marginWords head the rows and columns that add a cross-table up.
var marginWords = wordsOf(`total, totals, total points, sum, points, pts, punkte, score, wins, won, draws, losses, played, pld, games, goals,
	for, against, conceded, diff, record, w-l, w-d-l, w-l-d, rank, place, pos, position`)

// A cross-table is looked for this far into a sheet, and has at most maxCrossed players.
const topRows, leftColumns, maxCrossed = 30, 5, 200

func (s *source) findCrossTable() (crossTable, bool) {
	all := s.Sheet.Rows
	for top := range min(len(all)-2, topRows) {
		// Below the headings of a list of games, a row that looks like a grid's headings is a game.
		if all[top].Number > s.Header.Number && (s.Has(round) || s.Has(otherPlayer) || s.Has(result)) {
			break
		}
		for column := range leftColumns {
			grid := crossTable{source: s, nameColumn: column}
			if grid.match(all[top], all[top+1:min(len(all), top+1+maxCrossed)]) && s.UseHeader(all[top]) {
				s.Assign(player, column)
				return grid, true
			}
		}
	}
	return crossTable{}, false
}

// match finds each player's column by its heading, which is their name, a short form of it, or their number or letter.
func (c *crossTable) match(header sheet.Row, below []sheet.Row) bool {
	header.Cells = header.Cells[:min(len(header.Cells), 3*maxCrossed)]
	spelt := true
	for i, cells := range below {
		name := cells.Cell(c.nameColumn)
		if name.Kind() != sheet.Words || marginWords.has(name.Text) {
			break
		}
		column := c.columnOf(header, cells, i)
		if column < 0 {
			if column = c.columnByPlace(header, cells); column < 0 {
				break
			}
			c.respelt = append(c.respelt, i)
		}
		if own := cells.Cell(column).Text; !isDiagonal(own) && own != "0" && own != "0-0" && own != name.Text {
			return false
		}
		spelt = spelt && sheet.NameKey(header.Cell(column).Text) == sheet.NameKey(name.Text)
		c.rows, c.columns = append(c.rows, cells), append(c.columns, column)
	}
	// Numbers and short forms fit by chance, unless there are several and in order.
	if len(c.rows)-len(c.respelt) < 2 || len(c.rows) < 3 && (!spelt || len(below) > 2) || !spelt && !c.inOrderOrWords(header) {
		return false
	}
	sorted := slices.Sorted(slices.Values(c.columns))
	step := sorted[1] - sorted[0]
	c.wide = step == 2 && header.Cell(sorted[0]+1).Text == ""
	return (step == 1 || c.wide) && sorted[len(sorted)-1]-sorted[0] == step*(len(sorted)-1)
}

// inOrderOrWords reports whether the columns follow the rows, or are all headed by words.
func (c *crossTable) inOrderOrWords(header sheet.Row) bool {
	return slices.IsSorted(c.columns) || !slices.ContainsFunc(c.columns, func(column int) bool { return header.Cell(column).Kind() != sheet.Words })
}

func (c *crossTable) columnOf(header, cells sheet.Row, at int) int {
	name := clipped(cells.Cell(c.nameColumn)).Text
	key, initials := sheet.NameKey(name), ""
	for _, word := range parts(name) {
		initials += string([]rune(word)[:1])
	}
	for _, fits := range []func(string) bool{
		func(text string) bool { return sheet.NameKey(text) == key },
		func(text string) bool {
			short := sheet.Fold(text)
			return short == strconv.Itoa(at+1) || short == initials || short == sheet.Fold(cells.Cell(c.nameColumn-1).Text) || strings.HasPrefix(sheet.Fold(name), short) || isShortFor(text, name)
		},
	} {
		for column := c.nameColumn + 1; column < len(header.Cells); column++ {
			if text := clipped(header.Cell(column)).Text; !slices.Contains(c.columns, column) && sheet.Fold(text) != "" && fits(text) {
				return column
			}
		}
	}
	return -1
}

// columnByPlace returns the column after that of the row above, if words head it and the row has a mark on the diagonal there.
func (c *crossTable) columnByPlace(header, cells sheet.Row) int {
	column := c.nameColumn + 1
	if len(c.columns) > 0 {
		column = c.columns[len(c.columns)-1] + 1
	}
	heading, own := header.Cell(column), cells.Cell(column).Text
	if heading.Kind() != sheet.Words || marginWords.has(heading.Text) || own == "" || !isDiagonal(own) || slices.Contains(c.columns, column) {
		return -1
	}
	return column
}

// isDiagonal reports whether a cell could be where a player meets themself.
func isDiagonal(text string) bool {
	return strings.Trim(sheet.Fold(text), "x") == "" && !strings.ContainsAny(text, "½=+") || sheet.Fold(text) == "na"
}

var (
	// chessGames are several games in one cell, as "1 ½", and otherGames what parts several scores.
	chessGames = regexp.MustCompile(`^[01½=WDL+](?:[ ,;]+[01½=WDL+])+$`)
	otherGames = regexp.MustCompile(`[;\n]| / |, `)
)

// texts returns what the cell of one player against another says of each of their games.
func (c *crossTable) texts(i, j int) []sheet.Cell {
	cell, beside := c.rows[i].Cell(c.columns[j]), c.rows[i].Cell(c.columns[j]+1)
	var texts []string
	switch {
	case isDiagonal(cell.Text) && (!c.wide || isDiagonal(beside.Text)):
		return nil
	case c.wide && !c.chessPoints && parseScore(cell.Text) != nil:
		texts = []string{cell.Text + "-" + beside.Text}
	case c.wide:
		return []sheet.Cell{cell, beside}
	case chessGames.MatchString(cell.Text):
		texts = strings.FieldsFunc(cell.Text, func(r rune) bool { return strings.ContainsRune(" ,;", r) })
	case cell.Date == nil && len(digitRun.FindAllString(cell.Text, 4)) == 4:
		texts = otherGames.Split(cell.Text, 4)
	default:
		return []sheet.Cell{cell}
	}
	cells := make([]sheet.Cell, len(texts))
	for at, text := range texts {
		cells[at].Text = strings.TrimSpace(text)
	}
	return cells
}

func (c *crossTable) holdsChessPoints() bool {
	for _, cells := range c.rows {
		for column := slices.Min(c.columns); column <= slices.Max(c.columns); column++ {
			if n, ok := parseFigure(cells.Cell(column).Text); ok && n > 1 {
				return false
			}
		}
	}
	return true
}

// half reads the games of one cell.
func (r *reader) half(c *crossTable, i, j int) (games []Game) {
	for _, cell := range c.texts(i, j) {
		// The cell is put on a line of its own, which is read like any other.
		line := row{Row: sheet.Row{Number: c.rows[i].Number, Cells: make([]sheet.Cell, c.columns[j]+1)}, source: c.source, columns: map[string]int{result: c.columns[j]}}
		if line.Cells[c.columns[j]] = cell; !c.chessPoints && parseScore(cell.Text) != nil {
			line.columns = map[string]int{score: c.columns[j]}
		}
		place := c.tab + line.Place(c.columns[j])
		game := Game{Place: place, RoundPlace: place}
		for _, at := range []int{i, j} {
			owner := c.line(c.rows[at])
			owner.columns = map[string]int{player: c.nameColumn}
			game.Seats = append(game.Seats, r.seat(owner, player, owner.text(player)))
		}
		if r.readResult(line, &game); game.Played() || game.Seats[0].Score != nil {
			games = append(games, game)
		}
	}
	return games
}

// checkEdges refuses a row of games that has no column, and asks about a column of games that has no row.
func (r *reader) checkEdges(c *crossTable) {
	isGame := func(line row, cell sheet.Cell) bool { return isFigure(line, cell) || isVerdict(line, cell) }
	for _, cells := range c.Rows {
		line := c.line(cells)
		inGrid := slices.ContainsFunc(c.rows, func(own sheet.Row) bool { return own.Number == cells.Number })
		isPlayer := line.cell(player).Kind() == sheet.Words && !marginWords.has(line.text(player))
		if !inGrid && isPlayer && slices.ContainsFunc(c.columns, func(at int) bool { return isGame(line, cells.Cell(at)) }) {
			r.faults.Fail(line.place(player), "This row has results, but the cross-table has no column for %.40q. Correct the name, or leave the row out.", line.text(player))
		}
	}
	for _, i := range c.respelt {
		if line := c.line(c.rows[i]); slices.ContainsFunc(c.Rows, func(read sheet.Row) bool { return read.Number == line.Number }) {
			line.ask("has %.40q, and its column in the cross-table has %.40q. Are they one player, by the row's name?", line.text(player), c.Heading(c.columns[i]))
		}
	}
	next := slices.Max(c.columns) + 1
	if heading := c.Header.Cell(next); heading.Kind() == sheet.Words && len(heading.Text) > 1 && !marginWords.has(heading.Text) && c.mostly(next, isGame) {
		c.DoubtColumn(next, "The %s is not read, because no row has that name. If it is a player's, add their row.", c.Describe(next))
	}
}

// readCrossTable gives the games in an order that fills as few rounds as can be.
func (r *reader) readCrossTable(c crossTable) {
	c.oneSided, c.chessPoints = true, c.holdsChessPoints()
	r.checkEdges(&c)
	read := map[int]bool{}
	for _, cells := range c.Rows {
		read[cells.Number] = true
	}
	// Games of one turn share no player, as in the rounds of a round robin.
	n, turns := len(c.rows), map[int][]Game{}
	odd := n - 1 + n%2
	for i := range n {
		for j := i + 1; j < n; j++ {
			turn := (i + j) % odd
			if j == odd {
				turn = 2 * i % odd
			}
			if read[c.rows[i].Number] && read[c.rows[j].Number] {
				for leg, game := range r.meetings(&c, i, j) {
					turns[leg*odd+turn] = append(turns[leg*odd+turn], game)
				}
			}
		}
	}
	for _, turn := range slices.Sorted(maps.Keys(turns)) {
		r.Games = append(r.Games, turns[turn]...)
	}
	r.warn("The file is read as a cross-table, in which a cell gives its row's player first.")
}

// meetings returns two players' games. Unless each half is said to have its own, the two must agree.
func (r *reader) meetings(c *crossTable, i, j int) []Game {
	upper, lower := r.half(c, i, j), r.half(c, j, i)
	if r.choices.Meetings == 2 || len(upper) == 0 || len(lower) == 0 {
		return append(upper, lower...)
	}
	agree := len(upper) == len(lower)
	for at := 0; agree && at < len(upper); at++ {
		agree = upper[at].merge(lower[at]) && upper[at].consistent()
	}
	message := fmt.Sprintf("The cross-table's halves disagree: %s has %.40q for %s against %s, and %s has %.40q.", upper[0].Place, c.rows[i].Cell(c.columns[j]).Text,
		upper[0].Seats[0].Name, upper[0].Seats[1].Name, lower[0].Place, c.rows[j].Cell(c.columns[i]).Text)
	switch {
	case agree:
	case r.choices.Meetings == 1:
		r.faults.Fail(lower[0].Place, "%s Correct one of them.", message)
	default:
		r.ask(sheet.Doubt{Choice: MeetingsChoice, Answers: []string{MeetingsChoice + "=2"}, Message: message + " Correct one of them, unless they are two games, at home and away."})
	}
	return upper
}

// consistent reports whether a game's winner, if it has both that and scores, has not the lower score.
func (g *Game) consistent() bool {
	first, second := g.Seats[0], g.Seats[1]
	return first.Outcome == "" || first.Score == nil || second.Score == nil || *first.Score == *second.Score || first.Outcome == outcomeOf(*first.Score, *second.Score)
}
