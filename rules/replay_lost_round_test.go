package rules_test

import (
	"slices"
	"testing"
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
