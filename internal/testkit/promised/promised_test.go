package promised

import (
	"os"
	"path/filepath"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
)

func TestOnlyAForcedUpdateRecordsABreak(t *testing.T) {
	const recorded = "a\r\nb\r\n"
	grown, shrunk := []string{"c", "b", "a"}, []string{"a", "c"}
	for name, c := range map[string]struct {
		now                  []string
		update, force, fails bool
		want                 string
	}{
		"an addition":          {now: grown, want: recorded},
		"an addition, updated": {now: grown, update: true, want: "a\nb\nc\n"},
		"a break":              {now: shrunk, fails: true, want: recorded},
		"a break, updated":     {now: shrunk, update: true, fails: true, want: recorded},
		"a break, only forced": {now: shrunk, force: true, fails: true, want: recorded},
		"a break, both":        {now: shrunk, update: true, force: true, want: "a\nc\n"},
	} {
		t.Run(name, func(t *testing.T) {
			path := filepath.Join(t.TempDir(), "list.txt")
			require.NoError(t, os.WriteFile(path, []byte(recorded), 0o644))
			change, added := List(t, path, c.now)
			assert.Equal(t, []string{"c"}, added)

			if err := change.settle(c.update, c.force); c.fails {
				assert.ErrorContains(t, err, ":\nb\n")
			} else {
				assert.NoError(t, err)
			}
			after, err := os.ReadFile(path)
			require.NoError(t, err)
			assert.Equal(t, c.want, string(after))
		})
	}
}
