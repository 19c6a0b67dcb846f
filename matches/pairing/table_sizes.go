package pairing

import "slices"

// MaxTableSize is the most players that one game has.
const MaxTableSize = 8

// TableSizes splits a field of two or more among tables of some size, and gives the largest first.
//
// As many tables as possible are full and the rest are one smaller: in fours, 13 is 4, 3, 3, 3. A field too
// small for that is split evenly, unless it is one more than a table, as five are in fours. They play together.
func TableSizes(players, size int) []int {
	count := (players + size - 1) / size
	if players == size+1 && count*(size-1) > players && players <= MaxTableSize {
		count = 1
	}
	sizes := slices.Repeat([]int{players / max(count, 1)}, count)
	for i := range players % max(count, 1) {
		sizes[i]++
	}
	return sizes
}
