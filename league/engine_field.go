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
	return !p.gone() && p.Joined <= round && !slices.Contains(p.Absent, round)
}

// missedBefore reports whether the player joined late or sat out an earlier round.
func (p *Player) missedBefore(round int) bool {
	return p.Joined > 1 || slices.ContainsFunc(p.Absent, func(absent int) bool { return absent < round })
}

// waiting reports whether a player attends a round and has no game or bye in it yet.
func (e *engine) waiting(player, round int) bool {
	return e.Players[player].attends(round) && !e.booked[player].has(round)
}

// full reports whether nobody still needs a game in a round.
func (e *engine) full(round int) bool {
	if e.inBracket(round) {
		paired, err := e.pairBracket(round)
		return err == nil && len(paired.Games) == 0
	}
	return e.stillToPair(round) == 0
}

func (e *engine) stillToPair(round int) (count int) {
	for i := range e.Players {
		if !e.Players[i].StandIn && e.waiting(i, round) {
			count++
		}
	}
	return count
}

// entry is the field that package pairing is given, which leaves out dropped players and stand-ins.
// Its two lists translate between a player's index in that field and in the league.
type entry struct {
	pairing.Field
	place  []int // the index in the field of each of the league's players, or nobody
	player []int // the index in the league of each of the field's players
}

func (e *engine) entry(round int, standings []scoring.Place) *entry {
	field := &entry{place: slices.Repeat([]int{nobody}, len(e.Players)), player: make([]int, 0, len(e.Players))}
	for i := range e.Players {
		if !e.Players[i].gone() && !e.Players[i].StandIn {
			field.place[i], field.player = len(field.player), append(field.player, i)
		}
	}
	field.Field = pairing.Field{
		Players: make([]pairing.Player, len(field.player)), Round: round, Rounds: e.regular, Seed: e.Seed,
		TableSize: e.TableSize, ThreeWay: e.OddField == OddThreeWay, StandIn: len(e.standIns(round)) > 0, AcrossSides: e.AcrossSides,
	}
	meetings := e.meetings(round, field.place)
	for place, i := range field.player {
		player, entered := &e.Players[i], &field.Players[place]
		entered.ID, entered.Name, entered.Points, entered.Rank = player.lot(), player.label(), int64(standings[i].Points), standings[i].Rank
		entered.Placed, entered.Missed = !e.waiting(i, round), player.missedBefore(round)
		entered.Faction, entered.Meetings = strings.ToLower(strings.TrimSpace(player.Faction)), meetings.of(i)
		entered.Side = sideKey(player.Side)
		for _, id := range player.Avoid {
			if other := field.place[e.index[id]]; other != nobody {
				entered.Avoid = append(entered.Avoid, other)
			}
		}
	}
	anyStandIn, anyLeaver := len(e.unranked()) > 0, len(field.player) < len(e.Players)
	for i := range e.Games {
		if game := &e.Games[i]; game.Round <= round && !game.Void {
			field.countOddTurns(game, e.seated[i], anyStandIn && e.hasStandIn(i), game.Forfeit || anyLeaver && e.concededByLeavers(i))
		}
	}
	return field
}

// meetings gives each player's games up to a round, played or not but never void, against those with a place in the field.
func (e *engine) meetings(round int, place []int) grouped[pairing.Meeting] {
	// Games are large and group goes through them twice, so their rounds are read once. A void game's stays 0.
	rounds := make([]int8, len(e.Games))
	for i := range e.Games {
		if !e.Games[i].Void {
			rounds[i] = int8(e.Games[i].Round)
		}
	}
	return group(len(e.Players), func(g *grouped[pairing.Meeting]) {
		for game, seated := range e.seated {
			played := int(rounds[game])
			if played > round || played == 0 {
				continue
			}
			for _, i := range seated {
				for _, j := range seated {
					if j != i && place[j] != nobody {
						g.add(i, pairing.Meeting{Round: played, Opponent: place[j]})
					}
				}
			}
		}
	})
}

// countOddTurns adds a game to its players' counts of free rounds and of odd tables, which pairing
// shares out evenly. A bye, a win that was given away and a game against a stand-in are each a free round.
func (f *entry) countOddTurns(game *Game, seated []int, standIn, givenAway bool) {
	for seat, i := range seated {
		if f.place[i] == nobody {
			continue
		}
		if game.Bye != "" || standIn || givenAway && game.Seats[seat].Outcome == scoring.Win {
			f.Players[f.place[i]].FreeRounds++
		}
		if oddTable(len(seated), f.TableSize) {
			f.Players[f.place[i]].ThreeWays++
		}
	}
}

func (e *engine) hasStandIn(game int) bool {
	return slices.ContainsFunc(e.seated[game], func(player int) bool { return e.Players[player].StandIn })
}

// standIns gives those who can even the field in a round, the least used first.
func (e *engine) standIns(round int) []int {
	var standIns []int
	for i := range e.Players {
		if e.OddField == OddStandIn && e.Players[i].StandIn && e.waiting(i, round) {
			standIns = append(standIns, i)
		}
	}
	slices.SortStableFunc(standIns, func(a, b int) int { return e.booked[a].size() - e.booked[b].size() })
	return standIns
}
