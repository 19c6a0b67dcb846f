package board

import (
	"cmp"
	"slices"

	"github.com/muster/muster/internal/web/logtext"
	"github.com/muster/muster/rules/battle"
)

// The deeds that enter only a unit's order or activation.
const (
	noAttack = "No attack"
	provokes = "Enemy reacts"
)

// turn is a unit that has been chosen to act.
type turn struct {
	*battle.UnitState
	// now is what it may do with no order or activation first.
	now []deed
	// opening is the order or activation that its deed implies, if any. guide and deeds are what may follow that.
	opening []battle.Event
	guide   *battle.Guide
	deeds   []deed
}

// walkUnit follows a chosen unit through how it comes to act, and what it does.
func (b *board) walkUnit() (err error) {
	at, known := b.groups[b.at.unit]
	if !known || b.guide.Units[at].Unit != b.at.unit {
		return errMovedOn
	}
	t := &turn{UnitState: &b.guide.Units[at]}
	if b.panel.title = b.title(t.Unit); b.Log.WoundsOnly {
		b.walkWounds(t.UnitState)
		return nil
	}
	if t.guide, err = b.guideAfter(opened{t.Unit, wayNow}, nil); err != nil {
		return err
	}
	t.now = b.deeds(t.guide, t.UnitState)
	t.deeds, b.at.way = t.now, cmp.Or(b.at.way, b.usualWay(t))
	switch offered := b.activation(t.Unit); {
	case b.at.way == wayNow:
		return b.walkDeed(t)
	case b.at.way == wayOrder && slices.Contains(b.guide.Orders, t.Unit):
		t.opening = []battle.Event{{Type: battle.EventOrder, Unit: t.Unit}}
	case b.at.way != wayActivate || offered == nil:
		return errMovedOn
	case offered.Dice > 0:
		b.rollToActivate(t, offered)
		return nil
	default:
		t.opening = []battle.Event{{Type: battle.EventActivate, Unit: t.Unit}}
	}
	if t.guide, err = b.guideAfter(opened{t.Unit, b.at.way}, t.opening); err != nil {
		return err
	}
	t.deeds = b.deeds(t.guide, t.UnitState)
	return b.walkDeed(t)
}

func (s *standing) activation(unit string) *battle.ActivationChoice {
	if i := slices.IndexFunc(s.guide.Activations, func(a battle.ActivationChoice) bool { return a.Unit == unit }); i >= 0 {
		return &s.guide.Activations[i]
	}
	return nil
}

// usualWay goes on with what a unit is doing, or else begins its turn. A reaction is asked for, unless nothing else is left.
func (s *standing) usualWay(t *turn) way {
	offered := s.activation(t.Unit)
	switch {
	case slices.ContainsFunc(t.now, func(d deed) bool {
		return d.attack != nil && d.attack.Event.Reaction == nil && !d.attack.Event.Continues
	}),
		t.Unit == s.guide.Active && s.guide.ActionsLeft > 0:
		return wayNow
	case slices.Contains(s.guide.Orders, t.Unit):
		return wayOrder
	case offered != nil && (offered.Ability == "" || t.Unit != s.guide.Active):
		return wayActivate
	}
	return wayNow
}

// rollToActivate enters an activation as soon as its dice are thrown, and stays with the unit.
func (b *board) rollToActivate(t *turn, offered *battle.ActivationChoice) {
	roll := b.roll(offered.Dice, false, b.title(t.Unit), "to activate")
	if roll == nil {
		b.add(b.ways(t)...)
		return
	}
	b.finish(battle.Event{Type: battle.EventActivate, Unit: t.Unit, Roll: roll, Flees: roll.Successes < offered.FleesBelow}, nil)
	b.after = state{phone: b.at.phone, unit: t.Unit, since: b.at.since + 1, way: wayNow}
}

// ways lets a unit act in another way than the present one, if it has another.
func (b *board) ways(t *turn) (controls []control) {
	add := func(label string, w way, deed string) {
		on := b.at.way == w && (deed == "" || deed == b.at.deed)
		controls = append(controls, toggle(label, on, b.at.chosen().with(func(s *state) { s.way, s.deed = w, deed })))
	}
	if slices.Contains(b.guide.Orders, t.Unit) {
		add("Order", wayOrder, "")
	}
	if offered := b.activation(t.Unit); offered != nil && offered.Ability != "" {
		add("Activate with "+logtext.Skill(offered.Ability), wayActivate, "")
	} else if offered != nil {
		add("Activate", wayActivate, "")
	}
	for _, d := range t.now {
		if d.attack != nil {
			add(d.label, wayNow, d.label)
		}
	}
	if len(controls) == 1 && controls[0].on {
		return nil
	}
	return controls
}

// walkDeed follows the deed that the state names, or else the unit's first attack.
func (b *board) walkDeed(t *turn) error {
	if len(t.opening) > 0 && (b.at.deed == noAttack || b.at.deed == provokes) {
		if b.finish(t.opening[0], nil); b.at.deed == provokes {
			b.after.view = viewReact
		}
		return nil
	}
	if b.at.deed == "" && b.at.view != viewMore && len(t.deeds) > 0 && t.deeds[0].attack != nil {
		b.at.deed = t.deeds[0].label
	}
	if b.at.deed == "" {
		b.listDeeds(t)
		return nil
	}
	i := slices.IndexFunc(t.deeds, func(d deed) bool { return d.label == b.at.deed })
	switch {
	case i < 0:
		return errMovedOn
	case t.deeds[i].attack != nil:
		// A tap on a unit may go on with its last attack, which looks like a new one unless it is named.
		if t.deeds[i].attack.Event.Continues {
			b.panel.title += ": " + b.at.deed
		}
		return b.walkAttack(t, t.deeds[i].attack)
	}
	return b.walkSpecial(t, &t.deeds[i].special)
}

func (b *board) doing(label string, w way) control {
	return goTo(label, b.at.chosen().with(func(s *state) { s.way, s.deed = w, label }))
}

// besides are the ways to go on without an attack.
func (b *board) besides(t *turn) (controls []control) {
	if len(t.opening) > 0 {
		controls = append(controls, b.doing(noAttack, b.at.way))
	}
	switch {
	case t.guide.Phase != battle.PhaseAction || t.guide.Active != t.Unit:
	case len(t.opening) > 0:
		controls = append(controls, b.doing(provokes, b.at.way))
	default:
		controls = append(controls, goTo(provokes, state{phone: b.at.phone, view: viewReact}))
	}
	return controls
}

// listDeeds offers all that a unit may do.
func (b *board) listDeeds(t *turn) {
	controls := b.besides(t)
	for _, d := range t.deeds {
		controls = append(controls, b.doing(d.label, b.at.way))
	}
	for _, d := range t.now {
		if b.at.way != wayNow && d.attack == nil && !slices.ContainsFunc(t.deeds, func(other deed) bool { return other.label == d.label }) {
			controls = append(controls, b.doing(d.label, wayNow))
		}
	}
	if b.at.view != viewMore {
		b.add(b.ways(t)...)
	}
	if b.add(controls...); len(t.deeds) == 0 {
		b.panel.prompt = "It can do nothing now."
	}
}
