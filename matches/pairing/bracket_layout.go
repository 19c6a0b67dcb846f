package pairing

import "fmt"

// Knockout says which games a bracket has beside those of its winners.
type Knockout struct {
	// Double sends each first-time loser to a losers' side, whose champion meets the winners' champion.
	Double bool
	// ThirdPlace has the losers of the semi-finals meet. A double elimination finds its third place without.
	ThirdPlace bool
	// TableSize is how many players share a game, of whom one goes on, or 0 for two. Larger games have no losers' side or third place.
	TableSize int
}

// Part is one of the trees that a bracket is made of.
type Part string

// The parts of a bracket. A single elimination is all WinnersPart, but for any game for third place.
const (
	WinnersPart    Part = "winners"
	LosersPart     Part = "losers"
	GrandFinalPart Part = "grand_final"
	ThirdPlacePart Part = "third_place"
)

// Place is where one game stands in a bracket.
type Place struct {
	// Name is "Semi-finals", "Losers' round 2" and so on.
	Name string
	Part Part
	// From says who fills each slot. It is empty in the first round, whose slots are the seeds of [BracketOrder].
	From []Feed
	// Reset marks the second grand final, which is played only if the losers' champion wins the first.
	Reset bool
}

// Feed is the winner or the loser of an earlier place. Round and Game count from 0.
type Feed struct {
	Round int  `json:"round"`
	Game  int  `json:"game"`
	Loser bool `json:"loser,omitempty"`
}

// Rounds is the most rounds that the bracket takes, if its winners need depth of them.
func (k Knockout) Rounds(depth int) int {
	if k.Double && depth > 0 {
		return 2*depth + 1
	}
	return depth
}

// Layout gives the places of each round of a bracket whose winners need depth rounds.
// The winners' games come first in their round, from the top down, and nobody plays twice in one.
func (k Knockout) Layout(depth int) [][]Place {
	rounds := make([][]Place, k.Rounds(depth))
	for round := range depth {
		name, games := k.winnersName(depth-1-round), k.Games(depth-1-round)
		for game := range games {
			place := Place{Name: name, Part: WinnersPart}
			for slot := 0; round > 0 && slot < k.Seats(); slot++ {
				place.From = append(place.From, Feed{Round: round - 1, Game: k.Seats()*game + slot})
			}
			rounds[round] = append(rounds[round], place)
		}
	}
	switch {
	case k.Double && depth > 0:
		addLosers(rounds, depth)
	case k.ThirdPlace && depth > 1:
		rounds[depth-1] = append(rounds[depth-1], Place{Name: "Third place", Part: ThirdPlacePart, From: losersOf(depth-2, 2, 0)})
	}
	return rounds
}

// addLosers adds the losers' side and the grand finals. The losers' rounds take turns:
// in one those still in meet each other, and in the next they meet the newly beaten.
func addLosers(rounds [][]Place, depth int) {
	final := 2*depth - 1
	alive := losersOf(0, 1<<(depth-1), 0)
	for round := 1; round < final; round++ {
		meetings := alive
		if round%2 == 0 {
			meetings = nil
			for i, beaten := range losersOf(round/2, len(alive), crossing(round/2, len(alive))) {
				meetings = append(meetings, beaten, alive[i])
			}
		}
		name := fmt.Sprintf("Losers' round %d", round)
		if round == final-1 {
			name = "Losers' final"
		}
		alive = nil
		for i := 0; i < len(meetings); i += 2 {
			alive = append(alive, Feed{Round: round, Game: len(rounds[round])})
			rounds[round] = append(rounds[round], Place{Name: name, Part: LosersPart, From: meetings[i : i+2 : i+2]})
		}
	}
	rounds[final] = []Place{{Name: "Grand final", Part: GrandFinalPart, From: []Feed{{Round: depth - 1}, alive[0]}}}
	rounds[final+1] = []Place{{Name: "Second grand final", Part: GrandFinalPart, From: []Feed{{Round: final}, {Round: final, Loser: true}}, Reset: true}}
}

// losersOf lists the losers of a round of the winners' side, with the bits of each game's index flipped by a mask.
func losersOf(round, games, mask int) []Feed {
	losers := make([]Feed, games)
	for i := range losers {
		losers[i] = Feed{Round: round, Game: i ^ mask, Loser: true}
	}
	return losers
}

// crossing gives the mask by which a round's losers drop. It turns the order round, then turns each half round,
// then swaps the halves, then leaves it, so that each wave lands among players from another part of the bracket.
func crossing(round, games int) int {
	return [...]int{0, games - 1, max(games/2-1, 0), games / 2}[round%4]
}

// winnersName names the round of the winners' side that so many follow.
func (k Knockout) winnersName(following int) string {
	names := map[int][2]string{0: {"Final", "final"}, 1: {"Semi-finals", "semi-finals"}, 2: {"Quarter-finals", "quarter-finals"}}
	name, known := names[following]
	if !known {
		name = [2]string{fmt.Sprintf("Round of %d", k.Games(following+1)), fmt.Sprintf("round of %d", k.Games(following+1))}
	}
	if k.Double {
		return "Winners' " + name[1]
	}
	return name[0]
}
