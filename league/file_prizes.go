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

// Title is what the winner of one table is called.
type Title struct {
	Table scoring.Track
	Name  string
}

// Titles gives those of a league with these tables, the highest first.
func Titles(tables []scoring.Track) []Title {
	if len(tables) <= 1 {
		return []Title{{scoring.GameTrack, "Champion"}}
	}
	return []Title{{scoring.OverallTrack, "Overall champion"}, {scoring.GameTrack, "Game champion"}, {scoring.HobbyTrack, "Hobby champion"}}
}

// Champions gives who holds a table's title as things stand, or those tied for it.
// It follows the prize list, on which a title can pass down.
func (f *File) Champions(track scoring.Track) (players []string, err error) {
	prizes, err := f.PrizeList()
	if err != nil {
		return nil, err
	}
	if at := slices.IndexFunc(prizes, func(prize Prize) bool { return prize.Table == track }); at >= 0 {
		if prizes[at].Winner != "" {
			return []string{prizes[at].Winner}, nil
		}
		return prizes[at].Tied, nil
	}
	table, err := f.TrackTable(track, MaxRounds)
	if err != nil {
		return nil, err
	}
	for _, row := range table.Leaders() {
		players = append(players, row.Player)
	}
	return players, nil
}

// LapsedDecisions reports, for each of the Decisions, whether it no longer settles a tie.
func (f *File) LapsedDecisions() ([]bool, error) {
	lapsed := make([]bool, len(f.Decisions))
	tables, seen := map[scoring.Track]*scoring.Table{}, map[scoring.Track]int{}
	for i, decision := range f.Decisions {
		track := cmp.Or(decision.Table, scoring.GameTrack)
		if tables[track] == nil {
			table, err := f.TrackTable(track, MaxRounds)
			if err != nil {
				return nil, err
			}
			tables[track] = table
		}
		lapsed[i] = !tables[track].Applied(seen[track])
		seen[track]++
	}
	return lapsed, nil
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
	game, places := races[scoring.GameTrack], f.Prizes.PlaceCount()
	for _, title := range Titles(f.Tracks()) {
		if title.Table != scoring.GameTrack || places > 0 {
			night.place(races[title.Table], title.Name)
		}
	}
	for _, award := range f.Awards {
		night.award(award, game.table)
	}
	for place := 2; place <= min(places, len(game.table.Rows)); place++ {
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
