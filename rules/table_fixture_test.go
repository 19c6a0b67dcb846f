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

// turnTable rotates and shifts everything, which must change no verdict.
func turnTable(log *battle.Log) {
	turn := func(x, y *float64) { *x, *y = 0.6**x-0.8**y+17, 0.8**x+0.6**y-5 }
	turnAll := func(positions []battle.Position) {
		for i := range positions {
			turn(&positions[i].X, &positions[i].Y)
		}
	}
	if log.Table == nil {
		return
	}
	for _, piece := range log.Table.Terrain {
		for i := range piece.Outline {
			turn(&piece.Outline[i].X, &piece.Outline[i].Y)
		}
	}
	for _, unit := range log.Table.Units {
		turnAll(unit.Positions)
	}
	for i := range log.Events {
		turnAll(log.Events[i].Positions)
	}
}

// measure judges each case as it is, and again in the notation on a turned table.
func measure(t *testing.T, cases []tabletop) {
	t.Helper()
	for _, c := range cases {
		t.Run(c.name, func(t *testing.T) {
			log := c.log(t)
			v, err := rules.Verify(log)
			require.NoError(t, err)
			assert.Equal(t, c.log(t), log, "the log is left as it was")
			scenario{want: c.want, says: c.says}.check(t, v)

			typed, err := battle.ParseText(battle.FormatText(log))
			require.NoError(t, err)
			if typed.Ruleset == "dust-tactics-unleashed" {
				turnTable(typed)
			}
			v, err = rules.Verify(typed)
			require.NoError(t, err)
			scenario{want: c.want}.check(t, v)
		})
	}
}
