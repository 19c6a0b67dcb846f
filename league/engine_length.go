package league

import "slices"

// measure works out what the first round's players decide: the groups, and the number of regular rounds.
func (e *engine) measure() (err error) {
	if e.Groups > 0 {
		if e.group, err = e.drawGroups(); err != nil {
			return err
		}
	}
	e.regular = e.regularRounds()
	return nil
}

func (e *engine) regularRounds() int {
	stage := e.Format.Stage()
	switch {
	case stage.Bracket:
		return 0
	case stage.Meetings == 0, e.resized():
		return e.Rounds
	case e.Groups > 0:
		longest := 0
		for group := 1; group <= e.Groups; group++ {
			longest = max(longest, e.part(group).regular)
		}
		return longest
	}
	return e.scheduleLength(len(e.founders()))
}

func (e *engine) resized() bool { return e.Resized && e.Rounds > 0 }

// scheduleLength gives how many rounds that many players of a round robin, or of one of its groups, play.
// A league that was given more rounds than they need starts its schedule again, but a group does not.
func (e *engine) scheduleLength(players int) int {
	full := e.Format.Stage().Meetings * roundsToMeet(players)
	switch {
	case !e.resized():
		return full
	case e.Groups > 0:
		return min(e.Rounds, full)
	}
	return e.Rounds
}

// roundsToMeet gives how many rounds it takes for that many players to meet once.
func roundsToMeet(players int) int {
	if players < 2 {
		return 0
	}
	return players + players%2 - 1
}

func (e *engine) totalRounds() int {
	if !e.hasBracket() {
		return e.regular
	}
	seated, waiting := e.bracketField(e.everyPlayer())
	most := e.regular + e.Knockout.Rounds(e.bracketDepth(len(seated)+len(waiting)))
	// The first grand final decides whether there is a second. If nobody is left to play it, that is known rounds ahead.
	if e.Knockout.Double && len(seated) > 0 {
		if t, err := e.tree(); err == nil {
			return e.regular + t.length()
		}
	}
	return most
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
		return max(e.Knockout.Depth(players), e.roundsAfter(entries)+1)
	}
	return e.Knockout.Depth(players)
}

// roundsAfter is how many rounds the winners of so many games of a bracket need.
func (e *engine) roundsAfter(games int) (rounds int) {
	for e.Knockout.Games(rounds) < games {
		rounds++
	}
	return rounds
}
