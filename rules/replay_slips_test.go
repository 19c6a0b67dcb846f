package rules_test

import (
	"fmt"
	"math"
	"slices"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/muster/muster/rules"
	"github.com/muster/muster/rules/battle"
)

func TestAForgottenInitiativeIsOneFinding(t *testing.T) {
	sideBySide := events(activate("r1"), activate("r2"), activate("b1"), activate("b2"))
	replay(t, []game{
		{name: "before activations", events: slices.Concat(sideBySide, sideBySide), want: "error:turn.sequence@5 unchecked:initiative.dice@5", says: "a new round"},
		{
			name: "before orders", want: "error:turn.sequence@5 unchecked:initiative.dice@5",
			events: slices.Concat(sideBySide, events(order("r1"), walk("r1"), order("b1"), walk("b1")), sideBySide),
		},
		{
			name: "the end phase is played", want: "error:turn.sequence@5 unchecked:initiative.dice@5",
			events: events(order("r1"), walk("r1"), activate("r1"), activate("b1"), activate("r1"), walk("r1"), walk("r1"), activate("b1")),
		},
		{name: "one repeat is no new round", events: events(activate("r1"), activate("r1"), activate("b1"), nextRound, activate("b1")), want: "error:turn.sequence@2"},
	}, warfareID)

	inTurn := events(activate("r1"), activate("b1"), activate("r2"), activate("b2"))
	replay(t, []game{
		{name: "before activations", events: slices.Concat(inTurn, inTurn), want: "error:turn.sequence@5 unchecked:initiative.dice@5"},
		{
			name: "twice", events: slices.Concat(inTurn, inTurn, inTurn),
			want: "error:turn.sequence@5 error:turn.sequence@9 unchecked:initiative.dice@5 unchecked:initiative.dice@9",
		},
	}, tacticsID, unleashedID)
}

func TestATemplateSparesItsOwnSquad(t *testing.T) {
	burn := strike("r1", "b1", "torch", "0of1", 0)
	replay(t, []game{
		{name: "itself", events: events(activate("r1"), burn, strike("r1", "r1", "torch", "0of1", 0, "continues:true")), want: "error:attack.template@3"},
		{
			name: "its hero", red: captain("r1"), want: "error:attack.template@3",
			events: events(rally("r1", "1of4"), burn, strike("r1", "captain", "torch", "0of1", 0, "continues:true")),
		},
	}, unleashedID)
}

func TestGrenadesAndArtillery(t *testing.T) {
	armed := func(trait string) string {
		return "{id:'r3', class:'I2', weapons:[{id:'shell', range:4, vs:{I2:'3/1'}, traits:['" + trait + "']}]}"
	}
	fire := func(roll string, damage int) []string {
		return events(activate("r3"), strike("r3", "b1", "shell", roll, damage, "cover:'soft'"))
	}
	replay(t, []game{
		{name: "a grenade ignores cover", red: armed("grenade"), events: fire("2of3", 2)},
		{name: "so there is no roll", red: armed("grenade"), events: fire("2of3, cover_save:1of2", 1), want: "error:attack.cover@2", says: "summary"},
		{name: "artillery in the field", red: armed("artillery"), events: fire("2of3", 2)},
		{name: "at a structure", red: armed("artillery"), events: fire("2of3, cover_save:1of2", 1)},
		{name: "whose roll is left out", red: armed("artillery"), events: fire("2of3", 1), want: "unchecked:attack.damage@2"},
		{name: "more than its hits", red: armed("artillery"), events: fire("2of3", 3), want: "error:attack.damage@2"},
	}, tacticsID, unleashedID)
}

func TestKnownOddsOfAnActivationRoll(t *testing.T) {
	// actionsFrom is the most moves that verify after a roll.
	actionsFrom := func(red string, roll battle.Roll) (actions int) {
		log := game{red: red, events: events(activate("r1"), walk("r1"))}.scenario(unleashedID).log(t)
		log.Events[1].Roll = &roll
		for ; actions < 4; actions++ {
			v, err := rules.Verify(log)
			require.NoError(t, err)
			if v.Verdict != battle.Verified {
				break
			}
			log.Events = append(log.Events, log.Events[2])
		}
		return actions
	}
	// ways counts the rolls of three-sided dice, one side a hit, that give each number of actions.
	ways := func(red string, dice int) map[int]int {
		counted := map[int]int{}
		for faces := range int(math.Pow(3, float64(dice))) {
			roll := battle.Roll{Dice: dice}
			for ; faces > 0; faces /= 3 {
				roll.Successes += faces % 3 / 2
			}
			counted[actionsFrom(red, roll)]++
		}
		return counted
	}
	assert.Equal(t, map[int]int{0: 8, 2: 18, 3: 1}, ways("", 3))
	assert.Equal(t, map[int]int{0: 16, 2: 56, 3: 9}, ways(captain("r1"), 4))
}

func TestEndlessRoundsOfHugeArmiesExhaustTheBudget(t *testing.T) {
	log := game{}.scenario(warfareID).log(t)
	for i := range 498 {
		unit := log.Sides[0].Units[0]
		unit.ID = fmt.Sprint("extra", i)
		log.Sides[0].Units = append(log.Sides[0].Units, unit)
	}
	log.Events = slices.Repeat([]battle.Event{{Type: battle.EventInitiative}}, 20_000)
	_, err := rules.Verify(log)
	require.ErrorContains(t, err, "too much work")
}
