package resultfile

import (
	"math"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"time"

	"github.com/muster/muster/internal/files/sheet"
	"github.com/muster/muster/matches/pairing"
)

var (
	numberWords = strings.Fields("one two three four five six seven eight nine ten eleven twelve")
	// roundTitle is a round's name in words, which may go on: "Week 2 (14 January)".
	roundTitle = regexp.MustCompile(`(?i)^(?:swiss(?: round)?|week|wk|w|round|rnd|rd|r|game|matchday|runde|woche|ronde|ronda)[._-]? ?#? ?(\d{1,4}|` + strings.Join(numberWords, "|") + `)(?:$|:| *[(,]| [-–]| (?:of|on|pairings|results)\b)`)
	// stageTitle is a round of a bracket. The first three groups are the last three rounds, and the fourth is a number of players.
	stageTitle = regexp.MustCompile(`^(?:(f|finals?|finale|grandfinals?)|(sf|semis?|semifinals?|halbfinale)|(qf|quarters|quarterfinals?|viertelfinale)|(?:top|roundof|last)(\d{1,3}))\d?$`)
	ordinal    = regexp.MustCompile(`(?i)^#? ?(\d{1,4})(?:st|nd|rd|th|\.|[.,]0+)?(?: week| round)?$`)
)

// numberIn reads a number that may have its column's word before it.
func numberIn(text, word string) (int, bool) {
	if n, ok := sheet.ParseWhole(text); ok && n < 10_000 {
		return n, true
	}
	match := ordinal.FindStringSubmatch(strings.TrimSpace(strings.TrimPrefix(strings.ToLower(text), word)))
	if match == nil {
		return 0, false
	}
	n, err := strconv.Atoi(match[1])
	return n, err == nil
}

func titled(text string) (int, bool) {
	if match := roundTitle.FindStringSubmatch(strings.Join(strings.Fields(text), " ")); match != nil {
		if at := slices.Index(numberWords, strings.ToLower(match[1])); at >= 0 {
			return at + 1, strings.ContainsAny(text, " _-") // Wone is a name.
		}
		return numberIn(match[1], "")
	}
	return 0, false
}

// named reads the name of a round, or of a stage of a bracket.
func named(text string) (Game, bool) {
	if number, ok := titled(text); ok {
		return Game{Round: number}, true
	}
	match := stageTitle.FindStringSubmatch(sheet.Fold(text))
	if match == nil {
		return Game{}, false
	}
	toGo := 1 + slices.IndexFunc(match[1:], func(group string) bool { return group != "" })
	if players := parseScore(match[4]); players != nil {
		return Game{ToGo: pairing.BracketRounds(*players), top: *players}, *players > 1
	}
	return Game{ToGo: toGo}, toGo > 0
}

// section reads a row that holds only a round's name, as the heading of the games below it.
func section(r sheet.Row, tab string) (Game, bool) {
	column := len(r.Cells) - 1
	if slices.ContainsFunc(r.Cells[:column], func(c sheet.Cell) bool { return c.Text != "" }) {
		return Game{}, false
	}
	when, ok := named(r.Cell(column).Text)
	when.RoundPlace = tab + r.Place(column)
	return when, ok
}

// firstRound returns the round that a sheet's name or title gives, if either does.
func firstRound(s sheet.Sheet, header sheet.Row, tab string) (when Game) {
	// A tab called Final may only be the last version of a file.
	if title, ok := named(s.Name); ok && (title.ToGo == 0 || tab != "") {
		when, when.RoundPlace = title, "sheet "+strconv.Quote(s.Name)
	}
	for _, r := range s.Rows {
		if r.Number >= header.Number {
			break
		}
		if title, ok := section(r, tab); ok {
			when = title
		}
	}
	return when
}

// follow updates when to the round or date that a row gives. A row that gives none stays in
// the round of the row above. It reports whether the row holds a game.
func (r *reader) follow(when *Game, line row) bool {
	if title, ok := section(line.Row, line.tab); ok {
		*when = title
		return false
	}
	column := round
	if !line.has(round) && when.Round+when.ToGo == 0 {
		column = date
	}
	if text := line.text(column); text != "" && (text != when.label || column == date) {
		*when = r.readRound(line, column)
	} else if text != "" {
		when.RoundPlace = line.place(column)
	}
	if !slices.ContainsFunc([]string{player, otherPlayer, bothPlayers, winner, loser, score, result}, func(c string) bool { return line.text(c) != "" }) {
		return false
	}
	if when.RoundPlace == "" {
		when.RoundPlace = line.place(round)
		r.takeChosenRound(when, line)
	}
	return true
}

