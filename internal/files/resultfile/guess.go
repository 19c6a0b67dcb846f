package resultfile

import (
	"slices"
	"strings"

	"github.com/muster/muster/internal/files/sheet"
)

// judgedRows is how many of a table's rows a guess rests on.
const judgedRows = 200

// guess gives a role to each column that needs one and whose heading gave none, by what it holds.
func (s *source) guess() promise {
	s.Split(player, otherPlayer)
	s.Split(score, otherScore)
	s.Split(result, otherResult)
	sure := s.guessPlayers()
	if line := s.line(sheet.Row{}); !s.bySeat() && (!line.has(line.seatRoles()[0]) || !line.has(line.seatRoles()[1])) {
		return noGames
	}
	s.oneSided = s.bySeat() || sheet.HasWord(strings.Join(headingWord.FindAllString(s.Heading(s.Column(otherPlayer)), -1), " "), "opponent", "opp", "gegner")
	s.oneSided = s.oneSided || sheet.HasWord(s.Heading(s.Column(player)), "your")
	s.guessLastNames()
	s.noted = s.allNumbered()
	s.guessFigures()
	s.guessByes()
	s.guessRound()
	s.guessResult()
	s.guessDraws()
	switch {
	case !sure:
		return doubtfulGames
	case !s.hasResults():
		return fixtures
	}
	return results
}

// bySeat reports whether the table has a row for each player of a game.
func (s *source) bySeat() bool {
	return s.Has(player) && s.Has(table) && !s.Has(otherPlayer) && !s.Has(bothPlayers) && !s.line(sheet.Row{}).byWinner()
}

func (s *source) hasResults() bool {
	return slices.ContainsFunc([]string{result, otherResult, score, winner, loser}, s.Has) || s.hasFigures() ||
		s.mostly(s.Column(bothPlayers), func(_ row, cell sheet.Cell) bool { return scoreline.MatchString(cell.Text) })
}

// mostly reports whether more than half of a column's filled cells, among the first rows, pass a test.
func (s *source) mostly(column int, test func(line row, cell sheet.Cell) bool) bool {
	balance := 0
	for _, cells := range s.Rows[:min(len(s.Rows), judgedRows)] {
		switch cell := clipped(cells.Cell(column)); {
		case strings.Trim(cell.Text, "-–— ") == "" || isBye(cell.Text) || len(cells.Cells) == 1:
		case test(s.line(cells), cell):
			balance++
		default:
			balance--
		}
	}
	return balance > 0
}

// free returns the first few columns that have no role, and whose cells mostly pass a test.
func (s *source) free(test func(line row, cell sheet.Cell) bool) []int {
	columns := slices.DeleteFunc(s.Free(0), func(column int) bool { return slices.Contains(s.records, column) || !s.mostly(column, test) })
	return columns[:min(len(columns), maxCandidates)]
}

func isName(_ row, cell sheet.Cell) bool {
	text := cell.Text
	_, isRound := named(text)
	return cell.Kind() == sheet.Words && !isRound && (outcomeWord(text) == "" || text == "Drew") && !openWords.has(text) && !doneWords.has(text) &&
		!scorePair.MatchString(text) && (!winning.MatchString(text) || !strings.Contains(text, " "))
}

func isFigure(_ row, cell sheet.Cell) bool {
	_, ok := parseFigure(cell.Text)
	return ok
}

// guessPlayers finds the columns of the players, and reports whether it is sure of them.
func (s *source) guessPlayers() bool {
	s.preferNames()
	if s.Has(bothPlayers) || s.Has(player) && s.Has(otherPlayer) || s.Has(winner) && s.Has(loser) && len(s.twins(s.nameColumns())) == 0 {
		return true
	}
	pairs := s.likelyPairs()
	isGame := func(_ row, cell sheet.Cell) bool {
		return (versus.MatchString(cell.Text) || scoreline.MatchString(cell.Text)) && cell.Kind() == sheet.Words
	}
	if both := s.free(isGame); len(pairs) == 0 && !s.Has(player) {
		if s.mostly(s.Column(table), isGame) {
			both = []int{s.Column(table)}
		}
		if len(both) > 0 {
			return s.Assign(bothPlayers, both[0])
		}
	}
	if len(pairs) == 0 {
		return s.guessWeakly()
	}
	if told := slices.DeleteFunc(slices.Clone(pairs), func(pair [2]int) bool { return !s.resultNames(pair) }); len(told) == 1 {
		pairs = told
	}
	s.seatPair(pairs[0])
	if len(pairs) > 1 {
		for i, column := range pairs[0] {
			s.DoubtBetween(column, pairs[1][i], s.Role(column), "Either %s or %s could name a player.", s.Describe(column), s.Describe(pairs[1][i]))
		}
	}
	return true
}

