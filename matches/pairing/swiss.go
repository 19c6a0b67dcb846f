package pairing

import (
	"cmp"
	"slices"
	"strconv"
)

// Swiss pairs each player, best first, with the nearest whom they have met least.
func Swiss(field Field) (Round, error) {
	if err := field.validate(); err != nil {
		return Round{}, err
	}
	var round Round
	left := make([]int, len(field.Players))
	for i := range left {
		left[i] = i
	}
	slices.SortStableFunc(left, func(a, b int) int { return cmp.Compare(field.Players[a].Rank, field.Players[b].Rank) })
	if len(left)%2 == 1 {
		at := len(left) - 1
		for i := at; i >= 0; i-- {
			if field.Players[left[i]].FreeRounds < field.Players[left[at]].FreeRounds {
				at = i
			}
		}
		round.Byes = []Bye{{Player: left[at], Reason: "Lowest-ranked of those with the fewest free rounds."}}
		left = slices.Delete(left, at, at+1)
	}
	for len(left) > 0 {
		at := 1 + max(0, slices.IndexFunc(left[1:], func(other int) bool {
			return !slices.ContainsFunc(field.Players[left[0]].Meetings, func(m Meeting) bool { return m.Opponent == other })
		}))
		round.Games = append(round.Games, Game{Seats: []int{left[0], left[at]}, Reason: "Nearest in the standings."})
		left = slices.Delete(left, at, at+1)[1:]
	}
	return round, nil
}

func pointsText(hundredths int64) string {
	return strconv.FormatFloat(float64(hundredths)/100, 'f', -1, 64)
}
