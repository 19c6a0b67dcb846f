package league

import (
	"cmp"
	"slices"
	"strconv"
	"strings"

	"github.com/muster/muster/scoring"
)

// SideTotal is how one side has fared against the others.
type SideTotal struct {
	Side    string `json:"side"`
	Players int    `json:"players" doc:"Those who are on it now, less stand-ins and anyone who never came."`
	// Points is what results earned. Byes, bonuses and games within a side are left out, so that numbers alone win no war.
	Points scoring.Points `json:"points" doc:"What its players' results earned in games against another side."`
	Wins   int            `json:"wins"`
	Draws  int            `json:"draws"`
	Losses int            `json:"losses"`
}

// War gives each side's total up to and including a round, the most points first. A game counts for the side
// that it was played for, whichever the player is on now. A league with fewer than two sides has no war.
func (f *File) War(round int) ([]SideTotal, error) {
	if !f.usesSides() {
		return nil, nil
	}
	e, err := newEngine(f)
	if err != nil {
		return nil, err
	}
	w := &war{index: map[string]int{"": nobody}, fighters: map[[2]int]int{}}
	for _, side := range f.Sides {
		w.number(side)
	}
	for i := range e.Players {
		if player := &e.Players[i]; w.number(player.Side) != nobody && !player.StandIn && !player.NoShow {
			w.totals[w.number(player.Side)].Players++
		}
	}
	w.event = scoring.Event{System: e.Scoring, Scheme: e.Points}
	omitted := e.omitted()
	for i := range e.Games {
		if game := &e.Games[i]; game.finished() && game.Round <= round && (omitted == nil || !omitted[i]) {
			w.add(game, e.Players, e.seated[i])
		}
	}
	return w.sum()
}

// war scores the games across sides as an event of their own. A player is entered in it once for each side that they played for.
type war struct {
	totals   []SideTotal
	index    map[string]int // in totals, by sideKey
	event    scoring.Event
	fighters map[[2]int]int // each one's index in the event, by player and side
	sides    []int          // by fighter
}

// number gives a side's index in the totals, where it has its first spelling, or nobody for no side.
func (w *war) number(side string) int {
	key := sideKey(side)
	if _, known := w.index[key]; !known {
		w.index[key], w.totals = len(w.totals), append(w.totals, SideTotal{Side: strings.TrimSpace(side)})
	}
	return w.index[key]
}

func (w *war) add(game *Game, players []Player, seated []int) {
	sides := make([]int, len(seated))
	for i, player := range seated {
		sides[i] = w.number(*cmp.Or(game.Seats[i].Side, &players[player].Side))
	}
	if top := slices.Max(sides); !slices.ContainsFunc(sides, func(side int) bool { return side != nobody && side != top }) {
		return
	}
	scored := scoring.Game{Round: game.Round, Forfeit: game.Forfeit}
	for i, player := range seated {
		key := [2]int{player, sides[i]}
		if _, known := w.fighters[key]; !known {
			w.fighters[key] = len(w.sides)
			w.event.Players, w.sides = append(w.event.Players, strconv.Itoa(len(w.sides))), append(w.sides, sides[i])
		}
		scored.Seats = append(scored.Seats, game.Seats[i].scored(w.fighters[key]))
	}
	w.event.Games = append(w.event.Games, scored)
}

func (w *war) sum() ([]SideTotal, error) {
	table, err := scoring.Rank(w.event)
	if err != nil {
		return nil, err
	}
	for _, row := range table.Rows {
		fighter, _ := strconv.Atoi(row.Player) // add wrote it.
		if side := w.sides[fighter]; side != nobody {
			total := &w.totals[side]
			total.Points += row.Points
			total.Wins, total.Draws, total.Losses = total.Wins+row.Wins, total.Draws+row.Draws, total.Losses+row.Losses
		}
	}
	totals := slices.DeleteFunc(w.totals, func(t SideTotal) bool { return t == SideTotal{Side: t.Side} })
	if len(totals) < 2 {
		return nil, nil
	}
	slices.SortStableFunc(totals, func(a, b SideTotal) int { return cmp.Compare(b.Points, a.Points) })
	return totals, nil
}
