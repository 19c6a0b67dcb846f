package resultfile

import (
	"fmt"
	"slices"
	"strings"

	"github.com/muster/muster/internal/files/sheet"
	"github.com/muster/muster/matches"
)

// blank reports whether a game has nothing but scores of 0, as a sheet has before they are filled in.
func (g *Game) blank() bool {
	return !g.Bye() && !g.Forfeit && !g.figured() && g.Seats[0].Score != nil && !slices.ContainsFunc(g.Seats, func(s Seat) bool { return s.Outcome != "" || s.Score != nil && *s.Score != 0 })
}

// highScore is one that shows a game to be of a kind which seldom ends 0-0.
const highScore = 10

// settleZeros tells a game that is still to play from a goalless draw. It is to play if its row says so, or
// nothing from its round on has a result. In the last round that has any, a person must say unless it is a lone one among low scores.
func (r *reader) settleZeros() {
	reached, highest, blanks := -1, 0, map[int]int{}
	for _, game := range r.Games {
		if game.blank() {
			blanks[game.order()]++
		} else if !game.Bye() && (game.Played() || game.Seats[0].Score != nil) {
			reached = max(reached, game.order())
		}
		for _, seat := range game.Seats {
			if seat.Score != nil {
				highest = max(highest, *seat.Score)
			}
		}
	}
	for i := range r.Games {
		game := &r.Games[i]
		switch at := game.order(); {
		case !game.blank() || r.choices.Zeros == ZerosDrawn:
		case r.choices.Zeros == ZerosUnplayed, game.pending, reached < 0, at > reached && (blanks[at] > 1 || highest >= highScore):
			for seat := range game.Seats {
				game.Seats[seat].Score, game.Seats[seat].Values = nil, nil
			}
			r.warn("Games with a score of 0-0 and no winner are read as still to play.")
		case at > reached, at == reached && (highest >= highScore || blanks[at] > 1 || at == 0):
			r.ask(sheet.Doubt{
				Choice: ZerosChoice, Answers: []string{ZerosChoice + "=" + ZerosUnplayed, ZerosChoice + "=" + ZerosDrawn},
				Message: fmt.Sprintf("The game in %s stands at 0-0. Is that a draw, or a game still to play?", game.Place),
			})
		default:
			r.warn("A score of 0-0 is read as a draw.")
		}
	}
}

// settleDummies asks about each opponent who is called like a bye, and has nothing but losses.
func (r *reader) settleDummies() {
	dummies := map[string]bool{}
	for _, name := range r.names {
		if sheet.MayBeNobody(name) || sheet.HasWord(name, "bye") && strings.HasPrefix(sheet.Fold(name), "bye") {
			dummies[name] = true
		}
	}
	for _, game := range r.Games {
		for _, seat := range game.Seats {
			if seat.ID != "" || game.Bye() || seat.Outcome == matches.Win || seat.Outcome == matches.Draw {
				delete(dummies, seat.Name)
			}
		}
	}
	isDummy := func(seat Seat) bool { return dummies[seat.Name] }
	for i := range r.Games {
		game := &r.Games[i]
		switch at := slices.IndexFunc(game.Seats, isDummy); {
		case at < 0 || len(game.Seats) != 2 || r.choices.Dummy == DummyPlayer:
		case r.choices.Dummy == DummyBye:
			game.Seats, game.Forfeit = []Seat{{Place: game.Seats[1-at].Place, Name: game.Seats[1-at].Name}}, false
		default:
			r.ask(sheet.Doubt{
				Choice: DummyChoice, Answers: []string{DummyChoice + "=" + DummyBye, DummyChoice + "=" + DummyPlayer},
				Message: fmt.Sprintf("Is %.40q, in %s, a player or the name for a bye?", game.Seats[at].Name, game.Seats[at].Place),
			})
		}
	}
}

// settle works out who won from the scores where a game has no outcomes. It
// refuses a result that is given for only some of the players.
func (r *reader) settle(game *Game) {
	var decided, scores []int
	for i, seat := range game.Seats {
		if seat.Outcome != "" {
			decided = append(decided, i)
		}
		if seat.Score != nil {
			scores = append(scores, *seat.Score)
		}
	}
	switch {
	case game.Bye() && game.needsOpponent:
		r.faults.Fail(game.Seats[0].Place, "Nobody else is at this table in this round. Add the opponent's row, or write bye.")
	case game.Forfeit && !game.Bye() && len(decided)+len(scores) == 0:
		r.faults.Fail(game.Place, "Say who won this forfeit, or write double forfeit as its result.")
	case len(decided) == len(game.Seats) && len(scores) == len(game.Seats) && !game.figured():
		if at := slices.IndexFunc(game.Seats, func(s Seat) bool { return s.Outcome == matches.Win }); at >= 0 && scores[at] < slices.Max(scores) {
			r.warn("In %s the winner, %s, has the lower score.", game.Place, game.Seats[at].Name)
		}
	case len(decided) == len(game.Seats), len(decided)+len(scores) == 0:
	case len(decided) > 0 || len(scores) < len(game.Seats):
		r.faults.Fail(game.Place, "Give every player of this game a score, or say who won.")
	default:
		game.ByScore = true
		best, top := slices.Max(scores), matches.Win
		if slices.Contains(scores[slices.Index(scores, best)+1:], best) {
			top = matches.Draw
		}
		for i, points := range scores {
			if game.Seats[i].Outcome = matches.Loss; points == best {
				game.Seats[i].Outcome = top
			}
		}
	}
}
