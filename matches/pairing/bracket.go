package pairing

import "math/bits"

// BracketRounds is the length of a single-elimination bracket for so many players.
func BracketRounds(players int) int { return bits.Len(uint(max(players, 1) - 1)) }

// BracketOrder gives the seeds of a bracket's first round from the top down, two
// to a game: 1, 8, 4, 5, 2, 7, 3, 6 for three rounds. The best seeds meet as late
// as possible, and a seed that nobody holds is a bye for the other.
func BracketOrder(rounds int) []int {
	order := []int{1}
	for range rounds {
		doubled := make([]int, 0, 2*len(order))
		for _, seed := range order {
			doubled = append(doubled, seed, 2*len(order)+1-seed)
		}
		order = doubled
	}
	return order
}
