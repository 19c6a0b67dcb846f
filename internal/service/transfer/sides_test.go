package transfer_test

import (
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/muster/muster/internal/testkit/shop"
	"github.com/muster/muster/league"
)

func TestASystemsSidesComeInAndWhatAFileSaysOfThemGoesOut(t *testing.T) {
	shop.Each(t, func(t *testing.T, s *shop.Shop) {
		for keys, sides := range map[string][]string{``: {"Axis", "Allies"}, `"across_sides": false, "sides": [],`: {}} {
			content := []byte(`{"system": "bolt_action", ` + keys + ` "players": [{"id": "a", "side": "Axis"}]}`)
			for range 2 {
				imported := importInto(t, s, content)
				assert.Equal(t, [2]any{keys == "", sides}, [2]any{imported.PairsAcrossSides(), imported.Sides})
				content = export(t, s, imported.ID)
				file, err := league.ParseFile(content)
				require.NoError(t, err)
				assert.Equal(t, [2]any{2, "Axis"}, [2]any{file.Version, file.Players[0].Side})
			}
		}
	})
}
