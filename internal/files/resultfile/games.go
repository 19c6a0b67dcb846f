package resultfile

import (
	"cmp"
	"fmt"
	"regexp"
	"slices"
	"strings"

	"github.com/muster/muster/internal/files/sheet"
	"github.com/muster/muster/matches"
)

var (
	versus = regexp.MustCompile(`(?i)^(.+?) (?:vs?\.?|versus|[-–—]) (.+)$`)
	// scoreline is a whole game in one cell: "Ann 12-7 Bo".
	scoreline = regexp.MustCompile(`^(\pL.*?) (\d{1,6}) ?[-–—:] ?(\d{1,6}) (\pL.*)$`)
	// standing is a record, points or a note of a drop after a name, and numbered any number there.
	standing = regexp.MustCompile(`(?i) ?[(\[] ?(?:drop(?:ped)?|withdrawn|[\d.,½]+ ?(?:pts?\.?|points?)|\d+(?:[-/]\d+){1,2}(?: ?[(,] ?\d+\)?)?) ?[)\]]$`)
	numbered = regexp.MustCompile(` ?[(\[][\d.,½]+[)\]]$`)
	// byeFor is a bye that has one cell to itself.
	byeFor = regexp.MustCompile(`(?i)^bye ?[:-] ?(\pL.*)$`)
)

// byWinner reports whether the row knows its players only as the winner and the loser.
func (r row) byWinner() bool {
	return r.has(winner) && r.has(loser) && !r.has(bothPlayers) && (!r.has(player) || !r.has(otherPlayer))
}

// seatRoles returns the columns of the first two players.
func (r row) seatRoles() [2]string {
	switch {
	case r.has(bothPlayers):
		return [2]string{bothPlayers, bothPlayers}
	case r.byWinner():
		return [2]string{winner, loser}
	}
	return [2]string{player, otherPlayer}
}

// names returns what stands in the place of the first two players.
func (r row) names() [2]string {
	seats := r.seatRoles()
	names := [2]string{r.text(seats[0]), r.text(seats[1])}
	if r.has(bothPlayers) {
		names[1] = ""
		if match := scoreline.FindStringSubmatch(names[0]); match != nil {
			names = [2]string{match[1], match[4]}
		} else if versus.MatchString(names[0]) {
			names = [2]string(versus.FindStringSubmatch(names[0])[1:])
		}
	}
	for i, role := range []string{lastName, otherLastName} {
		names[i] = r.bare(strings.TrimSpace(names[i] + " " + r.text(role)))
	}
	return names
}

// bare takes from a name what a pairing program adds to it, which would make a new player of them in each round.
func (s *source) bare(name string) string {
	switch {
	case !strings.HasSuffix(name, ")") && !strings.HasSuffix(name, "]"), s.isExport():
		return name
	case s.noted:
		return numbered.ReplaceAllString(name, "")
	}
	return standing.ReplaceAllString(name, "")
}

// isExport reports whether Muster wrote the table, so that all in it is as it seems.
func (s *source) isExport() bool { return s.Has(playerID) && (s.Has(log) || s.Has(forfeit)) }

// noGame says why a row that has names is no game and no bye, if it is not.
func (r row) noGame() string {
	names, said := r.names(), r.text(result)
	switch {
	case absentWords.has(names[1]) || isNobody(names[1]) && (absentWords.has(said) || losing.MatchString(said)):
		return "Sat the round out"
	case (placeholder.MatchString(names[0]) || placeholder.MatchString(names[1])) && r.text(score) == "" && (said == "" || openWords.has(said)):
		return "Its players are not known yet"
	}
	return ""
}

// readGame reads a row that has all of a game's players.
func (r *reader) readGame(line row, game Game) {
	seats, names := line.seatRoles(), line.names()
	for i, name := range names {
		if !isNobody(name) {
			game.Seats = append(game.Seats, r.seat(line, seats[i], name))
		}
	}
	for _, role := range []string{thirdPlayer, fourthPlayer} {
		if name := line.text(role); name != "" && !isNobody(name) {
			game.Seats = append(game.Seats, r.seat(line, role, line.bare(name)))
		}
	}
	switch {
	case len(game.Seats) == 0:
		r.faults.Fail(line.place(seats[0]), "Name this game's players, or leave the row out.")
		return
	case len(game.Seats) == 1:
		r.readBye(line, game)
		return
	case len(game.Seats) > 2 && line.hasFigures():
		r.faults.Fail(game.Place, "Figures of a game for three or more need a row for each player, under Round, Table and Player.")
	case len(game.Seats) > 2:
		r.readPod(line, &game)
	default:
		r.readResult(line, &game)
		r.readFigures(line, 0, &game.Seats[0])
		r.readFigures(line, 1, &game.Seats[1])
	}
	if !line.oneSided || len(game.Seats) > 2 || !r.mirror(line, game) {
		r.Games = append(r.Games, game)
	}
}

// readBye reads a row that has one player, and asks unless it says that they had a full bye.
func (r *reader) readBye(line row, game Game) {
	names, seats, said := line.names(), line.seatRoles(), line.text(result)
	empty := 1
	if isNobody(names[0]) {
		empty = 0
	}
	dashed := line.cell(seats[empty]).Text != "" && !line.has(bothPlayers) && said+line.text(winner)+line.text(score) != ""
	marked := dashed || names[empty] != "" || line.ticked(bye) || isBye(game.label) || slices.ContainsFunc([]string{result, winner, score, status}, func(role string) bool { return isBye(line.text(role)) })
	if match := byeFor.FindStringSubmatch(game.Seats[0].Name); match != nil {
		game.Seats[0].Name, marked = match[1], true
	}
	word := outcomeWord(said)
	switch short := halves.MatchString(said) || word == matches.Draw || empty == 1 && (word == matches.Loss || said == "0") || sheet.HasWord(names[empty]+" "+said, "half", "zero"); {
	case short && !line.ask("gives %s less than a win for a bye, and Muster's byes are all worth the same. Is it to count as one?", game.Seats[0].Name):
	case !marked && !line.ask("has only %s, with no name in %s. Is it a bye?", game.Seats[0].Name, line.Describe(line.column(seats[empty]))):
	default:
		r.Games = append(r.Games, game)
	}
}

