package combat

import (
	"slices"

	"github.com/muster/muster/rules/battle"
	"github.com/muster/muster/rules/internal/limit"
)

// Span is a run of values that the rolls leave possible.
type Span struct {
	Least, Most int
	// Utmost is Most with the rolls that a player may leave unrolled as well:
	// spare re-rolls, and the rest of a chain.
	Utmost int
}

// endless is more hits than any claim needs, for a chain with no stated end.
const endless = 2 * limit.Amount

func (s Span) plus(n int) Span { return Span{s.Least + n, s.Most + n, s.Utmost + n} }
func exactly(n int) Span       { return Span{n, n, n} }

// Mismatch is a stated roll that the plan does not call for.
type Mismatch struct {
	// Line is the index of the arm; it means nothing for the armour roll.
	Line int
	Step Step
	// Forbidden marks a roll that may not be made at all. Otherwise Fewest and
	// Most bound the dice that it should have.
	Forbidden    bool
	Fewest, Most int
	Stated       int
}

// Trace follows the stated rolls of an attack through a plan, and knows what
// the missing ones could have been. One Trace serves many attacks in turn, so
// that its memory is reused.
type Trace struct {
	// Mismatches has one entry at most for each line, and one for armour. Past a
	// mismatch, the trace goes on from the stated successes.
	Mismatches []Mismatch
	// Armor is the successes of the armour roll.
	Armor Span

	plan  *Plan
	hits  [][]Span // for each line, one span for each count that fits
	order []int    // the lines by falling damage
	table []bool
}

// Follow starts afresh with an attack and its plan.
func (t *Trace) Follow(s *Situation, plan *Plan, budget *limit.Budget) {
	t.plan, t.Mismatches, t.order = plan, t.Mismatches[:0], t.order[:0]
	for len(t.hits) < len(plan.Lines) {
		t.hits = append(t.hits, nil)
	}
	for i := range plan.Lines {
		arm := &s.Arms[i]
		budget.Spend(lineCost * (1 + arm.Most - arm.Fewest) * (1 + len(arm.Shot.Extra)))
		t.followLine(i, arm)
		t.order = append(t.order, i)
	}
	slices.SortStableFunc(t.order, func(a, b int) int { return plan.Lines[b].Damage - plan.Lines[a].Damage })
	t.followArmor(s.Event.ArmorRoll)
}

// lineCost is the work of following one roll, in the budget's steps.
const lineCost = 20

func (t *Trace) followArmor(roll *battle.Roll) {
	switch dice := t.plan.ArmorDice; {
	case t.plan.IgnoresArmor:
		t.Armor = Span{}
	case roll == nil:
		t.Armor = Span{Most: dice, Utmost: dice}
	default:
		t.Armor = exactly(roll.Successes)
		needless := roll.Dice == 0 && t.Damage().Utmost == 0 // nothing got through to be saved
		if roll.Dice != dice && !needless {
			t.Mismatches = append(t.Mismatches, Mismatch{Step: ArmorRoll, Fewest: dice, Most: dice, Stated: roll.Dice})
		}
	}
}

// followLine keeps the hits of every count that explains the line's rolls. If
// none does, it blames the count that got furthest.
func (t *Trace) followLine(i int, arm *Arm) {
	line, spans := &t.plan.Lines[i], t.hits[i][:0]
	var closest walk
	for weapons := arm.Most; weapons >= arm.Fewest; weapons-- {
		w := walk{line: line, weapons: weapons}
		w.follow(arm.Shot)
		switch {
		case w.failed && (!closest.failed || w.mismatch.Step > closest.mismatch.Step):
			closest = w
		case !w.failed && (len(spans) == 0 || !spans[0].covers(w.hits)):
			spans = append(spans, w.hits)
		}
	}
	if len(spans) == 0 {
		spans = append(spans, closest.hits)
		closest.mismatch.Line = i
		t.Mismatches = append(t.Mismatches, closest.mismatch)
	}
	t.hits[i] = spans
}

func (s Span) covers(other Span) bool {
	return s.Least <= other.Least && s.Most >= other.Most && s.Utmost >= other.Utmost
}

// Hits bounds the hits of a line.
func (t *Trace) Hits(line int) Span {
	all := t.hits[line][0]
	for _, s := range t.hits[line][1:] {
		all = Span{min(all.Least, s.Least), max(all.Most, s.Most), max(all.Utmost, s.Utmost)}
	}
	return all
}
