package rules_test

import (
	"cmp"
	"encoding/json"
	"fmt"
	"os"
	"regexp"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/muster/muster/rules"
	"github.com/muster/muster/rules/battle"
)

// Unless a case says otherwise, Rifles stand along y = 0 and Guards along y = 13,
// all on 1-inch bases: 12 inches apart from edge to edge.
const (
	riflesInLine = `(-2,0),(0,0),(2,0)`
	guardsInLine = `(-1,13),(0,13),(1,13),(0,14)`
	fullGame     = `coverage:'full'`
	beginRound   = `{type:'initiative',rolls:{north:2of3,south:1of3},order:['north','south']},{type:'activate',unit:'rifles'},`
)

// tabletop is a log in the shorthand of a scenario, in which (1,2) is a position.
type tabletop struct {
	name string
	// rifles and guards replace the usual positions; declared leaves the table out.
	rifles, guards, others, terrain string
	declared                        bool
	// highlight is the events of a highlights log. Without it the log is full,
	// and turn follows the activation of Rifles, from event 2.
	highlight, turn string
	rest            string
	want, says      string
}

var shortPosition = regexp.MustCompile(`\((-?[\d.]+),(-?[\d.]+)([^)]*)\)`)

func (c tabletop) log(tb testing.TB) *battle.Log {
	tb.Helper()
	data, err := os.ReadFile("testdata/table.json")
	require.NoError(tb, err)
	log, err := battle.Parse(data)
	require.NoError(tb, err)

	fields := fullGame + ",events:[" + strings.TrimSuffix(beginRound+c.turn, ",") + "]"
	if c.highlight != "" {
		fields = "events:[" + c.highlight + "]"
	}
	if !c.declared {
		units := fmt.Sprintf("{unit:'rifles',base:1,positions:[%s]},{unit:'guards',base:1,positions:[%s]},%s",
			cmp.Or(c.rifles, riflesInLine), cmp.Or(c.guards, guardsInLine), c.others)
		fields += ",table:{terrain:[" + c.terrain + "],units:[" + strings.TrimSuffix(units, ",") + "]}"
	}
	for _, text := range []string{fields, c.rest} {
		require.NoError(tb, json.Unmarshal(expand(shortPosition.ReplaceAllString(text, "{x:$1,y:$2$3}")), log))
	}
	return log
}

// misses is Rifles firing so many of a weapon at Guards, and missing.
func misses(weapon string, n int, more ...string) string {
	return fmt.Sprintf("{%s}", strings.Join(append([]string{
		fmt.Sprintf("type:'attack',unit:'rifles',target:'guards',shots:[{weapon:'%s',roll:0of%d}],damage:0", weapon, n),
	}, more...), ","))
}

func measure(t *testing.T, cases []tabletop) {
	t.Helper()
	for _, c := range cases {
		t.Run(c.name, func(t *testing.T) {
			log := c.log(t)
			v, err := rules.Verify(log)
			require.NoError(t, err)
			assert.Equal(t, c.log(t), log, "the log is left as it was")
			scenario{want: c.want, says: c.says}.check(t, v)
		})
	}
}
