package cardfile_test

import (
	"fmt"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"

	"github.com/muster/muster/internal/files/cardfile"
)

func TestJSONReadsBackWhatWasWritten(t *testing.T) {
	file := read(t, load(t, "testdata/tin.cat"), load(t, "testdata/toybox.gst"))
	units := asJSON(t, file.Units)
	for _, text := range []string{asJSON(t, file), units, `{"sides": [{"id": "a", "units": ` + units + `}]}`} {
		assert.Equal(t, file.Units, read(t, text).Units)
	}
	assert.Equal(t, file.Units[:1], read(t, asJSON(t, file.Units[0])).Units)
	assert.Equal(t, "dust-1947", read(t, asJSON(t, file)).Ruleset)
	assert.Equal(t, file.Questions, read(t, asJSON(t, file)).Questions, "or its stand-ins would pass for answers")
	file.Units[0].Models = 5
	assert.Equal(t, file.Questions[1:], read(t, asJSON(t, file)).Questions, "the squad's size is now given")
	assert.Equal(t, new(40), read(t, `{"points": 40, "units": []}`).Points)
}

// linked is a catalogue in which each of a chain of entries links so many times to the next.
func linked(length, times int) string {
	var shared strings.Builder
	for i := range length {
		link := fmt.Sprintf(`<link targetId="e%d" linkType="entry"/>`, i+1)
		fmt.Fprintf(&shared, `<entry id="e%d" minSelections="1"><links>%s</links></entry>`, i, strings.Repeat(link, times))
	}
	return `<catalogue><links><link targetId="e0"/></links><sharedEntries>` + shared.String() + `</sharedEntries></catalogue>`
}

func TestAFileThatCannotBeReadIsRefusedWithItsCause(t *testing.T) {
	roster := zipOf(t, "a.ros", "<roster/>")
	for _, c := range [][2]string{
		{" \n", "is empty"},
		{"\x89PNG\x00\x01\x02", "neither a CSV file"},
		{strings.Repeat("a", cardfile.MaxBytes+1), "limit of 8 MB"},
		{"<html><body/></html>", "holds <html>"},
		{"<catalogue>\n<entries>", "cut short at line 2"},
		{"<catalogue>" + strings.Repeat("<a>", 200), "more than 100 deep"},
		{linked(25, 3), "multiply"},
		{linked(40, 1), "nest too deeply"},
		{roster[:len(roster)-9], "zip file is damaged"},
		{zipOf(t, "a.rosz", roster), "another zip file"},
		{zipOf(t, "a.cat", "", "b.cat", ""), "holds 2 catalogues"},
		{zipOf(t, "a.ros", strings.Repeat(" ", 17<<20)), "limit of 16 MB"},
		{"<roster" + strings.Repeat(` a=""`, 600_001) + "/>", "more than 400000 attributes"},
		{`{"questions": [` + strings.Repeat("0,", 250_000) + "0]}", "more than 250000 items"},
		{`<roster points="-5"/>`, "total is not from 0"},
		{"Name,Email\nA,b\n", "needs the headings Unit and Class"},
		{"Unit,Class\nA,I1\n,I2\n", "row 3, column A: the unit has no name"},
		{"{\n\"units\": [,]}", "line 2 is not valid JSON"},
		{`{"players": []}`, `no "units"`},
		{`{"version": 3, "units": []}`, "version 3"},
		{`[{"id": "a", "class": "I1"}, {"id": "b", "class": "X"}]`, "units[1].class"},
		{`[{"id": "a", "class": "I1", "modles": 3}]`, "modles"},
		{`[{"id": "a", "class": "I1"}, {"id": "a", "class": "I1"}]`, "two units have the id"},
	} {
		_, err := cardfile.Read([]byte(c[0]), cardfile.Options{})
		assert.ErrorContains(t, err, c[1])
	}
}
