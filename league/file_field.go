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
	meetings := c.meetings(round, e.place)
	for place, i := range e.player {
		player, entered := &c.Players[i], &e.Players[place]
		entered.ID, entered.Name, entered.Points, entered.Rank = player.lot(), player.label(), int64(standings[i].Points), standings[i].Rank
		entered.Placed, entered.Missed = !c.waiting(i, round), player.missedBefore(round)
		entered.Faction, entered.Meetings = strings.ToLower(strings.TrimSpace(player.Faction)), meetings.of(i)
		for _, id := range player.Avoid {
			if other := e.place[c.index[id]]; other != nobody {
				entered.Avoid = append(entered.Avoid, other)
			}
		}
	}
	anyStandIn := len(c.unranked()) > 0
	for i := range c.Games {
		if c.Games[i].Round <= round {
			e.countOddTurns(&c.Games[i], c.seated[i], anyStandIn && c.hasStandIn(i))
		}
	}
	return e
}

// meetings gives each player's games up to a round, played or not, against those with a place in the field.
func (c *checkedFile) meetings(round int, place []int) grouped[pairing.Meeting] {
	return group(len(c.Players), func(g *grouped[pairing.Meeting]) {
		for game, seated := range c.seated {
			played := c.Games[game].Round
			for _, i := range seated {
				for _, j := range seated {
					if played <= round && j != i && place[j] != nobody {
						g.add(i, pairing.Meeting{Round: played, Opponent: place[j]})
					}
				}
			}
		}
	})
}

// countOddTurns enters a free round or a game for three in its players' records.
// A game against a stand-in is shared out as a bye is.
func (e *entry) countOddTurns(game *Game, seated []int, standIn bool) {
	for seat, i := range seated {
		if e.place[i] == nobody {
			continue
		}
		if game.Bye != "" || standIn || game.Forfeit && game.Seats[seat].Outcome == scoring.Win {
			e.Players[e.place[i]].FreeRounds++
		}
		if len(seated) > 2 {
			e.Players[e.place[i]].ThreeWays++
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
