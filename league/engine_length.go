package league

import (
	"slices"

	"github.com/muster/muster/matches/pairing"
)

func (e *engine) regularRounds() int {
	stage := e.Format.Stage()
	switch {
	case stage.Bracket:
		return 0
	case stage.Meetings == 0:
		return e.Rounds
	}
	founders := len(e.founders())
	if founders < 2 {
		return 0
	}
	full := stage.Meetings * (founders + founders%2 - 1)
	if e.Shortened && e.Rounds > 0 {
		return min(e.Rounds, full)
	}
	return full
}

func (e *engine) totalRounds() int {
	if !e.hasBracket() {
		return e.regular
	}
	seated, waiting := e.bracketField(e.everyPlayer())
	return e.regular + e.bracketDepth(len(seated)+len(waiting))
}

func (e *engine) everyPlayer() []int {
	players := make([]int, len(e.Players))
	for i := range players {
		players[i] = i
	}
	return players
}

// founders gives the players who were in a round robin when it started, in the league's order. Those who
// drop later stay in the list, because a player's place in it is their number in the schedule.
func (e *engine) founders() []int {
	underWay := e.withGames.has(1) && e.pairing != 1
	return slices.DeleteFunc(e.everyPlayer(), func(i int) bool {
		p := &e.Players[i]
		excused := slices.Contains(p.Absent, 1) && p.Joined <= 1
		return p.StandIn || !e.booked[i].has(1) && !excused && (underWay || !p.attends(1))
	})
}

// bergerNumbers gives, for each number in the round-robin schedule, the index in the field of the player who
// has it. An odd field has a spare number, which means a bye until the first late joiner takes it.
func (e *engine) bergerNumbers(field *entry) []int {
	numbers := e.founders()
	if len(numbers)%2 == 1 {
		for i := range e.Players {
			p := &e.Players[i]
			if _, founder := slices.BinarySearch(numbers, i); !founder && !p.StandIn && (e.booked[i] != 0 || p.attends(field.Round)) {
				numbers = append(numbers, i)
				break
			}
		}
	}
	for i, player := range numbers {
		numbers[i] = field.place[player]
	}
	return numbers
}

func (e *engine) bracketDepth(players int) int {
	if entries := len(e.gamesOf(e.regular + 1)); entries > 0 {
		return max(pairing.BracketRounds(players), pairing.BracketRounds(entries)+1)
	}
	return pairing.BracketRounds(players)
}
