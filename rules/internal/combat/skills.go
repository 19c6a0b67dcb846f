package combat

import "github.com/muster/muster/rules/internal/army"

// Spends reports whether the attack uses up a skill.
func (s *Situation) Spends(skill string) bool { return army.NewAbilities(s.Event.Uses).Has(skill) }

// GroupHas reports whether the attacker, or a unit that acts with it, has a skill.
func (s *Situation) GroupHas(skill string) bool {
	for _, member := range s.Attacker.Group {
		if member.Abilities.Has(skill) {
			return true
		}
	}
	return false
}

// AddSkillReroll gives a line the re-roll of a skill that always applies, or of
// one that is spent. It is certain only where the log or the card leaves no
// choice. No source says whether the first stacks with a sustained attack, or
// whether a hero shares either with a squad, so there it is the player's to take.
func (s *Situation) AddSkillReroll(line *Line, w *army.Weapon, always, spent string) {
	switch {
	case w.Has(spent) && s.Spends(spent), w.Has(always) && !s.Event.Sustained:
		line.Rerolls++
	case w.Has(spent), w.Has(always), s.GroupHas(spent), s.GroupHas(always):
		line.SpareRerolls++
	}
}
