package rules_test

import (
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/muster/muster/rules"
	"github.com/muster/muster/rules/battle"
	"github.com/muster/muster/rules/card"
)

func TestATableThatCannotBeMeasuredIsAnInputError(t *testing.T) {
	for want, c := range map[string]tabletop{
		`table.units[2].unit: there is no unit "walkr"; did you mean "walker"?`: {others: `{unit:'walkr'}`},
		`table.units[2].unit: rifles is placed twice`:                           {others: `{unit:'rifles'}`},
		`table.units[2].unit: captain is placed with escort`:                    {others: `{unit:'captain',positions:[(1,1)]}`},
		`table.units[2].positions: distances run from the edge of a base`:       {others: `{unit:'walker',positions:[(1,1)]}`},
		`table.units[0].positions: 4 positions are more than the models`:        {rifles: guardsInLine},
		`table.units[0].positions[0].x: 20000 is more than the limit`:           {rifles: `(20000,0)`},
		`table.units[0].positions[1].leader: rifles has two leaders`:            {rifles: `(0,0,leader:true),(1,0,leader:true)`},
		`table.units[0].positions[0].hero: there is no joined hero "captain"`:   {rifles: `(0,0,hero:'captain')`},
		`positions[0].weapons[0]: on the card of rifles, there is no weapon`:    {rifles: `(0,0,weapons:['torc'])`},
		`table.terrain[0].kind: there is no kind "ruins"; did you mean "ruin"?`: {terrain: `{id:'a',kind:'ruins',levels:1,outline:[]}`},
		`table.terrain[0].outline: give at least 3 corners`:                     {terrain: `{id:'a',kind:'area',outline:[(0,0),(1,1)]}`},
		`table.terrain[0].outline: 65 entries are more than the limit of 64`:    {terrain: `{id:'a',kind:'area',outline:[` + strings.Repeat(`(0,0),`, 64) + `(0,0)]}`},
		`table.terrain[1].id: two pieces of terrain have the id "wall"`:         {terrain: wall + "," + wall},
		`table.tolerance: must be at least 0`:                                   {rest: `table:{tolerance:-1}`},
		`events[2].removed[0]: there is no model 5`:                             {turn: misses("rifle", 1, "removed:[5]")},
		`events[2].removed[1]: model 1 is removed twice`:                        {turn: misses("rifle", 1, "removed:[1,1]")},
		`events[2].under_template[0]: there is no unit "gaurds"`:                {turn: misses("torch", 1, "under_template:['gaurds']")},
		`events[2].positions: an event of type "attack" has no "positions"`:     {turn: misses("rifle", 1, "positions:[(0,0)]")},
		`table.units[0].positions: on a grid, rifles has one position`:          {rest: `ruleset:'dust-tactics',options:{activation_rolls:null,armor_saves:null}`},
	} {
		_, err := rules.Verify(c.log(t))
		assert.ErrorContains(t, err, want)
	}
}

// crowdedTable has every limit on sight at once: full squads, and walls that each leave a doubt.
func crowdedTable(tb testing.TB) *battle.Log {
	log := tabletop{terrain: wall, turn: misses("rifle", 1)}.log(tb)
	for side, y := range []float64{0, 13} {
		squad := &log.Sides[side].Units[0]
		*squad = card.Unit{ID: squad.ID, Class: "I2", Models: 100, Weapons: squad.Weapons}
		log.Table.Units[side].Positions = nil
		for range 100 {
			log.Table.Units[side].Positions = append(log.Table.Units[side].Positions, battle.Position{Y: y})
		}
	}
	for i := range 199 {
		post := battle.Terrain{ID: strings.Repeat("x", i+1), Kind: battle.TerrainObstacle}
		for j := range 64 {
			post.Outline = append(post.Outline, battle.Point{X: float64(j) / 100, Y: 5})
		}
		log.Table.Terrain = append(log.Table.Terrain, post)
	}
	return log
}

func TestGeometryIsChargedToTheWorkBudget(t *testing.T) {
	_, err := rules.Verify(crowdedTable(t))
	assert.ErrorContains(t, err, "events[2]: the log takes too much work")
}

func BenchmarkRefuseCrowdedTable(b *testing.B) {
	log := crowdedTable(b)
	for b.Loop() {
		_, err := rules.Verify(log)
		require.Error(b, err)
	}
}

func TestPositionsFollowTheGame(t *testing.T) {
	log := tabletop{others: pickets, turn: moveTo(`(4,1),(5,1),(6,1)`) +
		`,{type:'effect',unit:'guards',damage:2,removed:[1,4]},{type:'effect',unit:'friends',damage:2}`}.log(t)

	deployed, err := rules.Positions(log, 0)
	require.NoError(t, err)
	assert.ElementsMatch(t, log.Table.Units, deployed)

	last, err := rules.Positions(log, len(log.Events))
	require.NoError(t, err)
	assert.Equal(t, []battle.Placement{
		{Unit: "rifles", Base: 1, Positions: log.Events[2].Positions},
		{Unit: "guards", Base: 1, Positions: []battle.Position{{X: 0, Y: 13}, {X: 1, Y: 13}}},
	}, last)

	_, err = rules.Positions(log, 6)
	assert.ErrorContains(t, err, "the log has 5 events")
}

func TestTheManualsTableGivesWhatItSays(t *testing.T) {
	page := readManual(t, "table")
	_, example, _ := strings.Cut(page, "```json\n")
	example, _, _ = strings.Cut(example, "```")
	log, err := battle.Parse([]byte(example))
	require.NoError(t, err)

	v, err := rules.Verify(log)
	require.NoError(t, err)
	require.Len(t, v.Findings, 1)
	assert.Contains(t, page, v.Findings[0].Message)
}
