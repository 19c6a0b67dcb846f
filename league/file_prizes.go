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
	// Group is the one whose table decides the prize, in a league that is [File.Divided].
	Group int `json:"group,omitempty"`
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
// It follows the prize list, on which a title can pass down. A league that is [File.Divided] has a title for each group.
func (f *File) Champions(track scoring.Track) (players []string, err error) {
	prizes, err := f.PrizeList()
	if err != nil {
		return nil, err
	}
	if !slices.ContainsFunc(prizes, func(prize Prize) bool { return prize.Table == track }) {
		// A title that has no prize goes to whoever leads.
		var unlisted prizeNight
		races, err := f.races(track)
		if err != nil {
			return nil, err
		}
		unlisted.title(races, "")
		prizes = unlisted.prizes
	}
	given := map[int]bool{}
	for _, prize := range prizes {
		if prize.Table != track || given[prize.Group] {
			continue
		}
		if given[prize.Group], players = true, append(players, prize.Tied...); prize.Winner != "" {
			players = append(players, prize.Winner)
		}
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
	races := map[scoring.Track][]*race{}
	for _, track := range f.Tracks() {
		var err error
		if races[track], err = f.races(track); err != nil {
			return nil, err
		}
	}
	game, places := races[scoring.GameTrack], f.Prizes.PlaceCount()
	for _, title := range Titles(f.Tracks()) {
		if title.Table != scoring.GameTrack || places > 0 {
			night.title(races[title.Table], title.Name)
		}
	}
	for _, award := range f.Awards {
		night.award(award, game[0].table)
	}
	for place := 2; place <= places; place++ {
		night.runnersUp(game, place)
	}
	return night.prizes, nil
}

// races gives the one race of a table, or a race for each group where the groups never meet.
func (f *File) races(track scoring.Track) (races []*race, err error) {
	table, err := f.TrackTable(track, MaxRounds)
	if err != nil {
		return nil, err
	}
	if track != scoring.GameTrack || !f.Divided() {
		return []*race{{track: track, table: table, size: len(table.Rows), left: table.Contenders()}}, nil
	}
	contends := map[string]bool{}
	for _, row := range table.Contenders() {
		contends[row.Player] = true
	}
	groups, err := f.GroupTables(MaxRounds)
	for _, group := range groups {
		r := &race{track: track, table: table, group: group.Number, size: len(group.Rows)}
		r.left = slices.DeleteFunc(group.Rows, func(row scoring.Row) bool { return !contends[row.Player] })
		races = append(races, r)
	}
	return races, err
}

// race tracks one table while its places are given out. Left has the rows of those who can still win one.
type race struct {
	track scoring.Track
	table *scoring.Table
	left  []scoring.Row
	// group is 0 in a race for the whole field, and size is how many the race ranks.
	group, size int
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
	if n.oneEach && prize.Winner != "" {
		n.holds[prize.Winner] = prize.Title
	}
	n.prizes = append(n.prizes, prize)
}

// title gives out the first place of each race.
func (n *prizeNight) title(races []*race, name string) {
	for _, r := range races {
		if r.group > 0 {
			name = GroupTitle(r.group)
		}
		n.place(r, name)
	}
}

// runnersUp gives out a lower place of each race that is large enough to have it.
func (n *prizeNight) runnersUp(races []*race, place int) {
	for _, r := range races {
		switch {
		case place > r.size:
		case r.group > 0:
			n.place(r, fmt.Sprintf("%s, place %d", GroupName(r.group), place))
		default:
			n.place(r, fmt.Sprintf("Place %d", place))
		}
	}
}

// place gives out the next place of a table.
func (n *prizeNight) place(r *race, title string) {
	prize := Prize{Title: title, Table: r.track, Group: r.group}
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
