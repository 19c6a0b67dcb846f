package resultfile

import (
	"regexp"
	"slices"

	"github.com/muster/muster/internal/files/sheet"
	"github.com/muster/muster/matches"
	"github.com/muster/muster/scoring"
)

// reads returns what a cell would say as a row's result, if it can be read as one that says anything.
func reads(line row, cell sheet.Cell) (verdict, bool) {
	j := line.judge(result, -1, line.names())
	j.usage = func() usage { return usage{names: true} }
	said, ok := j.read(cell)
	return said, ok && (said.outcome != "" || said.scores != nil)
}

func isVerdict(line row, cell sheet.Cell) bool {
	_, ok := reads(line, cell)
	_, mistaken := cell.MistakenPair()
	return ok || openWords.has(cell.Text) || mistaken && cell.Kind() != sheet.Moment
}

// isBareName is true of a winner, and as true of whoever reported the game or went first.
func isBareName(line row, cell sheet.Cell) bool {
	return cell.Kind() == sheet.Words && line.judge(winner, -1, line.names()).who(cell.Text) != ""
}

// asksIfWon reports whether a heading is such as "Did you win?".
func asksIfWon(heading string) bool {
	return sheet.HasWord(heading, "win", "won") && !sheet.HasWord(heading, "roll", "toss", "opponent")
}

// guessResult finds the columns that say who won, and those of the scores.
func (s *source) guessResult() {
	if s.mostly(s.Column(result), isFigure) && s.mostly(s.Column(otherResult), isFigure) && !s.Has(score) {
		s.Assign(score, s.Column(result))
		s.Assign(otherScore, s.Column(otherResult))
	}
	if s.holdsRecords() {
		s.records = []int{s.Column(result), s.Column(otherResult)}
		s.Unassign(result)
		s.Unassign(otherResult)
	}
	s.chessPoints = s.holdsChessPoints(s.Column(result))
	s.decisive = s.Has(winner) && !slices.ContainsFunc(s.Values(s.Column(result)).First, func(cell sheet.Cell) bool { return outcomeWord(cell.Text) == matches.Loss })
	if !s.saysWhoWon() {
		s.guessVerdict()
	}
	if slices.ContainsFunc(s.figures, func(f scoring.Figure) bool {
		return (f.InTotal || f.Key == scoring.PlaceKey) && s.Has(figureRoles(f)[0])
	}) {
		return // These give the scores, so no other column need be taken for them.
	}
	if s.saysWhoWon() && !s.Has(score) && !s.Has(winnerScore) && !s.resultHasScores() {
		s.guessScorePair()
	}
	if !s.Has(otherScore) && !s.Has(winnerScore) {
		s.guessScores()
	}
	lone := s.Has(score) && !s.Has(otherScore) && !s.oneSided && s.mostly(s.Column(score), isFigure)
	switch rest, figures := s.unexplained(), s.scoreColumns(); {
	case s.saysWhoWon():
	case lone:
		s.Missing(otherScore, "The %s has one number for two players, and no other column says who won.", s.Describe(s.Column(score)))
	case !s.Has(score) && len(figures) == 2:
		s.askScores([2]int(figures))
	case !s.Has(score) && len(rest) > 0:
		s.Assign(result, rest[0])
		s.DoubtColumn(rest[0], "No column plainly says who won. Does %s, or are the games still to play?", s.Describe(rest[0]))
	}
}

// holdsRecords reports whether each player's "result" is their wins and losses so far, which do not mirror the other's.
func (s *source) holdsRecords() bool {
	return s.mostly(s.Column(otherResult), func(line row, cell sheet.Cell) bool {
		own, _ := reads(line, line.cell(result))
		other, _ := reads(line, cell)
		return len(own.scores) == 2 && len(other.scores) == 2 && (own.scores[0] != other.scores[1] || own.scores[1] != other.scores[0])
	})
}

// saysWhoWon reports whether any column does so other than by each player's score.
func (s *source) saysWhoWon() bool {
	return s.namesWinners() || !s.Has(otherScore) && s.Values(s.Column(score)).Filled > 0 && !s.mostly(s.Column(score), isFigure)
}

// namesWinners reports whether a column of winners, losers or results is filled in.
func (s *source) namesWinners() bool {
	return slices.ContainsFunc([]string{winner, loser, result, otherResult}, func(role string) bool { return s.Values(s.Column(role)).Filled > 0 })
}

