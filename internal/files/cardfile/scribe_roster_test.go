package cardfile_test

import (
	"fmt"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"

	"github.com/muster/muster/internal/files/cardfile"
	"github.com/muster/muster/internal/testkit/cases"
)

const jsonRoster = `{"roster": {"gameSystemName": "Toybox Dust", "forces": [{"catalogueName": "Gnomes", "selections": [{"name": "Pram", "type": "model", "number": 1,
	"profiles": [{"name": "Pram", "typeName": "Vehicle", "hidden": false, "characteristics": [{"name": "Armour", "$text": " V1 "}]}],
	"selections": [{"name": "Rattle", "type": "upgrade", "number": 2, "rules": [{"name": "Laser", "page": null}],
		"profiles": [{"name": "Rattle", "characteristics": [{"name": "Range", "$text": 3}, {"name": "S1", "$text": "3/1"}]}]}],
	"costs": [{"name": "pts", "value": 6}]}]}]}}`

func TestAJSONRosterGivesWholeCards(t *testing.T) {
	for _, content := range []string{jsonRoster, "\ufeff\n" + jsonRoster, zipOf(t, "gnomes.json", jsonRoster)} {
		file := read(t, content)
		assert.JSONEq(t, `[{"id": "pram", "name": "Pram", "class": "V1", "points": 6,
			"weapons": [{"id": "rattle", "name": "Rattle", "count": 2, "range": "3", "vs": {"I1": "3/1"}, "traits": ["laser"]}]}]`, asJSON(t, file.Units))
		assert.Equal(t, new(6), file.Points)
		assert.Equal(t, "Gnomes", file.Faction)
	}
}

func TestABadJSONRosterIsRefusedWithItsCause(t *testing.T) {
	for _, c := range [][2]string{
		{`{"roster": ["Ann", "Bo"]}`, "not a New Recruit roster"},
		{zipOf(t, "a.json", jsonRoster[:200]), "cut short"},
		{`{"roster":` + strings.Repeat("[", 200) + strings.Repeat("]", 200) + "}", "more than 100 deep"},
		{`{"roster":{` + strings.Repeat(`"a":{},`, 100_000) + `"a":0}}`, "more than 100000 objects"},
		{`{"roster":{` + strings.Repeat(`"a":0,`, 400_000) + `"a":0}}`, "more than 400000 values"},
	} {
		_, err := cardfile.Read([]byte(c[0]), cardfile.Options{})
		assert.ErrorContains(t, err, c[1])
	}
}

func TestARostersPointsAreFoundWhateverTheGameCallsThem(t *testing.T) {
	const command = `<cost name="Command Points" typeId="c" value="3"/>`
	for name, beside := range map[string]string{"Point(s)": command, " Pts.": command, "pt": command, "Punkte": command, "Ducats": "", "Points value": command, "Gold": command} {
		costs := fmt.Sprintf(`<costs>%s<cost name=%q typeId="p" value="88.0"/></costs>`, beside, name)
		file := read(t, "<roster>"+costs+`<forces><force><selections><selection name="Pram" type="model">`+costs+"</selection></selections></force></forces></roster>")
		assert.Equal(t, []*int{new(88), new(88)}, []*int{file.Points, file.Units[0].Points}, name)
		if name == "Gold" {
			assert.Contains(t, file.Warnings, `The roster has several costs, and its "Gold" are taken for its points.`)
		}
	}
}

func TestTheReferenceRostersGiveTheirTotals(t *testing.T) {
	for name, points := range map[string]int{"roster-point-s.ros": 3000, "roster-new-recruit.json": 135} {
		file := read(t, string(cases.Read(t, "sheets/"+name)))
		assert.Equal(t, []*int{&points, &points}, []*int{file.Points, file.Units[0].Points}, name)
	}
}