// resultNames reports whether the winner or the result mostly begins with what one of two columns holds.
func (s *source) resultNames(pair [2]int) bool {
	begins := func(line row, cell sheet.Cell) bool {
		return slices.ContainsFunc(pair[:], func(column int) bool {
			return line.Cell(column).Text != "" && strings.HasPrefix(cell.Text, line.Cell(column).Text)
		})
	}
	return s.mostly(s.Column(winner), begins) || s.mostly(s.Column(result), begins)
}

// preferNames passes over a column that is headed like a player and holds numbers, if others hold names.
func (s *source) preferNames() {
	for _, role := range []string{player, otherPlayer, winner, loser} {
		if !s.mostly(s.Column(role), isFigure) {
			continue
		}
		candidates := s.Candidates(role)
		if at := slices.IndexFunc(candidates, func(column int) bool { return s.mostly(column, isName) }); at >= 0 {
			s.Assign(role, candidates[at])
		} else if (role == player || role == otherPlayer) && len(s.nameColumns()) > 1 {
			s.Unassign(role)
		}
	}
}

// nameColumns returns the columns that could be a player's: the free ones with names, and those that are a player's already.
func (s *source) nameColumns() []int {
	columns := slices.DeleteFunc(s.free(isName), func(column int) bool {
		return s.about(column, notPlayers...) || s.isLastName(column) || len(s.Rows) > 2 && len(s.Values(column).Distinct()) == 1 && !s.Has(otherPlayer) && s.heading(column).side == 0
	})
	for _, role := range []string{player, otherPlayer} {
		if s.Has(role) && !s.mostly(s.Column(role), isFigure) {
			columns = append(columns, s.Column(role))
		}
	}
	slices.Sort(columns)
	return columns
}

func (s *source) isLastName(column int) bool {
	return slices.Contains([]string{"last", "lastname", "surname", "family"}, s.heading(column).subject)
}

// guessLastNames takes the column after a player's, if it is headed as the rest of their name.
func (s *source) guessLastNames() {
	for role, rest := range map[string]string{player: lastName, otherPlayer: otherLastName} {
		if next := s.Column(role) + 1; s.Has(role) && !s.Has(rest) && s.isLastName(next) && s.mostly(next, isName) {
			s.Assign(rest, next)
		}
	}
}

// likelyPairs returns the pairs of columns that could be opponents, the likeliest first: those with twin
// headings, or else those between which names change sides. Nobody plays themself, as factions do.
func (s *source) likelyPairs() [][2]int {
	columns := s.nameColumns()
	unfit := func(pair [2]int) bool {
		same, _ := s.compare(pair)
		holds := func(role string) bool { return !s.Has(role) || slices.Contains(pair[:], s.Column(role)) }
		// Beside Player, a bare Team is that player's.
		lopsided := s.Has(player) && !s.Has(otherPlayer) && s.heading(pair[1]).side == 0 && s.Header.Number > 0
		return same && !s.isLastName(pair[0]+1) || !holds(player) || !holds(otherPlayer) || lopsided
	}
	pairs := slices.DeleteFunc(s.twins(columns), unfit)
	if len(pairs) > 0 {
		slices.SortStableFunc(pairs, func(a, b [2]int) int { return len(s.heading(a[0]).subject) - len(s.heading(b[0]).subject) })
		return pairs
	}
	for i, a := range columns {
		for _, b := range columns[i+1:] {
			same, swap := s.compare([2]int{a, b})
			beside := len(columns) == 2 && s.Has(otherPlayer)
			if known := !s.Has(player) && !s.Has(otherPlayer) || s.Role(a)+s.Role(b) != ""; !same && known && (swap || beside) {
				pairs = append(pairs, [2]int{a, b})
			}
		}
	}
	return pairs
}

// compare reports whether two columns ever hold the same in one row, and whether a name of one turns up in the other.
func (s *source) compare(pair [2]int) (same, swap bool) {
	sides := map[string]int{}
	for _, cells := range s.Rows[:min(len(s.Rows), judgedRows)] {
		one, other := cells.Cell(pair[0]).Text, cells.Cell(pair[1]).Text
		same = same || one == other && !isNobody(one) && !placeholder.MatchString(one)
		sides[one] |= 1
		sides[other] |= 2
	}
	for name, seen := range sides {
		swap = swap || seen == 3 && !isNobody(name)
	}
	return same, swap
}

func (s *source) seatPair(pair [2]int) {
	if s.Column(player) == pair[1] || s.Column(otherPlayer) == pair[0] {
		pair[0], pair[1] = pair[1], pair[0]
	}
	s.Assign(player, pair[0])
	s.Assign(otherPlayer, pair[1])
}

