package resultfile

import (
	"cmp"
	"math"
	"slices"

	"github.com/muster/muster/internal/files/sheet"
	"github.com/muster/muster/matches"
)

// A pairing program prints each player's points so far where a results sheet has the game's scores.
// Taken for scores, those would make draws of most games.

// looksLikeStandings reports whether a heading could be that of the points so far.
func (s *source) looksLikeStandings(column int) bool {
	return s.about(column, "points", "pts", "punkte", "total", "mp", "tp") && !s.about(column, "victory", "battle", "game", "vp", "scored")
}

// tally is the evidence that a table's scores are running totals.
type tally struct {
	// rises, stays and falls compare each of a player's numbers with their last.
	rises, stays, falls int
	// games have two numbers. In level ones these are the same, and in upsets the winner's is no higher.
	games, level, decided, upsets int
	// opening is the highest number of the first round, and highest that of all.
	opening, highest float64
	fractions        bool
	// first and last are the table's rounds, or 0 if it does not number them.
	first, last int
}

func (s *source) tally() (t tally) {
	type dated struct {
		line  row
		round int
	}
	var lines []dated
	current := 0
	for _, cells := range s.Rows {
		if when, ok := roundIn(cmp.Or(s.Text(cells, round), cells.Cells[len(cells.Cells)-1].Text)); ok && (s.Text(cells, round) != "" || len(cells.Cells) == 1) {
			current = when.order()
		}
		if s.Text(cells, score) != "" {
			lines = append(lines, dated{s.line(cells), current})
		}
	}
	slices.SortStableFunc(lines, func(a, b dated) int { return a.round - b.round })
	if len(lines) > 0 {
		t.first, t.last = lines[0].round, lines[len(lines)-1].round
	}
	last := map[string]float64{}
	for _, l := range lines {
		t.add(l.line, l.round == lines[0].round, last)
	}
	return t
}

func (t *tally) add(line row, opening bool, last map[string]float64) {
	names := line.names()
	if !line.bySeat() && (isNobody(names[0]) || isNobody(names[1])) {
		return
	}
	figures := line.scoreFigures()
	for i, n := range figures {
		if before, seen := last[names[i]]; seen {
			*[]*int{&t.falls, &t.stays, &t.rises}[cmp.Compare(n, before)+1]++
		} else if opening {
			t.opening = max(t.opening, n)
		}
		last[names[i]] = n
		t.highest, t.fractions = max(t.highest, n), t.fractions || n > 1 && n != math.Trunc(n)
	}
	if len(figures) < 2 || t.games >= judgedRows {
		return
	}
	if t.games++; figures[0] == figures[1] {
		t.level++
	}
	if outcome := line.statedOutcome(); outcome == matches.Win || outcome == matches.Loss {
		if t.decided++; outcome != outcomeOf(figures[0], figures[1]) {
			t.upsets++
		}
	}
}

// scoreFigures returns the numbers under the scores' headings, whether those are two columns or one.
func (r row) scoreFigures() (figures []float64) {
	texts := []string{r.text(score), r.text(otherScore)}
	if pair := scorePair.FindStringSubmatch(texts[0]); !r.has(otherScore) && pair != nil {
		texts = pair[2:4]
	}
	for _, text := range texts {
		n, ok := parseFigure(text)
		if !ok {
			break
		}
		figures = append(figures, n)
	}
	return figures
}

// statedOutcome returns the first player's outcome by the row's winner or result.
func (r row) statedOutcome() matches.Outcome {
	for _, role := range []string{winner, result} {
		if said, _ := reads(r, r.cell(role)); said.outcome != "" {
			return said.outcome
		} else if len(said.scores) == 2 {
			return outcomeOf(said.scores[0], said.scores[1])
		}
	}
	return ""
}

// checkTotals leaves out columns of scores that are plainly running totals, and asks about those that may be.
func (r *reader) checkTotals(s *source) {
	column := s.Column(score)
	inOne := !s.Has(otherScore) && s.looksLikeStandings(column) && s.Values(column).Mostly(sheet.Score)
	if s.Chosen(column) || !s.mostly(column, isFigure) && !inOne || s.isExport() {
		return
	}
	t, loose := s.tally(), s.looksLikeStandings(column)
	pairs := s.mostly(s.Column(result), func(line row, cell sheet.Cell) bool {
		said, _ := reads(line, cell)
		return len(said.scores) == 2 || halves.MatchString(cell.Text)
	})
	switch {
	case !inOne && s.areTotals(t, loose, pairs):
		r.warn("The column %.40q holds league points and not the games' scores, so it is not read.", s.Heading(column))
		s.totals = s.Heading(column)
		s.Unassign(score)
		s.Unassign(otherScore)
	case t.highest > 0 && s.mayBeTotals(t, loose, pairs):
		for _, role := range []string{score, otherScore} {
			if s.Has(role) {
				s.DoubtAgainst(s.Column(role), "The %s looks like each player's points so far. Is it their score in that game?", s.Describe(s.Column(role)))
			}
		}
	}
}

// grows reports whether some player's number goes up and nobody's down, in at least so many steps.
func (t tally) grows(steps int) bool { return t.falls == 0 && t.rises > 0 && t.rises+t.stays >= steps }

// upset reports whether the numbers often go against who won, in at least so many games.
func (t tally) upset(games int) bool { return t.upsets >= games && 2*t.upsets >= t.decided }

// areTotals needs another column to take the results from. loose means that the heading
// could be that of the points so far, and pairs that the results have scores of their own.
func (s *source) areTotals(t tally, loose, pairs bool) bool {
	switch {
	case !s.saysWhoWon():
		return loose && s.Has(result) && t.games > 0 && 2*t.level >= t.games
	case t.falls == 0 && t.opening == 0 && (t.grows(1) || pairs && t.upset(1)):
		return true
	}
	return loose && pairs && (t.upset(1) || t.fractions || t.grows(4) || t.highest <= 3 && s.resultHasScores())
}

func (s *source) mayBeTotals(t tally, loose, pairs bool) bool {
	const pointsForWin = 3
	switch {
	case t.grows(1) && t.opening == 0, t.grows(8) && t.rises >= t.stays && t.highest > 2, pairs && t.upset(2):
		return true
	case t.games > 1 && t.level == t.games && t.last > 1 && t.first == t.last && !s.namesWinners():
		return true // Under any heading, a later round of nothing but draws is likelier to be its pairings.
	case !loose:
		return false
	case t.grows(4), t.upset(2):
		return true
	}
	// Swiss pairs those who are level, and nobody has more than the rounds before could give.
	level, reachable := t.level > 0 && 2*t.level >= t.games, t.highest <= pointsForWin*float64(t.last-1)
	return !s.namesWinners() && (level && (reachable || t.last == 0 || t.level > 2) || reachable && t.first == t.last)
}

// doubtRecord asks about wins and losses that add up to the rounds played before, as a player's record does.
func (s *source) doubtRecord() {
	addsUp := s.mostly(s.Column(score), func(line row, _ sheet.Cell) bool {
		when, _ := roundIn(line.text(round))
		figures := line.scoreFigures()
		return len(figures) == 2 && when.Round > 1 && figures[0]+figures[1] == float64(when.Round-1)
	})
	for _, role := range []string{score, otherScore} {
		if addsUp {
			s.DoubtAgainst(s.Column(role), "The %s looks like each player's record so far. Is it a score in that game?", s.Describe(s.Column(role)))
		}
	}
}
