package league

import (
	"errors"
	"fmt"
	"slices"

	"github.com/muster/muster/matches/pairing"
	"github.com/muster/muster/scoring"
)

// ErrNoSuchRound is wrapped by the error for pairing a round that the league does not have.
var ErrNoSuchRound = errors.New("there is no such round to pair")

// Round is a newly paired round. Its games can be appended to the file's.
type Round struct {
	Number int `json:"round"`
	// Games has the best table first and the bye last.
	Games []Game `json:"games"`
	// Notes tell the organiser what could not be avoided or proved.
	Notes []string `json:"notes"`
}

// PairNext pairs the round after the last one that has a game. Byes already
// entered for that round count as awarded: see [File.PairRound].
func (f *File) PairNext() (Round, error) {
	checked, err := f.check()
	if err != nil {
		return Round{}, err
	}
	return checked.pair(checked.nextRound())
}

// PairRound pairs, by Swiss, those who have not dropped and have no game or bye
// in that round yet. It goes by earlier rounds only, and returns only new games.
func (f *File) PairRound(number int) (Round, error) {
	checked, err := f.check()
	if err != nil {
		return Round{}, err
	}
	return checked.pair(number)
}

func (c *checkedFile) nextRound() int {
	next := 1
	var withByes roundSet
	for i := range c.Games {
		if game := &c.Games[i]; game.Bye == "" {
			next = max(next, game.Round+1)
		} else {
			withByes.add(game.Round)
		}
	}
	for withByes.has(next) && c.full(next) {
		next++
	}
	return next
}

func (c *checkedFile) pair(number int) (Round, error) {
	last := c.Rounds
	if last == 0 {
		last = MaxRounds
	}
	if number < 1 || number > last {
		return Round{}, fmt.Errorf("%w: the league's rounds are 1 to %d, and this would be round %d", ErrNoSuchRound, last, number)
	}
	table, err := scoring.Rank(c.event(number - 1))
	if err != nil {
		return Round{}, err
	}
	field := c.field(number, table.Rows)
	paired, err := pairing.Swiss(field)
	if err != nil {
		return Round{}, err
	}
	round := Round{Number: number, Games: make([]Game, 0, len(paired.Games)+len(paired.Byes))}
	for _, game := range paired.Games {
		seats := make([]Seat, len(game.Seats))
		for i, player := range game.Seats {
			seats[i].Player = field.Players[player].ID
		}
		round.Games = append(round.Games, Game{Round: number, Seats: seats, Reason: game.Reason})
	}
	for _, bye := range paired.Byes {
		round.Games = append(round.Games, Game{Round: number, Bye: field.Players[bye.Player].ID, Reason: bye.Reason})
	}
	round.Notes = slices.Concat(c.awardedNotes(number), paired.Notes)
	if round.Notes == nil {
		round.Notes = []string{}
	}
	return round, nil
}

func (c *checkedFile) awardedNotes(round int) []string {
	var notes []string
	for i := range c.Games {
		if game := &c.Games[i]; game.Round == round && game.Bye != "" {
			notes = append(notes, c.Players[c.seated[i][0]].label()+" already has a bye in this round.")
		}
	}
	return notes
}
