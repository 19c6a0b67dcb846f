package cardfile_test

import (
	"encoding/json"
	"slices"
	"testing"

	"github.com/stretchr/testify/require"

	"github.com/muster/muster/internal/files/cardfile"
	"github.com/muster/muster/internal/testkit/fuzz"
	"github.com/muster/muster/internal/testkit/upload"
)

func FuzzRead(f *testing.F) {
	const roster = `<roster gameSystemName="Toybox Dust"><forces><force><selections><selection name="Pram" type="model" number="2">
	<profiles><profile typeName="Vehicle"><characteristics><characteristic name="Armour">V1</characteristic></characteristics></profile></profiles>
	<costs><cost name="pts" value="6.0"/></costs></selection></selections></force></forces></roster>`
	written, err := json.Marshal(read(f, load(f, "testdata/cards.csv")))
	require.NoError(f, err)
	options := cardfile.Options{Systems: slices.Values(fuzz.Files(f, "testdata/toybox.gst"))}
	samples := append(fuzz.Files(f, "testdata/*.cat", "testdata/*.csv", "testdata/pack.json"), written, []byte(roster), []byte(jsonRoster), upload.Zip("a.ros", roster))
	fuzz.Run(f, samples, func(t *testing.T, content []byte) {
		t.Helper()
		file, err := cardfile.Read(content, options)
		if err != nil || len(file.Units) == 0 {
			return
		}
		units := asJSON(t, file.Units)
		require.JSONEq(t, units, asJSON(t, read(t, units).Units), "what was read can be saved and read again")
	})
}
