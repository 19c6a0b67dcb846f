package league

import (
	"slices"
	"strings"

	"github.com/muster/muster/matches/pairing"
	"github.com/muster/muster/scoring"
)

// nobody stands where the index of a player or game is wanted and there is none.
const nobody = pairing.Vacant

// attends reports whether the player is there to play in a round.
func (p *Player) attends(round int) bool {
	return !p.Dropped && p.Joined <= round && !slices.Contains(p.Absent, round)
}

// missedBefore reports whether the player joined late or sat out an earlier round.
func (p *Player) missedBefore(round int) bool {
	return p.Joined > 1 || slices.ContainsFunc(p.Absent, func(absent int) bool { return absent < round })
}

// waiting reports whether a player attends a round and has no game or bye in it yet.
func (c *checkedFile) waiting(player, round int) bool {
	return c.Players[player].attends(round) && !c.booked[player].has(round)
}

// full reports whether nobody still needs a game in a round.
func (c *checkedFile) full(round int) bool {
	if c.inBracket(round) {
		paired, err := c.pairBracket(round)
		return err == nil && len(paired.Games) == 0
	}
	return c.stillToPair(round) == 0
}

func (c *checkedFile) stillToPair(round int) (count int) {
	for i := range c.Players {
		if !c.Players[i].StandIn && c.waiting(i, round) {
			count++
		}
	}
	return count
}

// entry is the players who are still in the league, as pairing needs them.
type entry struct {
	pairing.Field
	place  []int // in the field, by place in the file; or nobody
	player []int // in the file, by place in the field
}

func (c *checkedFile) entry(round int, standings []scoring.Place) *entry {
	e := &entry{place: slices.Repeat([]int{nobody}, len(c.Players)), player: make([]int, 0, len(c.Players))}
	for i := range c.Players {
		if !c.Players[i].Dropped && !c.Players[i].StandIn {
			e.place[i], e.player = len(e.player), append(e.player, i)
		}
	}
	e.Field = pairing.Field{
		Players: make([]pairing.Player, len(e.player)), Round: round, Rounds: c.regular, Seed: c.Seed,
		ThreeWay: c.OddField == OddThreeWay, StandIn: len(c.standIns(round)) > 0,
	}
	meetings := make([]pairing.Meeting, len(e.player)*round)
	for place, i := range e.player {
		player, row := &c.Players[i], standings[i]
		e.Players[place] = pairing.Player{
			ID: player.ID, Name: player.label(), Points: int64(row.Points), Rank: row.Rank,
			Placed: !c.waiting(i, round), Missed: player.missedBefore(round),
			Faction:  strings.ToLower(strings.TrimSpace(player.Faction)),
			Meetings: meetings[place*round : place*round : (place+1)*round],
		}
		for _, id := range player.Avoid {
			if other := e.place[c.index[id]]; other != nobody {
				e.Players[place].Avoid = append(e.Players[place].Avoid, other)
			}
		}
	}
	anyStandIn := len(c.unranked()) > 0
	for i := range c.Games {
		if c.Games[i].Round <= round {
			e.addHistory(&c.Games[i], c.seated[i], anyStandIn && c.hasStandIn(i))
		}
	}
	return e
}

// addHistory enters a game, played or not, in its players' records. A game
// against a stand-in is shared out as a bye is.
func (e *entry) addHistory(game *Game, seated []int, standIn bool) {
	for seat, i := range seated {
		if e.place[i] == nobody {
			continue
		}
		player := &e.Players[e.place[i]]
		if game.Bye != "" || standIn || game.Forfeit && game.Seats[seat].Outcome == scoring.Win {
			player.FreeRounds++
		}
		if len(seated) > 2 {
			player.ThreeWays++
		}
		for _, j := range seated {
			if j != i && e.place[j] != nobody {
				player.Meetings = append(player.Meetings, pairing.Meeting{Round: game.Round, Opponent: e.place[j]})
			}
		}
	}
}

func (c *checkedFile) hasStandIn(game int) bool {
	return slices.ContainsFunc(c.seated[game], func(player int) bool { return c.Players[player].StandIn })
}

// standIns gives those who can even the field in a round, the least used first.
func (c *checkedFile) standIns(round int) []int {
	var standIns []int
	for i := range c.Players {
		if c.OddField == OddStandIn && c.Players[i].StandIn && c.waiting(i, round) {
			standIns = append(standIns, i)
		}
	}
	slices.SortStableFunc(standIns, func(a, b int) int { return c.booked[a].size() - c.booked[b].size() })
	return standIns
}
