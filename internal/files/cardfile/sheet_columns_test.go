package cardfile_test

import (
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/muster/muster/internal/files/cardfile"
	"github.com/muster/muster/internal/files/sheet"
	"github.com/muster/muster/internal/testkit/cases"
)

func TestTheReferenceUnitIsNotSplit(t *testing.T) {
	file := read(t, string(cases.Read(t, "sheets/cards-split-unit.csv")))
	require.Len(t, file.Units, 1)
	assert.Len(t, file.Units[0].Weapons, 2)
	assert.Equal(t, []string{"fast"}, file.Units[0].Skills)
	assert.Empty(t, file.Questions)
}

func TestRowsThatDifferOnlyInSpellingAreOneUnit(t *testing.T) {
	const head = "Unit,Class,Models,Points,Move,Skills,Weapon,Count,Range,Ammo,I1\n"
	want := read(t, head+"Teddies,I2,5,88,6,Fast; Jump,Paw,4,12,3,1/1\n,,,,,,Roar,1,6,,2/1").Units
	for _, rows := range []string{
		"Teddies,I2,5.0,88.0,6.0,Fast; Jump,Paw,4.0,12.0,3.0,1/1\nteddies ,S2,5,88 pts,6in,jump; FAST.,Roar,1,6,,2/1",
		"Teddies,I2,5,88,6,Fast; Jump,Paw,4,12,3,1/1\nTeddies.,I2,5,88,6,,Roar,1,6,,2/1",
		"Teddies,I2,5,88,6,Fast; Jump,Paw,4,12,3,1/1\n〃,〃,〃,〃,〃,〃,Roar,1,6,,2/1",
		"Teddies,I2,,-,6,,Paw,4,12,3,1/1\nTeddies,i 2,5,88,-,Fast; Jump,Roar,1,6,,2/1",
	} {
		file := read(t, head+rows)
		assert.Equal(t, want, file.Units, rows)
		assert.Empty(t, file.Questions, rows)
	}

	file := read(t, head+"Teddies,I2,5,88,6,Fast,Paw,4,12,3,1/1\nTeddies,I2,5,88,6,Jump,Roar,1,6,,2/1")
	assert.Equal(t, want, file.Units)
	assert.Contains(t, file.Questions[0].Message, "different skills")
}

func TestColumnsAreKnownByTheirValues(t *testing.T) {
	want := read(t, "Unit,Class,Points,Weapon,Range,I1\nPram,V2,9,Rattle,12,3/1").Units
	assert.Equal(t, want, read(t, "Squad title,Class,Protection,Points each,Main weapon,Max range,I1\nPram,Support,V2,9,Rattle,12,3/1").Units)

	foreign := []byte("Einheit,Panzerung,Points,Weapon,Range,Inf.\nPram,V2,9,Rattle,12,3/1")
	refused, err := cardfile.Read(foreign, cardfile.Options{})
	require.ErrorContains(t, err, "columns=A:unit")
	require.ErrorContains(t, err, "against which armour class")
	assert.Equal(t, "class", refused.Reading.Sheets[0].Columns[1].Role)
	file, err := cardfile.Read(foreign, cardfile.Options{Choices: sheet.Choices{Columns: []string{"A:unit", "F:I1"}}})
	require.NoError(t, err)
	assert.Equal(t, want, file.Units)
}

// The workbook was saved by LibreOffice Calc 7.4, which made dates of 2/1 and 3/3. The first row's points are a formula.
func TestAWorkbookFromLibreOffice(t *testing.T) {
	want := read(t, "Unit,Class,Models,Points,Weapon,Count,Range,I1,I2\nTeddies,I2,5,88,Paw,4,12,2/1,*/1\n,,,,Roar,1,6,3/3,-")
	assert.Equal(t, want, read(t, load(t, "testdata/libreoffice.xlsx")))
}
