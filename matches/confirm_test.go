package matches_test

import (
	"testing"

	"github.com/muster/muster/matches"
)

func TestConfirming(t *testing.T) {
	tell(t, "ab", map[string]story{
		"only an opponent confirms, and only once": {final: "r1", steps: []step{
			confirm("b", "").fails(matches.ErrNoReport),
			submit("a", "a", noLog).gives(matches.Reported),
			confirm("a", "").fails(matches.ErrOwnReport),
			confirm("a", "r1").fails(matches.ErrOwnReport),
			confirm("b", "r9").fails(matches.ErrNoReport),
			confirm("b", "").gives(matches.Final),
			confirm("b", "r1").changesNothing(),
			confirm("a", "").fails(matches.ErrFinal),
		}},
		"nobody confirms what they have not seen": {final: "r2", steps: []step{
			submit("a", "b", noLog).gives(matches.Reported),
			submit("a", "a", noLog).gives(matches.Reported),
			confirm("b", "r1").fails(matches.ErrSuperseded),
			confirm("b", "").fails(matches.ErrUnnamed),
			confirm(staff, "").fails(matches.ErrUnnamed),
			confirm("b", "r2").gives(matches.Final),
		}},
		"a held report cannot be confirmed": {steps: []step{
			submit("a", "a", falseLog).gives(matches.Held),
			confirm("b", "").fails(matches.ErrHeld),
			confirm(staff, "r1").fails(matches.ErrHeld),
			submit("b", "b", noLog).gives(matches.Disputed),
			confirm("b", "r1").fails(matches.ErrHeld),
		}},
		"a player may give way in a dispute": {final: "r2", steps: []step{
			submit("a", "a", falseLog).gives(matches.Held),
			submit("b", "b", noLog).gives(matches.Disputed),
			confirm("a", "").gives(matches.Final),
		}},
		"staff must say which side of a dispute they confirm": {final: "r1", steps: []step{
			submit("a", "a", noLog).gives(matches.Reported),
			submit("b", "b", noLog).gives(matches.Disputed),
			confirm(staff, "").fails(matches.ErrUnnamed),
			confirm(staff, "r1").gives(matches.Final),
			confirm(staff, "r1").changesNothing(),
			confirm(staff, "r2").fails(matches.ErrFinal),
		}},
	})
}

func TestAcceptingAGameAsPlayed(t *testing.T) {
	tell(t, "ab", map[string]story{
		"every seat must accept": {final: "r1", steps: []step{
			submit("a", "a", falseLog).gives(matches.Held),
			accept("b", "").gives(matches.Held),
			accept("b", "r1").changesNothing(),
			accept(staff, "").fails(matches.ErrNoSeat),
			accept("a", "r9").fails(matches.ErrNoReport),
			accept("a", "").gives(matches.Final),
		}},
		"the report with the findings is the one that counts": {final: "r2", steps: []step{
			submit("a", "a", soundLog).gives(matches.Reported),
			submit("b", "a", falseLog).gives(matches.Held),
			accept("a", "").gives(matches.Held),
			accept("b", "").gives(matches.Final),
		}},
		"a new report must be accepted anew, and by name": {final: "r2", steps: []step{
			submit("a", "b", falseLog).gives(matches.Held),
			accept("b", "").gives(matches.Held),
			submit("a", "a", falseLog).gives(matches.Held),
			accept("a", "").gives(matches.Held),
			accept("b", "").fails(matches.ErrUnnamed),
			accept("b", "r1").fails(matches.ErrSuperseded),
			accept("b", "r2").gives(matches.Final),
		}},
		"only a held game is accepted": {final: "r1", steps: []step{
			submit("a", "a", soundLog).gives(matches.Reported),
			accept("b", "").fails(matches.ErrNotHeld),
			confirm("b", "").gives(matches.Final),
			accept("b", "").fails(matches.ErrFinal),
		}},
	})
}

func TestThreeSeats(t *testing.T) {
	tell(t, "abc", map[string]story{
		"every other seat confirms or reports the same": {final: "r1", steps: []step{
			submit("a", "a", noLog).gives(matches.Reported),
			confirm("b", "").gives(matches.Reported),
			confirm("b", "").changesNothing(),
			submit("c", "a", noLog).gives(matches.Final),
		}},
		"a confirmation lapses with its report": {final: "r2", steps: []step{
			submit("a", "b", noLog).gives(matches.Reported),
			confirm("b", "").gives(matches.Reported),
			submit("a", "a", noLog).gives(matches.Reported),
			confirm("c", "r2").gives(matches.Reported),
			confirm("b", "").fails(matches.ErrUnnamed),
			confirm("b", "r2").gives(matches.Final),
		}},
		"two do not outvote the third": {final: "r2", steps: []step{
			submit("a", "a", noLog).gives(matches.Reported),
			submit("c", "c", noLog).gives(matches.Disputed),
			confirm("b", "").fails(matches.ErrUnnamed),
			confirm("b", "r1").gives(matches.Disputed),
			confirm("a", "r2").gives(matches.Reported),
			confirm("b", "r2").gives(matches.Final),
		}},
		"all three accept a held game": {final: "r1", steps: []step{
			submit("a", "a", falseLog).gives(matches.Held),
			accept("a", "").gives(matches.Held),
			accept("b", "").gives(matches.Held),
			accept("c", "").gives(matches.Final),
		}},
	})
}