// guessWeakly takes the first columns of names, where nothing shows that they are opponents.
func (s *source) guessWeakly() (sure bool) {
	columns := s.nameColumns()
	if s.Has(table) && !s.Has(otherPlayer) && (s.Has(player) || len(columns) == 1) && s.sharesTables() {
		if !s.Has(player) {
			s.Assign(player, columns[0])
		}
		return true
	}
	for _, role := range []string{player, otherPlayer} {
		if at := slices.IndexFunc(columns, func(column int) bool { return s.Role(column) == "" }); at >= 0 && len(columns) > 1 && !s.Has(role) {
			s.Assign(role, columns[at])
			s.DoubtColumn(columns[at], "Does %s name a player of each game?", s.Describe(columns[at]))
		}
	}
	return s.bySeat()
}

// sharesTables reports whether any two rows that follow each other are at one table, or Muster wrote the file.
func (s *source) sharesTables() bool {
	for i := 1; i < len(s.Rows); i++ {
		if s.Text(s.Rows[i], table) == s.Text(s.Rows[i-1], table) {
			return true
		}
	}
	return s.Has(playerID) || len(s.nameColumns()) == 1 || s.Has(player) && s.hasResults()
}

// allNumbered reports whether every player has a number after their name. Namesakes alone would not.
func (s *source) allNumbered() bool {
	stems := map[string]bool{}
	for _, cells := range s.Rows {
		for _, name := range s.line(cells).names() {
			if _, title := named(name); !title && !isNobody(name) {
				if !numbered.MatchString(name) {
					return false
				}
				stems[numbered.ReplaceAllString(name, "")] = true
			}
		}
	}
	return len(stems) > 1
}

// guessByes is apart from the headings, since a row with Bye in it is no row of headings.
func (s *source) guessByes() {
	for _, column := range s.Free(0) {
		if !s.Has(bye) && (isBye(s.Heading(column)) || sheet.Fold(s.Heading(column)) == "byes") {
			s.Assign(bye, column)
		}
	}
}

// guessDraws looks for a column that ticks drawn games. With no other sign of results, it is somebody's record.
func (s *source) guessDraws() {
	for _, column := range s.Free(0) {
		if !s.Has(drawn) && (s.Has(winner) || s.Has(loser) || s.Has(otherScore)) && drawHeadings.has(s.Heading(column)) {
			s.Assign(drawn, column)
		}
	}
}

var drawHeadings = wordsOf("draw, draws, drawn, is draw, tie, ties, tied, is tie")

// guessRound looks for a column of rounds or dates, if neither a heading nor a title gives one.
func (s *source) guessRound() {
	titledRow := func(cells sheet.Row) bool { _, ok := section(cells, ""); return ok }
	if s.Has(round) || firstRound(s.Sheet, s.Header, s.tab).RoundPlace != "" || slices.ContainsFunc(s.Rows, titledRow) {
		return
	}
	isRound := func(_ row, cell sheet.Cell) bool { _, ok := roundIn(cell.Text); return ok && cell.Date == nil }
	candidates := s.free(isRound)
	for _, role := range []string{stage, table} {
		if at := s.Column(role); s.mostly(at, isRound) && !s.bySeat() && !s.about(at, "table", "board", "tisch", "pod", "tbl") {
			candidates = append(candidates, at)
		}
	}
	for _, column := range candidates {
		inWords := s.mostly(column, func(_ row, cell sheet.Cell) bool { _, ok := named(cell.Text); return ok })
		if s.Role(column) != table && (inWords || s.about(column, "round", "week", "ronde", "ronda")) || !s.Has(date) && s.countsRounds(column) {
			s.Assign(round, column)
			return
		}
	}
	if days := s.free(func(_ row, cell sheet.Cell) bool { return readDay(cell) != nil }); len(days) > 0 && !s.Has(date) {
		if s.Assign(date, days[0]); len(days) > 1 {
			s.DoubtBetween(days[0], days[1], date, "Either %s or %s could say when a game was played.", s.Describe(days[0]), s.Describe(days[1]))
		}
	}
}

// countsRounds reports whether a column counts up from 1 in runs of rows, within which nobody plays twice.
func (s *source) countsRounds(column int) bool {
	current, games, seen := 0, 0, map[string]bool{}
	for _, cells := range s.Rows {
		if text := cells.Cell(column).Text; text != "" {
			when, _ := roundIn(text)
			if when.Round == current+1 {
				current = when.Round
				clear(seen)
			} else if when.Round != current && when.ToGo == 0 {
				return false
			}
		}
		for _, name := range s.line(cells).names() {
			if seen[name] && !isNobody(name) {
				return false
			}
			seen[name] = true
		}
		games++
	}
	// One run of 1s is a round only as the first column, and a number for each row is a list's numbering.
	return current > 0 && (games > current && current > 1 || column == 0 && current == 1)
}
