package resultfile

import (
	"cmp"
	"slices"

	"github.com/muster/muster/internal/files/sheet"
	"github.com/muster/muster/matches"
)

func (r *reader) number(line row, role string) *int {
	text := line.text(role)
	if text == "" {
		return nil
	}
	n := parseScore(text)
	if n == nil {
		r.faults.Fail(line.place(role), "%.40q is not a score. Give a whole number from 0 up, without separators.", text)
	}
	return n
}

// judge returns the judge of one of the row's columns, for a game between two names.
func (r row) judge(role string, column int, names [2]string) judge {
	seats := r.seatRoles()
	return judge{
		names: names, role: role, heading: r.Heading(column), chessPoints: r.chessPoints, usage: func() usage { return r.usageOf(column) },
		headings: [2]string{r.Heading(r.column(seats[0])), r.Heading(r.column(seats[1]))},
	}
}

func (s *source) usageOf(column int) usage {
	used, known := s.usage[column]
	if known {
		return used
	}
	used.words = words{}
	for _, cells := range s.Rows {
		text := cells.Cell(column).Text
		word, name := outcomeWord(text) != "", judge{names: s.line(cells).names()}.who(text) != ""
		if used.names = used.names || name && !word; word && !name {
			used.words[sheet.Fold(text)] = true
		}
	}
	s.usage[column] = used
	return used
}

// readResult takes what each of a row's cells says of a game for two. They must agree on who won.
func (r *reader) readResult(line row, game *Game) {
	first, second := &game.Seats[0], &game.Seats[1]
	var pair verdict
	for _, role := range r.readScores(line, game) {
		said := r.readVerdict(line, role, game)
		if game.Forfeit = game.Forfeit || said.forfeit; said.bothLost {
			first.Outcome, second.Outcome, first.Score, second.Score = matches.Loss, matches.Loss, nil, nil
			return
		}
		switch {
		case len(said.scores) == 1 && role == otherResult:
			second.Score = cmp.Or(second.Score, &said.scores[0])
		case len(said.scores) == 1:
			first.Score = cmp.Or(first.Score, &said.scores[0])
		case said.scores != nil && pair.scores != nil && role == otherResult && !slices.Equal(said.scores, pair.scores):
			r.faults.Fail(line.place(role), "This differs from the first player's result.")
		case said.scores != nil && pair.scores != nil && pair.scores[0] != pair.scores[1]:
			// Beside the scores, an earlier 1-0 says who won.
			first.Outcome, pair = cmp.Or(first.Outcome, outcomeOf(pair.scores[0], pair.scores[1])), said
		case said.scores != nil:
			pair = said
		}
		if first.Outcome != "" && said.outcome != "" && said.outcome != first.Outcome {
			r.faults.Fail(line.place(role), "This differs from who the rest of the row says won.")
		}
		first.Outcome = cmp.Or(first.Outcome, said.outcome)
	}
	r.placePair(game, pair)
	// Beside scores that differ, the column counts the drawn games of a match.
	if first.Outcome == "" && line.ticked(drawn) && (first.Score == nil || second.Score == nil || *first.Score == *second.Score) {
		first.Outcome = matches.Draw
	}
	r.placeByWinner(line, game)
	second.Outcome = opposite[first.Outcome]
}

// readScores reads the columns of one player's score, and returns those that may say who won.
func (r *reader) readScores(line row, game *Game) (verdicts []string) {
	verdicts = []string{winner, loser, result, otherResult}
	if line.byWinner() {
		verdicts = verdicts[2:]
	}
	if match := scoreline.FindStringSubmatch(line.text(bothPlayers)); match != nil {
		game.Seats[0].Score, game.Seats[1].Score = parseScore(match[2]), parseScore(match[3])
	}
	switch text := line.text(score); {
	case halves.MatchString(text), !line.has(otherScore) && parseScore(text) == nil:
		verdicts = append(verdicts, score)
	case line.has(otherScore), line.oneSided:
		game.Seats[0].Score, game.Seats[1].Score = r.number(line, score), r.number(line, otherScore)
	default:
		r.warn("The column %.40q has one number for two players, and is not read.", line.Heading(line.column(score)))
	}
	return slices.DeleteFunc(verdicts, line.saysNothing)
}

// saysNothing reports whether a cell is empty, or leaves it to the rest of the row to say who won.
func (r row) saysNothing(role string) bool {
	text := r.text(role)
	switch role {
	case result:
		return text == "" || r.decisive && r.text(winner) != "" && outcomeWord(text) == matches.Win
	case winner, loser:
		return text == "" || sheet.IsNobody(text) && (r.text(result)+r.text(score) != "" || r.ticked(drawn))
	}
	return text == ""
}

