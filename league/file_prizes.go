package league

import (
	"cmp"
	"fmt"
	"slices"

	"github.com/muster/muster/scoring"
)

// Award is a prize that staff give by their own judgement, such as best painted.
type Award struct {
	Title  string `json:"title"`
	Player string `json:"player"`
}

// Prize is one line of the prize list.
type Prize struct {
	Title string `json:"title"`
	// Table is the one that decides the prize. An award has none.
	Table scoring.Track `json:"table,omitempty"`
	// Winner is empty if nobody qualifies, or players are tied.
	Winner string `json:"winner,omitempty"`
	// Tied has those between whom a [Decision] must choose.
	Tied []string `json:"tied,omitempty"`
	// Note says why the prize was passed down or withheld.
	Note string `json:"note,omitempty"`
}

var titles = map[scoring.Track]string{
	scoring.OverallTrack: "Overall champion", scoring.GameTrack: "Game champion", scoring.HobbyTrack: "Hobby champion",
}

// PrizeList gives the prizes as things stand, in order of precedence: the overall,
// game and hobby titles, the awards in their order, then the game table's other places.
func (f *File) PrizeList() ([]Prize, error) {
	night := prizeNight{oneEach: f.Prizes.OneEach, holds: map[string]string{}}
	races := map[scoring.Track]*race{}
	for _, track := range f.Tracks() {
		table, err := f.TrackTable(track, MaxRounds)
		if err != nil {
			return nil, err
		}
		races[track] = &race{track: track, table: table, left: table.Contenders()}
	}
	game := races[scoring.GameTrack]
	if len(races) == 1 {
		night.place(game, "Champion")
	} else {
		for _, track := range []scoring.Track{scoring.OverallTrack, scoring.GameTrack, scoring.HobbyTrack} {
			night.place(races[track], titles[track])
		}
	}
	for _, award := range f.Awards {
		night.award(award, game.table)
	}
	for place := 2; place <= min(cmp.Or(f.Prizes.Places, DefaultPrizePlaces), len(game.table.Rows)); place++ {
		night.place(game, fmt.Sprintf("Place %d", place))
	}
	return night.prizes, nil
}

// race tracks one table while its places are given out. Left has the rows of those who can still win one.
type race struct {
	track scoring.Track
	table *scoring.Table
	left  []scoring.Row
	// tied counts the places that wait for staff to settle a tie. That
	// many rows at the front of left are kept for them.
	tied int
	// given counts the places so far, won or tied.
	given int
}

// prizeNight collects the prizes as they are given out, and remembers who has one already.
type prizeNight struct {
	oneEach bool
	holds   map[string]string // the title of a prize, by its winner
	prizes  []Prize
}

func (n *prizeNight) barred(player string) bool { return n.oneEach && n.holds[player] != "" }

func (n *prizeNight) give(prize Prize) {
	if prize.Winner != "" {
		n.holds[prize.Winner] = prize.Title
	}
	n.prizes = append(n.prizes, prize)
}

// place gives out the next place of a table.
func (n *prizeNight) place(r *race, title string) {
	prize := Prize{Title: title, Table: r.track}
	r.left = slices.DeleteFunc(r.left, func(row scoring.Row) bool { return n.barred(row.Player) })
	r.given++
	if r.tied >= len(r.left) {
		prize.Note = "Nobody is left who qualifies."
		n.give(prize)
		return
	}
	if r.given == 1 && len(r.table.Leaders()) == 0 {
		prize.Note = "Nobody won the final."
		n.give(prize)
		return
	}
	next := r.left[r.tied]
	for _, row := range r.left {
		if row.Rank == next.Rank {
			prize.Tied = append(prize.Tied, row.Player)
		}
	}
	if next.Rank > r.given {
		prize.Note = fmt.Sprintf("Passed down to rank %d: those above have a prize already, or too few games.", next.Rank)
	}
	if len(prize.Tied) > 1 {
		r.tied++
	} else {
		prize.Winner, prize.Tied, r.left = next.Player, nil, slices.Delete(r.left, r.tied, r.tied+1)
	}
	n.give(prize)
}

func (n *prizeNight) award(award Award, table *scoring.Table) {
	prize := Prize{Title: award.Title}
	switch {
	case slices.ContainsFunc(table.Rows, func(row scoring.Row) bool { return row.Player == award.Player && row.Disqualified }):
		prize.Note = "Withheld: the player is disqualified."
	case slices.ContainsFunc(table.Rows, func(row scoring.Row) bool { return row.Player == award.Player && row.GamesShort > 0 }):
		prize.Note = "Withheld: the player has too few games for a prize."
	case n.barred(award.Player):
		prize.Note = fmt.Sprintf("Withheld: it is one prize each, and the player has %s.", n.holds[award.Player])
	default:
		prize.Winner = award.Player
	}
	n.give(prize)
}
