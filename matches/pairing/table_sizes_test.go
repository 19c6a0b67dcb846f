package pairing_test

import (
	"fmt"
	"testing"

	"github.com/stretchr/testify/assert"

	"github.com/muster/muster/matches/pairing"
)

func TestAFieldIsSplitAmongTables(t *testing.T) {
	for size, fields := range map[int]map[int]string{
		3: {2: "[2]", 3: "[3]", 4: "[2 2]", 7: "[3 2 2]", 8: "[3 3 2]"},
		4: {2: "[2]", 3: "[3]", 5: "[5]", 6: "[3 3]", 7: "[4 3]", 8: "[4 4]", 9: "[3 3 3]", 10: "[4 3 3]", 13: "[4 3 3 3]"},
		5: {6: "[6]", 7: "[4 3]", 8: "[4 4]", 11: "[4 4 3]", 14: "[5 5 4]"},
		8: {9: "[5 4]", 14: "[7 7]", 17: "[6 6 5]", 23: "[8 8 7]"},
	} {
		for players, want := range fields {
			assert.Equal(t, want, fmt.Sprint(pairing.TableSizes(players, size)), "%d at tables of %d", players, size)
		}
	}
	_, err := pairing.Swiss(pairing.Field{TableSize: 9})
	assert.EqualError(t, err, "a table has 2 to 8 players, not 9")
}