// ticked reports whether a column says anything but no.
func (r row) ticked(role string) bool {
	return !slices.Contains([]string{"", "no", "n", "false", "0", "❌"}, strings.ToLower(r.text(role)))
}

// mirror handles files that list each game twice, once for each player. If the opponent's
// row came earlier, it merges this row into that game and returns true.
func (r *reader) mirror(line row, game Game) bool {
	own, other := sheet.NameKey(game.Seats[0].Name), sheet.NameKey(game.Seats[1].Name)
	at, found := r.gathered[game.key("", other, own)]
	if !found {
		if earlier, twice := r.gathered[game.key("", own, other)]; twice && r.Games[earlier].repeats(game) &&
			!line.ask("repeats the game of %s, as a form that is sent twice does. Is it a second game?", r.Games[earlier].Place) {
			return true
		}
		r.gathered[game.key("", own, other)] = len(r.Games)
		return false
	}
	delete(r.gathered, game.key("", other, own))
	if !r.Games[at].merge(game) {
		r.faults.Fail(line.place(result), "This is the game of %s, with a different result.", r.Games[at].Place)
	}
	return true
}

// repeats reports whether a later game has the same scores as this one, which two games seldom do.
func (g *Game) repeats(later Game) bool {
	return slices.EqualFunc(g.Seats, later.Seats, func(a, b Seat) bool { return a.Score != nil && b.Score != nil && *a.Score == *b.Score })
}

// merge adds what the second player's account of a game says, and reports whether the two agree.
func (g *Game) merge(mirrored Game) bool {
	g.Forfeit = g.Forfeit || mirrored.Forfeit
	for i, seat := range mirrored.Seats {
		known := &g.Seats[1-i]
		known.Outcome, known.Score = cmp.Or(known.Outcome, seat.Outcome), cmp.Or(known.Score, seat.Score)
		if seat.Outcome != "" && seat.Outcome != known.Outcome || seat.Score != nil && *seat.Score != *known.Score {
			return false
		}
		for key, value := range known.Values {
			if theirs, given := seat.Values[key]; given && theirs != value {
				return false
			}
		}
		if len(seat.Values) > len(known.Values) {
			known.Values = seat.Values
		}
	}
	return true
}

func (g *Game) key(tab, first, second string) gameKey {
	if g.day != nil {
		return gameKey{tab, fmt.Sprint(*g.day), first, second}
	}
	return gameKey{tab, fmt.Sprint(g.Round, g.ToGo, g.inCut), first, second}
}

// readSeat reads a row that has one player, whose game is known by its round and table.
func (r *reader) readSeat(line row, game Game) {
	seat, text := r.seat(line, player, cmp.Or(line.names()[0], line.cell(player).Text)), line.text(result)
	seat.ID = line.text(playerID)
	if isBye(text) || isBye(game.label) || line.ticked(bye) {
		game.Seats = []Seat{seat}
		r.Games = append(r.Games, game)
		return
	}
	said, ok := judge{role: result, chessPoints: line.chessPoints}.read(line.cell(result))
	if !ok || said.named {
		r.faults.Fail(line.place(result), "%.40q is not win, draw, loss or bye.", text)
	}
	if seat.Outcome, seat.Lost = said.outcome, r.number(line, armyLost); halves.MatchString(line.text(score)) {
		seat.Outcome = cmp.Or(seat.Outcome, matches.Draw)
	} else if seat.Score = r.number(line, score); seat.Score == nil && said.scores != nil {
		seat.Score = &said.scores[0]
	}
	r.readFigures(line, 0, &seat)
	if game.label == "" {
		r.faults.Fail(line.place(table), "Give the table, which shows who played whom.")
	}
	key := game.key(line.tab, sheet.Fold(game.label), "")
	if _, begun := r.gathered[key]; !begun {
		game.needsOpponent, r.gathered[key] = true, len(r.Games)
		r.Games = append(r.Games, game)
	}
	whole := &r.Games[r.gathered[key]]
	whole.Seats, whole.Forfeit = append(whole.Seats, seat), whole.Forfeit || game.Forfeit || said.forfeit
}

func (r *reader) seat(line row, role, name string) Seat {
	place := line.place(role)
	// Muster's pairings have no ids, and tell namesakes apart in a further column.
	if !line.Has(playerID) {
		tellsApart := func(heading sheet.Cell) bool {
			of, found := strings.CutSuffix(heading.Text, " shown as")
			return found && of == line.Heading(line.column(role))
		}
		if at := slices.IndexFunc(line.Header.Cells, tellsApart); at >= 0 {
			name = cmp.Or(line.Cell(at).Text, name)
		}
	}
	if garbled := line.cell(role).Garbled(); garbled != "" {
		r.faults.Fail(place, "%s", garbled)
	}
	if _, checked := r.names[name]; !checked {
		r.names[name] = r.faults.PersonName(place, name)
	}
	return Seat{Place: place, Name: r.names[name]}
}
