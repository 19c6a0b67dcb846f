package referee

import (
	"cmp"
	"fmt"
	"slices"

	"github.com/muster/muster/rules/battle"
	"github.com/muster/muster/rules/internal/army"
)

// Breach is a rule broken, before its severity is decided.
type Breach struct {
	Rule string
	// Grade replaces the rule's own where this case is less well attested.
	Grade Grade
	// Message is one or more whole sentences.
	Message            string
	Expected, Reported string
	// Doubt, if set, is something that the engine cannot judge and that could
	// explain the breach. The check is then listed as unchecked instead.
	Doubt string
	// Lenient makes the breach a warning; the message should say why.
	Lenient bool
	// Final means that nothing more can be worked out from the event, so that
	// the common rules are not applied to it.
	Final bool
}

// letterCost charges messages to the budget, which so bounds the answer's size too.
const letterCost = 4

// Report records a breach at the current event, and tells whether it is an error.
func (r *Referee) Report(b Breach) (isError bool) {
	r.abandoned = r.abandoned || b.Final
	if b.Doubt != "" {
		r.Skip(b.Rule, fmt.Sprintf("%s That is not held against the report, because %s.", b.Message, b.Doubt))
		return false
	}
	grade := max(b.Grade, r.Book.grade(b.Rule))
	switch grade {
	case Summarised:
		b.Message += " This rests on a player's summary of the rulebook."
	case Recalled:
		b.Message += " This rule is unconfirmed, so it is only a warning."
	case Published:
	}

	severity := battle.SeverityWarning
	if isError = !b.Lenient && grade != Recalled && !slices.Contains(r.Log.Options.Warn, b.Rule); isError {
		severity = battle.SeverityError
		r.errors++
	}
	r.budget.Spend(letterCost * len(b.Message))
	r.out.Findings = append(r.out.Findings, battle.Finding{
		Event: r.place(), Rule: b.Rule, Severity: severity, Message: b.Message, Expected: b.Expected, Reported: b.Reported,
	})
	return isError
}

// Skip records that a rule could not be checked at the current event.
func (r *Referee) Skip(rule, message string) {
	r.budget.Spend(letterCost * len(message))
	r.out.Unchecked = append(r.out.Unchecked, battle.Unchecked{Event: r.place(), Rule: rule, Message: message})
}

func (r *Referee) place() *int {
	if r.event == noEvent {
		return nil
	}
	return new(r.event)
}

// Doubt is why a unit may not be bound by the rules as the engine knows them: a
// skill that the ruleset lacks, or an effect given only in words. It is "" if
// there is no such reason.
func (r *Referee) Doubt(unit *army.Unit) string {
	for _, member := range unit.Group {
		record := r.record(member)
		if record.doubt == "" {
			record.doubt = r.unknownAbility("skill", member.Abilities, member.Label())
		}
		if record.doubt != "" {
			return record.doubt
		}
	}
	return r.worded
}

// SideDoubt is any doubt about a unit of the side.
func (r *Referee) SideDoubt(side int) string { return cmp.Or(r.sideDoubts[side], r.worded) }

// actorDoubt is any doubt about the unit that moves or attacks, or a skill that it spends.
func (r *Referee) actorDoubt(unit *army.Unit, e *battle.Event) string {
	return cmp.Or(r.Doubt(unit), r.unknownAbility("skill", army.NewAbilities(e.Uses), unit.Label()))
}

func (r *Referee) weaponDoubt(w *army.Weapon) string {
	return r.unknownAbility("trait", w.Abilities, w.Label())
}

func (r *Referee) unknownAbility(kind string, abilities army.Abilities, holder string) string {
	unknown := abilities.Unknown(r.Book.Abilities)
	if unknown == "" {
		return ""
	}
	return fmt.Sprintf("%s has the %s %q, which Muster does not know in %s", holder, kind, unknown, r.Book.Name)
}