func (r *reader) readRound(line row, column string) Game {
	text, place := line.text(column), line.place(column)
	when, ok := roundIn(text)
	if !ok || column != round || line.cell(column).Date != nil {
		when = Game{day: readDay(line.cell(column))}
	}
	if when.Round+when.ToGo == 0 && when.day == nil {
		r.faults.Fail(place, "%.40q is not a round, such as 3 or Final, or a date with its year, such as 2030-01-31.", text)
	}
	when.RoundPlace, when.label = place, text
	return when
}

// takeChosenRound gives games that have no round the one that a person chose, or asks for it.
func (r *reader) takeChosenRound(when *Game, line row) {
	chosen, ok := roundIn(r.choices.Round)
	switch {
	case ok && chosen.Round+chosen.ToGo > 0:
		when.Round, when.ToGo, when.top = chosen.Round, chosen.ToGo, chosen.top
	case r.choices.Round == AnyRound:
	case line.has(round) || line.has(date):
		r.faults.Fail(when.RoundPlace, "Say when this game was played, in a column headed Round, Week or Date.")
	default:
		r.ask(sheet.Doubt{
			Choice: RoundChoice, Answers: []string{RoundChoice + "=NUMBER", RoundChoice + "=" + AnyRound},
			Message: "No column says when the games were played. Which round are they of, or may each go into the first in which its players are free?",
		})
	}
}

func roundIn(text string) (Game, bool) {
	if number, ok := numberIn(text, ""); ok {
		return Game{Round: number}, true
	}
	return named(text)
}

// order is greater for a later round.
func (g *Game) order() int {
	if g.ToGo > 0 {
		return math.MaxInt32 - g.ToGo
	}
	return g.Round
}

// isCut reports whether the name of a stage is that of a bracket.
func isCut(text string) bool {
	return sheet.HasWord(text, "cut", "top", "elimination", "elim", "playoff", "playoffs", "knockout", "bracket", "finals")
}

// countDownCut names the numbered rounds of the cut by how far they are from its final, since files number them from 1 again.
// That goes by the size of its tables: a top 16 in fours is two rounds from the end.
func (r *reader) countDownCut() {
	first, seats := math.MaxInt, map[int]int{}
	var knockout pairing.Knockout
	for _, game := range r.Games {
		if game.inCut || game.ToGo > 0 {
			knockout.TableSize = max(knockout.TableSize, len(game.Seats))
		}
		if game.inCut && game.Round > 0 {
			first = min(first, game.Round)
			seats[game.Round] += len(game.Seats)
		}
	}
	rounds := knockout.Depth(seats[first])
	for number, players := range seats {
		rounds = max(rounds, number-first+pairing.BracketRounds(min(players, 2)))
	}
	for i := range r.Games {
		if game := &r.Games[i]; game.inCut && game.Round > 0 {
			game.Round, game.ToGo = 0, max(1, rounds-game.Round+first)
		} else if game.ToGo > 0 && game.top > 0 {
			game.ToGo = knockout.Depth(game.top)
		}
	}
}

// numberWeeks makes a round of each week, Monday to Sunday, in which a game is dated.
func (r *reader) numberWeeks() {
	dated := slices.IndexFunc(r.Games, func(g Game) bool { return g.day != nil })
	if dated < 0 {
		return
	}
	if at := slices.IndexFunc(r.Games, func(g Game) bool { return g.day == nil }); at >= 0 {
		r.faults.Fail(r.Games[dated].RoundPlace, "This is a date, but %s is a round. Use one or the other throughout.", r.Games[at].RoundPlace)
		return
	}
	rounds := r.weeks(func(d *day) time.Time { return d.dayFirst })
	switch other := r.weeks(func(d *day) time.Time { return d.monthFirst }); {
	case rounds == nil && other != nil:
		rounds = other
	case rounds == nil || other != nil && !slices.Equal(rounds, other):
		at := slices.IndexFunc(r.Games, func(g Game) bool { return g.day.dayFirst != g.day.monthFirst })
		r.faults.Fail(r.Games[at].RoundPlace, "The dates do not show whether the day or the month comes first. Write them as 2030-01-31, or add a column headed Round.")
		return
	}
	for i := range r.Games {
		r.Games[i].Round = rounds[i]
	}
	r.warn("The file has dates and no rounds, so each week from Monday to Sunday that has a game is a round.")
}

// weeks returns each game's round by one reading of the dates, or nil if some date has no such reading.
func (r *reader) weeks(reading func(*day) time.Time) []int {
	mondays := make([]time.Time, len(r.Games))
	for i, game := range r.Games {
		played := reading(game.day)
		if played.IsZero() {
			return nil
		}
		mondays[i] = played.AddDate(0, 0, -(int(played.Weekday())+6)%7)
	}
	distinct := slices.CompactFunc(slices.SortedFunc(slices.Values(mondays), time.Time.Compare), time.Time.Equal)
	rounds := make([]int, len(mondays))
	for i, monday := range mondays {
		before, _ := slices.BinarySearchFunc(distinct, monday, time.Time.Compare)
		rounds[i] = before + 1
	}
	return rounds
}
