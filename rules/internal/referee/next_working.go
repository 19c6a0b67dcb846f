package referee

import "github.com/muster/muster/rules/internal/combat"

// working words the damage of an attack in which no roll is due, as a finding about it would.
func (r *Referee) working(s *combat.Situation, plan *combat.Plan) string {
	a := attack{Referee: r, Situation: *s, target: r.Roster.Unit(s.Event.Target), plan: *plan}
	a.trace.Follow(&a.Situation, &a.plan, r.budget)
	text := sentence(a.arithmetic(func(span combat.Span) int { return span.Most }, a.trace.Armor.Least, a.trace.Damage().Most) + ".")
	if plan.DamageSkill != "" {
		text += " That allows for " + plan.DamageSkill + "."
	}
	return text
}