// placePair gives each player their part of a pair of scores.
func (r *reader) placePair(game *Game, pair verdict) {
	first, second := &game.Seats[0], &game.Seats[1]
	switch {
	case pair.scores == nil:
	case first.Score != nil:
		// Beside the scores' own columns, 1-0 only says who won.
		if *first.Score > 0 || pair.scores[0]+pair.scores[1] > 0 {
			first.Outcome = cmp.Or(first.Outcome, outcomeOf(pair.scores[0], pair.scores[1]))
		}
	case first.Outcome == matches.Loss && pair.scores[0] > pair.scores[1]:
		if first.Score, second.Score = &pair.scores[1], &pair.scores[0]; !pair.named {
			r.warn("In %s the winner's score seems to come first, and is read so.", game.Place)
		}
	default:
		first.Score, second.Score = &pair.scores[0], &pair.scores[1]
	}
}

// placeByWinner reads the columns that are the winner's and the loser's, whichever seats those have.
func (r *reader) placeByWinner(line row, game *Game) {
	first, second := &game.Seats[0], &game.Seats[1]
	if won, lost := r.number(line, winnerScore), r.number(line, loserScore); won != nil || lost != nil {
		if first.Score, second.Score = won, lost; first.Outcome == matches.Loss {
			first.Score, second.Score = lost, won
		}
		if first.Outcome == "" && !line.byWinner() {
			r.faults.Fail(line.place(winner), "Say who won this game.")
		}
	}
	if line.byWinner() && first.Outcome == "" {
		if first.Outcome = matches.Win; first.Score != nil && second.Score != nil && *first.Score == *second.Score && *first.Score > 0 {
			line.ask("has level scores, and %s as the winner. Did they win? If not, write draw in a column headed Result.", first.Name)
		}
	}
}

// readVerdict reads one cell, or says why it cannot.
func (r *reader) readVerdict(line row, role string, game *Game) verdict {
	cell, names := line.cell(role), [2]string{game.Seats[0].Name, game.Seats[1].Name}
	if role == loser {
		said, ok := line.judge(winner, line.column(role), names).read(cell)
		if !ok {
			r.faults.Fail(line.place(role), "%.40q does not say who lost. Write %s, %s or draw.", cell.Text, names[0], names[1])
		}
		return verdict{outcome: opposite[said.outcome], forfeit: said.forfeit, bothLost: said.bothLost}
	}
	if said, ok := line.judge(role, line.column(role), names).read(cell); ok {
		return said
	}
	switch pair, mistaken := cell.MistakenPair(); {
	case mistaken && (pair.InOrder || pair.First == pair.Second):
		return verdict{scores: []int{pair.First, pair.Second}}
	case mistaken:
		r.faults.Fail(line.place(role), "The spreadsheet turned this score into the date %.40q. Was it %d-%d or %[3]d-%[2]d? Format the column as text and type it again.",
			cell.Text, pair.First, pair.Second)
	case forfeitWords.has(cell.Text):
		return verdict{forfeit: true}
	default:
		r.faults.Fail(line.place(role), "%.40q does not say who won. Write %s, %s, draw, or the scores as 12-7.", cell.Text, names[0], names[1])
	}
	return verdict{}
}

// readPod reads who won a row's game for more than two.
func (r *reader) readPod(line row, game *Game) {
	role := winner
	if line.text(winner) == "" {
		role = result
	}
	text := line.text(role)
	if line.text(score)+line.text(otherScore) != "" {
		r.faults.Fail(line.place(score), "Scores of a game for three or more need a row for each player, under Round, Table, Player and Score.")
	}
	if text == "" || openWords.has(text) {
		return
	}
	name := text
	if match := winning.FindStringSubmatch(text); match != nil {
		name = match[1] + match[2] + match[3]
	}
	var won []int
	for i, seat := range game.Seats {
		if game.Seats[i].Outcome = matches.Draw; sheet.NameKey(text) == sheet.NameKey(seat.Name) {
			won = []int{i}
			break
		}
		if len(name) > 1 && isShortFor(name, seat.Name) {
			won = append(won, i)
		}
	}
	switch {
	case len(won) == 1:
		for i := range game.Seats {
			game.Seats[i].Outcome = matches.Loss
		}
		game.Seats[won[0]].Outcome = matches.Win
	case len(won) > 1 || outcomeWord(text) != matches.Draw:
		r.faults.Fail(line.place(role), "%.40q does not say who won. Write one player's whole name, or draw.", text)
	}
}
