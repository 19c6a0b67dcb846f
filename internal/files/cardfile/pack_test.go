package cardfile_test

import (
	"slices"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/muster/muster/internal/files/cardfile"
)

func TestAPackIsWrittenAsItWasRead(t *testing.T) {
	sample := load(t, "testdata/pack.json")
	for name, content := range map[string]string{
		"as written":      sample,
		"from Notepad":    "\ufeff" + strings.ReplaceAll(sample, "\n", "\r\n"),
		"with decimals":   strings.NewReplacer(`"pack": 1`, `"pack": 1.0`, `"models":5`, `"models":5.0`).Replace(sample),
		"written by hand": strings.NewReplacer(`"id":"tin-fusiliers",`, "", `"id":"popgun",`, "", `"name":"tea_break"`, `"name":"Tea break"`, `"waiting":true,`, "").Replace(sample),
	} {
		file := read(t, content)
		written, err := file.Pack.Encode()
		require.NoError(t, err)
		assert.Equal(t, sample, string(written), name)
		assert.Equal(t, []string{"class pram"}, asked(file), name)
	}
}

func TestABadPackIsRefusedAtItsFault(t *testing.T) {
	for _, c := range []struct{ old, bad, want string }{
		{`"pack": 1`, `"pack": 2`, "version 2, and this release of Muster reads up to version 1"},
		{"{", "```json\n{", "remove those lines"},
		{`"pack": 1`, `"pack": "one"`, `"pack" cannot be a JSON string`},
		{`"models":5`, `"models":"five"`, "cards[0].unit.models"},
		{`"I2":"1/1"`, `"I2":"1-1"`, "cards[0].unit.weapons[0].vs.I2"},
		{`"dust-1947"`, `"chess"`, `cards[1].ruleset: "chess" is not one of`},
		{`"stand_in":true,`, ``, "cards[1].unit.class"},
		{`"id":"pram","name":"Pram",`, ``, "cards[1].unit.name"},
		{`"nothing"`, `"wins"`, "explanations[0].effects[0]"},
		{`["nothing"]}`, `["nothing"]},{"ruleset":"dust-warfare","name":"Tea Break","effects":["nothing"]}`, "explanations[1].name"},
	} {
		_, err := cardfile.Read([]byte(strings.Replace(load(t, "testdata/pack.json"), c.old, c.bad, 1)), cardfile.Options{})
		assert.ErrorContains(t, err, c.want)
	}
}

func TestNoPackIsWrittenThatCouldNotBeRead(t *testing.T) {
	library := read(t, load(t, "testdata/pack.json")).Pack
	library.Cards[0].Unit.Skills = slices.Repeat([]string{strings.Repeat("a", 100)}, 32)
	library.Cards = slices.Repeat(library.Cards[:1], 3000)
	_, err := library.Encode()
	assert.ErrorIs(t, err, cardfile.ErrPackTooLarge)
}