// unexplained returns the free columns that could be a result in a form which Muster does not know.
func (s *source) unexplained() []int {
	if s.Has(result) || s.Has(winner) {
		return nil
	}
	return slices.DeleteFunc(s.Free(^sheet.Moment), func(column int) bool {
		return slices.Contains(s.records, column) || s.about(column, notPlayers...) || s.about(column, notResults...) ||
			s.mostly(column, func(_ row, cell sheet.Cell) bool { return openWords.has(cell.Text) }) ||
			!s.mostly(column, func(row, sheet.Cell) bool { return true })
	})
}

// holdsChessPoints reports whether a column's numbers are 1, ½ and 0 for a win, a draw and a loss.
func (s *source) holdsChessPoints(column int) bool {
	seen := map[float64]bool{}
	for _, cells := range s.Rows {
		if n, ok := parseFigure(cells.Cell(column).Text); ok {
			if seen[n] = true; n != 0 && n != 0.5 && n != 1 {
				return false
			}
		}
	}
	return seen[0.5] || seen[1] && s.oneSided
}

func (s *source) guessVerdict() {
	for _, column := range s.Free(sheet.YesNo) {
		if s.oneSided && asksIfWon(s.Heading(column)) && s.Assign(result, column) {
			return
		}
	}
	found := slices.DeleteFunc(s.free(isVerdict), func(column int) bool {
		return s.about(column, notResults...) || s.mostly(column, func(_ row, cell sheet.Cell) bool { return openWords.has(cell.Text) })
	})
	winning := func(column int) bool {
		return sheet.HasWord(s.Heading(column), "winner", "winning", "won", "win", "result", "results")
	}
	if slices.ContainsFunc(found, func(column int) bool { return winning(column) || !s.mostly(column, isBareName) }) {
		found = slices.DeleteFunc(found, func(column int) bool { return !winning(column) && s.mostly(column, isBareName) })
	}
	if len(found) == 0 {
		return
	}
	first, pairs := found[0], s.twins(found)
	switch {
	case s.mostly(first, isBareName):
		if winning(first) || !s.Has(otherScore) && len(s.twins(s.scoreColumns())) == 0 {
			s.Assign(winner, first)
		}
		if s.Has(winner) && !winning(first) {
			s.DoubtColumn(first, "The %s names one of each game's players. Is it the winner?", s.Describe(first))
		} else if len(found) > 1 && !s.mostly(found[1], isBareName) {
			s.Assign(result, found[1])
		}
	case len(pairs) == 1 && len(found) == 2 && !s.Values(first).Mostly(sheet.Score):
		s.Assign(result, pairs[0][0])
		s.Assign(otherResult, pairs[0][1])
	case s.Has(otherScore) && s.Values(first).Mostly(sheet.Score) && !winning(first) && !s.looksLikeStandings(s.Column(score)):
		// Beside the scores, a second pair of figures is some other count.
	default:
		s.assignVerdict(found)
	}
}

var timeOrDay = regexp.MustCompile(`^\d\d?(?::[0-5]\d.*|/\d\d?)$`)

// assignVerdict takes the first column as the result, and asks if another would do as well.
func (s *source) assignVerdict(found []int) {
	role := result
	if s.heading(found[0]).side == 2 && !s.Values(found[0]).Mostly(sheet.Score) {
		role = otherResult
	} else if s.looksLikeStandings(found[0]) && s.Values(found[0]).Mostly(sheet.Score) && !s.Has(score) {
		role = score // As such it is checked for being the points so far.
	}
	s.Assign(role, found[0])
	if !s.about(found[0], scoreLike...) && s.mostly(found[0], func(_ row, cell sheet.Cell) bool { return timeOrDay.MatchString(cell.Text) }) {
		s.DoubtColumn(found[0], "Does %s hold results, or times or dates?", s.Describe(found[0]))
	}
	for _, other := range found[1:] {
		if !s.mostly(other, isBareName) {
			s.DoubtBetween(found[0], other, role, "Either %s or %s could be the result.", s.Describe(found[0]), s.Describe(other))
		} else if s.heading(other).side == 1 && !s.Has(winner) && s.heading(other).subject == "" {
			s.Assign(winner, other)
		}
	}
}

// guessScorePair looks, beside a column that only says who won, for one that has both scores.
func (s *source) guessScorePair() {
	found := slices.DeleteFunc(s.free(func(line row, cell sheet.Cell) bool { said, _ := reads(line, cell); return len(said.scores) == 2 }),
		func(column int) bool { return !s.about(column, scoreLike...) })
	if len(found) == 1 {
		s.Assign(score, found[0])
	}
}

