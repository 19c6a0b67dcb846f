package card_test

import (
	"math"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/muster/muster/rules/card"
)

func TestCells(t *testing.T) {
	for cell, want := range map[card.Cell]card.Firepower{
		"4/1": {Dice: 4, Damage: 1}, "12 / 3": {Dice: 12, Damage: 3}, "-": {}, "": {},
		"*/2": {Dice: 1, Blast: true, Damage: 2}, "**/#": {Dice: 2, Blast: true, Kill: true}, "1/☠": {Dice: 1, Kill: true},
	} {
		got, err := cell.Parse()
		require.NoError(t, err)
		assert.Equal(t, want, got, cell)
	}
	for _, cell := range []card.Cell{"4", "/14", "7/1/", "*/+", "***/1", "0/1", "1/0", "-1/1", "+1/1", "#/1", "99999999999/1"} {
		_, err := cell.Parse()
		assert.ErrorContains(t, err, "is not a cell", cell)
	}
}

func TestRanges(t *testing.T) {
	for text, want := range map[card.Range]card.Reach{
		"16": {Max: 16}, "1.5": {Max: 1.5}, "4-12": {Min: 4, Max: 12}, "4 – 12": {Min: 4, Max: 12}, "c": {Close: true}, "U": {Max: math.Inf(1)},
	} {
		got, err := text.Parse()
		require.NoError(t, err)
		assert.Equal(t, want, got, text)
	}
	for _, text := range []card.Range{"", "-4", "12-4", "4-", "1-2-3", "inf", "NaN", "1e3", "far"} {
		_, err := text.Parse()
		assert.ErrorContains(t, err, "is not a range", text)
	}
}

func TestClasses(t *testing.T) {
	assert.Len(t, card.Classes(), 14)
	assert.Equal(t, card.Vehicle, card.Class("V7").Kind())
	assert.Equal(t, 7, card.Class("V7").Level())
	for _, class := range []card.Class{"", "I", "I0", "I5", "A4", "S1"} {
		assert.False(t, class.Valid(), class)
		assert.Zero(t, class.Kind(), class)
		assert.Zero(t, class.Level(), class)
	}
}
