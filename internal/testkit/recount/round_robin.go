package recount

import "slices"

// leftOut returns what says whether a round robin leaves out a game or a bye, because somebody left early.
func (s *Season) leftOut() func(round int, players []string) bool {
	early, standIn, numbers := map[string]bool{}, map[string]bool{}, map[string][]string{}
	for _, p := range s.Players {
		standIn[p.ID], numbers[p.ID] = p.StandIn, s.scheduleNumbers(p.Group)
		left := (p.Dropped || p.Disqualified) && !p.StandIn
		early[p.ID] = s.RoundRobin && left && float64(s.completed(p.ID)) < s.gamesEach(len(numbers[p.ID]), p.Group > 0)/2
	}
	return func(round int, players []string) bool {
		if round > s.Rounds || len(players) > 2 {
			return false
		}
		free := len(players) == 1 || standIn[players[0]] || standIn[players[1]]
		return slices.ContainsFunc(players, func(id string) bool { return early[id] || free && early[bergerOpponent(numbers[id], id, round)] })
	}
}

// gamesEach returns how many games the schedule has for each of a field. In an odd one everybody has their turn at the bye.
func (s *Season) gamesEach(field int, inGroup bool) float64 {
	rounds, cycle := s.Rounds, field+field%2-1
	if inGroup {
		rounds = min(rounds, cycle)
	}
	return float64(rounds*(field-1)) / float64(cycle)
}

// completed counts a player's final games before any cut, less those that they lost by forfeit.
func (s *Season) completed(id string) (games int) {
	for _, game := range s.Games {
		for _, seat := range game.Seats {
			if game.Round <= s.Rounds && seat.Player == id && seat.Outcome != "" && (!game.Forfeit || seat.Outcome != "loss") {
				games++
			}
		}
	}
	return games
}

// scheduleNumbers returns those who began a round robin or a group of it, and the first latecomer if their number was odd.
func (s *Season) scheduleNumbers(group int) (numbers []string) {
	var late []string
	for _, p := range s.Players {
		switch rounds := s.roundsOf(p.ID); {
		case p.StandIn, p.Group != group:
		case slices.Contains(rounds, 1), p.Joined <= 1 && slices.Contains(p.SitsOut, 1):
			numbers = append(numbers, p.ID)
		case len(rounds) > 0, !p.Dropped && (p.CheckedIn || !s.CheckIn) && p.Joined <= s.Rounds && !slices.Contains(p.SitsOut, s.Rounds):
			late = append(late, p.ID)
		}
	}
	if len(numbers)%2 == 1 && len(late) > 0 {
		numbers = append(numbers, late[0])
	}
	return numbers
}

// bergerOpponent returns whom the Berger tables have a player meet, if anyone. Of n numbers from 1, two meet
// when their sum is one more than the round, modulo n-1, and whoever would meet themself meets the last.
func bergerOpponent(numbers []string, id string, round int) string {
	seats := slices.Clone(numbers)
	if len(seats)%2 == 1 {
		seats = append(seats, "")
	}
	last := len(seats)
	for a := 1; a < last; a++ {
		for b := 1; b < last; b++ {
			if (a+b-round-1)%(last-1) != 0 {
				continue
			}
			other := seats[b-1]
			if a == b {
				other = seats[last-1]
			}
			if seats[a-1] == id {
				return other
			}
			if other == id {
				return seats[a-1]
			}
		}
	}
	return ""
}
