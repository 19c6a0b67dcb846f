package league

import (
	"slices"

	"github.com/muster/muster/matches/pairing"
	"github.com/muster/muster/scoring"
)

// EarlyLeavers gives the ids of those whose games a round robin leaves out, under [File.OmitEarlyLeavers]:
// players who dropped, or were disqualified, with fewer than half of their games completed.
func (f *File) EarlyLeavers() ([]string, error) {
	if !f.OmitEarlyLeavers {
		return nil, nil
	}
	e, err := newEngine(f)
	if err != nil {
		return nil, err
	}
	var ids []string
	for _, player := range e.earlyLeavers() {
		ids = append(ids, e.id(player))
	}
	return ids, nil
}

// earlyLeavers are in the league's order. A game that a player lost by forfeit is not one that they completed.
func (e *engine) earlyLeavers() []int {
	if !e.OmitEarlyLeavers || e.Format.Stage().Meetings == 0 {
		return nil
	}
	completed := make([]int, len(e.Players))
	for i := range e.Games {
		game := &e.Games[i]
		for seat := range game.Seats {
			if game.Round <= e.regular && game.finished() && (!game.Forfeit || game.Seats[seat].Outcome != scoring.Loss) {
				completed[e.seated[i][seat]]++
			}
		}
	}
	scheduleOf := e.schedules()
	return slices.DeleteFunc(e.everyPlayer(), func(i int) bool {
		p, numbers := &e.Players[i], scheduleOf(i)
		left := p.Dropped && !p.Away || p.Disqualified
		entered := e.booked[i] != 0 || slices.Contains(numbers, i)
		// They have a game against each other player for every time that the league goes through its schedule.
		halfWay := 2*completed[i]*roundsToMeet(len(numbers)) >= e.scheduleLength(len(numbers))*(len(numbers)-1)
		return !left || !entered || p.StandIn || halfWay
	})
}

// omitted marks, by index, what a round robin does not count: the early leavers' byes and games for two, and the byes and
// stand-in's games that others had when the schedule gave them a leaver. With those last left in, a player who was
// due to meet the leaver late would gain on one who had beaten them early. It is nil if nobody left early.
func (e *engine) omitted() []bool {
	leavers := e.earlyLeavers()
	if len(leavers) == 0 {
		return nil
	}
	left := func(player int) bool { _, found := slices.BinarySearch(leavers, player); return found }
	scheduleOf := e.schedules()
	dueToMeetLeaver := func(player, round int) bool {
		opponent := pairing.ScheduledOpponent(scheduleOf(player), player, round)
		return opponent != nobody && left(opponent)
	}
	omitted := make([]bool, len(e.Games))
	for i, seated := range e.seated {
		game := &e.Games[i]
		if game.Round > e.regular || len(seated) > 2 {
			continue
		}
		free := game.Bye != "" || e.hasStandIn(i)
		omitted[i] = slices.ContainsFunc(seated, func(player int) bool { return left(player) || free && dueToMeetLeaver(player, game.Round) })
	}
	return omitted
}

// concededByLeavers reports whether everyone who lost a game conceded it, and has since left.
func (e *engine) concededByLeavers(game int) bool {
	for i := range e.Games[game].Seats {
		if seat := &e.Games[game].Seats[i]; seat.Outcome != scoring.Win && (!seat.Conceded || !e.Players[e.seated[game][i]].gone()) {
			return false
		}
	}
	return true
}

// playersWho gives the index of each player for whom is holds.
func (e *engine) playersWho(is func(*Player) bool) (players []int) {
	for i := range e.Players {
		if is(&e.Players[i]) {
			players = append(players, i)
		}
	}
	return players
}

// schedules gives a function that has, for a player, the scheduleNumbers of their group.
func (e *engine) schedules() func(player int) []int {
	if e.Groups == 0 {
		numbers := e.scheduleNumbers()
		return func(int) []int { return numbers }
	}
	numbers := make([][]int, e.Groups+1)
	for group := 1; group <= e.Groups; group++ {
		numbers[group] = e.part(group).scheduleNumbers()
	}
	return func(player int) []int { return numbers[e.group[player]] }
}

// scheduleNumbers gives the player who has each number of the round-robin schedule, those who have left included.
func (e *engine) scheduleNumbers() []int {
	return e.bergerNumbers(&entry{Field: pairing.Field{Round: e.regular}, place: e.everyPlayer()})
}
