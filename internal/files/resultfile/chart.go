package resultfile

import (
	"cmp"
	"maps"
	"regexp"
	"slices"
	"strconv"
	"strings"

	"github.com/muster/muster/internal/files/sheet"
	"github.com/muster/muster/matches"
)

// A chart has a row for each player, and across it their game of each round.

// findChart returns the way to read a table as a chart, or nil if it is none.
func (r *reader) findChart(s *source) func() {
	rounds, coded := s.roundsAcross(), s.free(func(_ row, cell sheet.Cell) bool { return chartCode.MatchString(cell.Text) })
	if len(rounds) == 0 && (len(coded) < 2 || s.Has(otherPlayer)) {
		return nil
	}
	names := slices.DeleteFunc(s.nameColumns(), func(column int) bool { return slices.Contains(coded, column) })
	if !s.Has(player) && (len(names) == 0 || !s.Assign(player, names[0])) {
		return nil
	}
	s.oneSided = true
	if len(rounds) > 0 {
		return func() { r.readAcross(s, rounds) }
	}
	return func() { r.readCoded(s, coded) }
}

// roundHeading is a heading such as "Round 2 opponent" or "Score R2".
var roundHeading = regexp.MustCompile(`(?i)^(.*?)\b(?:round|rd|r|week|wk|w|game|g) ?(\d{1,3})(?:\b|_)(.*)$`)

// roundsAcross returns the columns of each round, by role, where several rounds have a column of opponents.
func (s *source) roundsAcross() map[int]map[string]int {
	rounds := map[int]map[string]int{}
	for column, cell := range s.Header.Cells {
		match := roundHeading.FindStringSubmatch(cell.Text)
		if match == nil || s.Chosen(column) {
			continue
		}
		number, _ := strconv.Atoi(match[2])
		for _, role := range roles {
			known := slices.ContainsFunc(role.Headings, func(h string) bool { return sheet.Fold(h) == sheet.Fold(match[1]+match[3]) })
			if known && number > 0 && slices.Contains([]string{otherPlayer, result, score, otherScore}, role.Name) {
				if rounds[number] == nil {
					rounds[number] = map[string]int{}
				}
				rounds[number][role.Name] = column
			}
		}
	}
	maps.DeleteFunc(rounds, func(_ int, columns map[string]int) bool { _, found := columns[otherPlayer]; return !found })
	return rounds
}

func (r *reader) readAcross(s *source, rounds map[int]map[string]int) {
	for _, number := range slices.Sorted(maps.Keys(rounds)) {
		columns := rounds[number]
		columns[player] = s.Column(player)
		for _, cells := range s.Rows {
			line := row{Row: cells, source: s, columns: columns}
			if line.text(otherPlayer)+line.text(result)+line.text(score) != "" && line.noGame() == "" && len(r.Games) <= maxRows {
				r.readGame(line, Game{Place: line.place(otherPlayer), RoundPlace: line.place(otherPlayer), Round: number})
			}
		}
	}
	r.warn("The file is read as a row for each player, with columns for each round.")
}

var (
	// chartCode is a game as chess programs print it, with the opponent's number: 12w1, 12b½, 12:W, W12 or +B12.
	chartCode = regexp.MustCompile(`^(?:(\d{1,4}) ?[wbs:] ?([01½=+WDL-])|(?:([WDLXF])|([+=-])[WB]) ?(\d{1,4}) ?[wb]?)$`)
	// chartByes are full byes, and chartBlanks rounds that were sat out.
	chartByes, chartBlanks = []string{"-1", "- 1", "1", "+", "b", "b---", "+bye"}, []string{"", "0", "-0", "- 0", "u", "u---", "u0"}
	chartOutcomes          = map[string]matches.Outcome{
		"1": matches.Win, "W": matches.Win, "+": matches.Win, "X": matches.Win, "0": matches.Loss, "L": matches.Loss, "-": matches.Loss, "F": matches.Loss,
		"½": matches.Draw, "=": matches.Draw, "D": matches.Draw,
	}
)

// readCoded reads a chart whose cells know opponents by their numbers. Both players' cells must tell of each game.
func (r *reader) readCoded(s *source, columns []int) {
	numbered := map[string]sheet.Row{}
	for i, cells := range s.Rows {
		own := strings.TrimSuffix(cells.Cell(0).Text, ".")
		numbered[strconv.Itoa(*cmp.Or(parseScore(own), new(i+1)))] = cells
	}
	for column := columns[0]; column <= columns[len(columns)-1] && len(r.Games) <= maxRows; column++ {
		when := Game{Round: column - columns[0] + 1}
		if number := parseScore(digitRun.FindString(s.Heading(column))); number != nil && *number > 0 {
			when.Round = *number
		}
		for _, cells := range s.Rows {
			if line := (row{Row: cells, source: s, columns: map[string]int{player: s.Column(player), result: column}}); line.text(player) != "" {
				r.readCode(line, when, numbered)
			}
		}
	}
	for _, at := range slices.Sorted(maps.Values(r.gathered)) {
		if game := r.Games[at]; game.needsOpponent {
			r.faults.Fail(game.Place, "The row of %s does not have this game.", game.Seats[1].Name)
		}
	}
	r.warn("The file is read as a chart in which a cell gives the opponent's number and the result.")
}

func (r *reader) readCode(line row, game Game, numbered map[string]sheet.Row) {
	text := line.text(result)
	game.Place, game.RoundPlace, game.Seats = line.place(result), line.place(result), []Seat{r.seat(line, player, line.text(player))}
	match := chartCode.FindStringSubmatch(text)
	switch lower := strings.TrimSuffix(strings.ToLower(text), ".0"); {
	case slices.Contains(chartBlanks, lower):
	case slices.Contains(chartByes, lower) || sheet.IsBye(text):
		r.Games = append(r.Games, game)
	case match == nil || numbered[match[1]+match[5]].Number == 0:
		r.faults.Fail(game.Place, "%.40q is not a full bye, or a result with the number of a player who has a row.", text)
	default:
		other, sign := line, cmp.Or(match[2], match[3], match[4])
		other.Row = numbered[match[1]+match[5]]
		game.Seats, game.needsOpponent = append(game.Seats, r.seat(other, player, other.text(player))), true
		game.Seats[0].Outcome, game.Forfeit = chartOutcomes[sign], strings.ContainsAny(match[2]+match[3], "+-XF")
		// The loser of a forfeit does not say whether the other came.
		if !game.Forfeit {
			game.Seats[1].Outcome = opposite[chartOutcomes[sign]]
		}
		if !r.mirror(line, game) {
			r.Games = append(r.Games, game)
		}
	}
}