func (s *source) scoreColumns() []int {
	return slices.DeleteFunc(s.free(isFigure), func(column int) bool { return s.about(column, notResults...) || s.about(column, notPlayers...) })
}

// guessScores looks for two columns of numbers, one for each side.
func (s *source) guessScores() {
	columns := s.scoreColumns()
	if own := s.Column(score); own >= 0 {
		// A heading that is merged over both scores stands only over the first.
		at := slices.IndexFunc(columns, func(column int) bool {
			return s.Heading(column) == "" && column > own && column <= own+2 || s.Heading(column) != "" && len(s.twins([]int{own, column})) == 1
		})
		if at >= 0 && s.mostly(own, isFigure) && !s.bySeat() {
			s.Assign(otherScore, columns[at])
		}
		return
	}
	pairs := s.twins(columns)
	plain := slices.DeleteFunc(slices.Clone(pairs), func(pair [2]int) bool { return s.heading(pair[0]).subject != "" && !s.about(pair[0], scoreLike...) })
	if sum := slices.IndexFunc(pairs, func(pair [2]int) bool { return s.addsUp(pair, pairs) }); sum >= 0 {
		plain = pairs[sum : sum+1]
	} else if scored := slices.DeleteFunc(slices.Clone(plain), func(pair [2]int) bool { return s.looksLikeStandings(pair[0]) }); len(scored) > 0 {
		plain = scored
	}
	switch {
	case s.bySeat() || s.oneSided && len(pairs) == 0:
		s.guessOwnScore(columns)
	case s.saysWhoWon():
		if len(plain) == 1 && s.heading(plain[0][0]).subject != "" && !s.resultHasScores() {
			s.assignScores(plain[0])
		}
	case len(plain) == 1:
		s.assignScores(plain[0])
	case len(pairs) > 0:
		s.askScores(slices.Concat(plain, pairs)[0])
	}
}

// addsUp reports whether a pair of columns is the sum of two or more others, as a total is of primary and secondary points.
func (s *source) addsUp(total [2]int, pairs [][2]int) bool {
	const fewest = 3
	return len(pairs) >= fewest && s.mostly(total[0], func(line row, _ sheet.Cell) bool {
		var rest [2]float64
		for _, pair := range pairs {
			for side, column := range pair {
				n, _ := parseFigure(line.Cell(column).Text)
				if pair == total {
					n = -n
				}
				rest[side] += n
			}
		}
		return rest == [2]float64{}
	})
}

func (s *source) askScores(pair [2]int) {
	s.assignScores(pair)
	for _, column := range pair {
		s.DoubtColumn(column, "Is %s the score that decides who won?", s.Describe(column))
	}
}

func (s *source) guessOwnScore(columns []int) {
	own := slices.IndexFunc(columns, func(column int) bool { return s.about(column, "win", "wins", "won", "scored") })
	other := slices.IndexFunc(columns, func(column int) bool { return s.about(column, "loss", "losses", "lost", "conceded") })
	if own >= 0 && other >= 0 && own != other && !s.bySeat() && !s.saysWhoWon() {
		s.assignScores([2]int{columns[own], columns[other]})
		s.doubtRecord()
		return
	}
	columns = slices.DeleteFunc(columns, func(column int) bool { return !s.about(column, scoreLike...) })
	if len(columns) == 1 || len(columns) > 1 && !s.saysWhoWon() {
		if s.Assign(score, columns[0]); len(columns) > 1 {
			s.DoubtBetween(columns[0], columns[1], score, "Either %s or %s could be the score.", s.Describe(columns[0]), s.Describe(columns[1]))
		}
	}
}

// assignScores gives two columns to the sides that their headings name, or else to the players in their order.
func (s *source) assignScores(pair [2]int) {
	seats, own := s.line(sheet.Row{}).seatRoles(), [2]string{score, otherScore}
	switch sides := s.heading(pair[0]).side + s.heading(pair[1]).side; {
	case sheet.HasWord(s.Heading(pair[0]), "winner", "winning"):
		own = [2]string{winnerScore, loserScore}
	case sides == 0 && s.Column(seats[0]) > s.Column(seats[1]):
		own = [2]string{otherScore, score}
	}
	s.Assign(own[0], pair[0])
	s.Assign(own[1], pair[1])
}

// resultHasScores reports whether the result is more than the 1-0 that says who won.
func (s *source) resultHasScores() bool {
	return s.mostly(s.Column(result), func(line row, cell sheet.Cell) bool {
		said, _ := reads(line, cell)
		return len(said.scores) == 2 && said.scores[0]+said.scores[1] > 1
	})
}
