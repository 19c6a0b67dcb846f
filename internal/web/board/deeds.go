package board

import (
	"slices"
	"strings"

	"github.com/muster/muster/internal/web/logtext"
	"github.com/muster/muster/rules/battle"
)

// deed is one thing that a unit may do: an attack, or else an event that may lack a target, a roll and an amount.
type deed struct {
	label   string
	attack  *battle.AttackChoice
	special battle.SpecialChoice
}

func plain(label string, e battle.Event) deed {
	return deed{label: label, special: battle.SpecialChoice{Event: e}}
}

// deeds lists what a guide to a unit offers it, its attacks first.
func (s *standing) deeds(g *battle.Guide, u *battle.UnitState) (deeds []deed) {
	for i := range g.Attacks {
		if offered := &g.Attacks[i]; len(offered.Stances) > 0 {
			deeds = append(deeds, deed{label: s.attackLabel(offered), attack: offered})
		}
	}
	if slices.Contains(g.Orders, u.Unit) {
		deeds = append(deeds, plain("Regroup", battle.Event{Type: battle.EventOrder, Unit: u.Unit, Kind: battle.OrderRegroup}))
	}
	for _, move := range g.Moves {
		deeds = append(deeds, s.move(move))
	}
	// Where the order of play is not followed, only a reload has any bearing on what comes later.
	acts := slices.Contains(g.Actions, u.Unit)
	if len(u.Unloaded) > 0 && (acts || g.Phase == "") {
		deeds = append(deeds, plain("Reload", battle.Event{Type: battle.EventAction, Unit: u.Unit, Name: "reload"}))
	}
	for _, special := range g.Specials {
		label := s.name(special.Event.Unit) + " leaves"
		if name := special.Event.Name; name != "" {
			label = strings.ToUpper(name[:1]) + name[1:] + using(special.Event.Uses)
		}
		deeds = append(deeds, deed{label: label, special: special})
	}
	if acts {
		deeds = append(deeds, plain("Other action", battle.Event{Type: battle.EventAction, Unit: u.Unit, Name: "other"}))
	}
	// A state names its deed by the label, so no two may share one.
	for i := range deeds {
		for slices.ContainsFunc(deeds[:i], func(d deed) bool { return d.label == deeds[i].label }) {
			deeds[i].label += " (another way)"
		}
	}
	return deeds
}

func using(skills []string) string {
	if len(skills) == 0 {
		return ""
	}
	return " with " + logtext.Skills(skills)
}

func (s *standing) attackLabel(offered *battle.AttackChoice) string {
	switch e := &offered.Event; {
	case e.Continues && s.firesAgain(offered):
		return "Hit another unit"
	case e.Continues:
		return "Fire the rest"
	case e.Retaliation:
		return "Strike back"
	case offered.ReactionDice > 0:
		return "Reactive fire"
	case e.Reaction != nil:
		return "Fire back"
	default:
		return "Attack" + using(e.Uses)
	}
}

// firesAgain reports whether an attack goes on with a weapon that has just fired, as one that covers an area does.
func (s *standing) firesAgain(offered *battle.AttackChoice) bool {
	last := s.lastAttack()
	return last != nil && slices.ContainsFunc(offered.Targets, func(target battle.TargetChoice) bool {
		return slices.ContainsFunc(target.Weapons, func(w battle.WeaponChoice) bool {
			return slices.ContainsFunc(last.Shots, func(shot battle.Shot) bool { return shot.Weapon == w.Weapon })
		})
	})
}

// move records a move at its limit, as the log says of all its distances.
func (s *standing) move(move battle.MoveChoice) deed {
	e, label := move.Event, "Move"
	if e.Distance = move.Limit; e.Reaction != nil {
		label = "React: move"
	} else if move.Actions > 1 {
		label = "March"
	}
	if move.Limit != nil {
		label += " up to " + s.length(*move.Limit)
	}
	return plain(label+using(e.Uses), e)
}

func (s *standing) length(distance float64) string { return logtext.Length(distance, s.guide.Measure) }

// walkSpecial asks in turn for whatever of a target, a roll and an amount an event lacks.
func (b *board) walkSpecial(t *turn, special *battle.SpecialChoice) error {
	e := special.Event
	b.panel.title += ": " + b.at.deed
	switch e.Target = b.at.target; {
	case e.Target != "" && !slices.Contains(special.Targets, e.Target):
		return errMovedOn
	case e.Target == "" && len(special.Targets) == 1:
		e.Target = special.Targets[0]
	case e.Target == "" && len(special.Targets) > 1:
		b.panel.prompt, b.targets = "Tap the unit that it is for.", map[string]control{}
		for _, target := range special.Targets {
			b.targets[b.state(target).Unit] = goTo("Tap to choose", b.at.with(func(s *state) { s.target = target }))
		}
		return nil
	}
	if special.Dice > 0 {
		if e.Roll = b.roll(special.Dice, false, b.title(t.Unit), "to see if it works"); e.Roll == nil {
			return nil
		}
	}
	// Only a roll that works has an amount.
	if special.Amount != 0 && e.Target != "" && (e.Roll == nil || e.Roll.Successes > 0) {
		amount := b.amount(special, b.state(e.Target))
		if amount == 0 {
			return nil
		}
		e.Damage = new(amount * special.Amount)
	}
	b.finish(e, t.opening)
	return nil
}

// amount is how much an action heals or harms. Where more than one figure is possible and none is given, it asks and gives zero.
func (b *board) amount(special *battle.SpecialChoice, target *battle.UnitState) int {
	prompt, most := "Health restored:", target.Damage.Least
	if special.Amount > 0 {
		prompt, most = "Damage done:", target.Health-target.Damage.Least
	}
	switch {
	case most <= 1:
		return 1
	case b.at.amount > 0:
		return b.at.amount
	}
	b.panel.prompt = prompt
	b.panel.rows = append(b.panel.rows, numbers(1, min(most, mostDealt), func(n int) state { return b.at.with(func(s *state) { s.amount = n }) }))
	return 0
}
