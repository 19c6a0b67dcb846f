package cardfile_test

import (
	"fmt"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/muster/muster/internal/files/cardfile"
	"github.com/muster/muster/rules/card"
)

func TestAWeaponIsReadFromItsLine(t *testing.T) {
	for line, want := range map[string]string{
		"4x Carbine 16 2/1 1/1x3 - reload":                     "4|Carbine|16|2/1 1/1 1/1 1/1 -|[reload]",
		`Popgun ×2 12" 2 / 1 – */#`:                            "2|Popgun|12|2/1 - */#|[]",
		"MG 44 16 3/1\r":                                       "0|MG 44|16|3/1|[]",
		"17 pdr Cork-gun 4-12 -x4 1/5 Burst, Tea urn":          "0|17 pdr Cork-gun|4-12|- - - - 1/5|[burst tea_urn]",
		"Paw\u00a0c\u00a01/1":                                  "0|Paw|C|1/1|[]",
		"Cork mortar\t2\t4-12\t*/1\t\t1/2":                     "2|Cork mortar|4-12|*/1 - 1/2|[]",
		"Flak\t8" + strings.Repeat("\t", 12) + "2/2\t\t\tslow": "0|Flak|8|- - - - - - - - - - - 2/2 - -|[slow]",
	} {
		w, err := cardfile.ReadWeapon(line)
		require.NoError(t, err, line)
		var cells []string
		for _, class := range card.Classes()[:len(w.Vs)] {
			cells = append(cells, string(w.Vs[class]))
		}
		assert.Equal(t, want, fmt.Sprintf("%d|%s|%s|%s|%v", w.Count, w.Name, w.Range, strings.Join(cells, " "), w.Traits))
	}
}

func TestALineThatMightShiftItsCellsIsRefused(t *testing.T) {
	for line, want := range map[string]string{
		"Carbine 16":                "no cell",
		"16 2/1":                    "name and range",
		"Old carbine 2/1 1/1":       `"carbine" is neither a range nor a cell`,
		"Carbine 16 2/1 1/l 1/1":    `"1/l" is neither`,
		"Carbine 16 2/1 11 1/1":     `between "2/1"`,
		"Carbine 16 2/1 11 11 1/1":  `between "2/1"`,
		"Carbine 16 2/1 1/l":        `"1/l" is neither`,
		"Carbine 16 2/1 11":         `"11" is neither`,
		"Carbine 16 2/1x15":         "15 cells",
		"Mortar\t1\t4-12\t3\t*/1":   "only the columns",
		"Popgun\t4\t16\t\t2/1\t1/1": "column after the range is empty",
	} {
		_, err := cardfile.ReadWeapon(line)
		assert.ErrorContains(t, err, want, line)
	}
}

func TestACellNeedsNoSlashOnAKeypad(t *testing.T) {
	for typed, want := range map[string]string{"21": "2/1", "121": "12/1", "*1": "*/1", "**2": "**/2", "1#": "1/#", "0": "-", "4/1": "4/1", "4": "4", "10": "10", "": ""} {
		assert.Equal(t, want, cardfile.KeypadCell(typed))
	}
}

func FuzzReadWeapon(f *testing.F) {
	f.Add("4x Carbine 16 2/1 1/1x3 - reload")
	f.Add("\tCork mortar\t2\t4-12\t*/1\t\t1/2\t")
	f.Fuzz(func(t *testing.T, line string) {
		if w, err := cardfile.ReadWeapon(line); err == nil {
			assert.NotEmpty(t, w.Name)
			assert.NotEmpty(t, w.Vs)
		}
	})
}
