package army

import (
	"cmp"
	"fmt"
	"slices"

	"github.com/muster/muster/rules/battle"
	"github.com/muster/muster/rules/internal/limit"
)

// Check refuses events, a table or a result that make no sense for the units as they were deployed.
func (r *Roster) Check(log *battle.Log) *battle.InputError {
	if err := cmp.Or(
		OneOf("coverage", log.Coverage, battle.Highlights, battle.Full),
		OneOf("distances", log.Distances, battle.Measured, battle.Limits),
		r.checkTable(log.Table),
		each("events", log.Events, limit.Events, r.checkEvent),
	); err != nil || log.Result == nil {
		return err
	}
	return eachEntry("result.lost", log.Result.Lost, func(side string, points int) *battle.InputError {
		return cmp.Or(r.checkSide("", side), amount("", &points, 0))
	})
}

// CheckNext refuses an event that makes no sense as a log's next.
func (r *Roster) CheckNext(log *battle.Log, e *battle.Event) *battle.InputError {
	return under(fmt.Sprintf("events[%d]", len(log.Events)), r.checkEvent(0, e))
}

func (r *Roster) checkEvent(_ int, e *battle.Event) *battle.InputError {
	if err := cmp.Or(checkFields(e), length("text", e.Text, limit.TextLength)); err != nil {
		return err
	}
	if e.Unit != "" || needsUnit(e) {
		if err := r.checkUnit("unit", e.Unit); err != nil {
			return err
		}
	}
	if e.Side != "" {
		if err := r.checkSide("side", e.Side); err != nil {
			return err
		}
	}
	if err := r.checkTableFields(e); err != nil {
		return err
	}
	if err := r.checkOwnFields(e); err != nil {
		return err
	}
	return r.checkWounds(e)
}

func (r *Roster) checkOwnFields(e *battle.Event) *battle.InputError {
	switch e.Type {
	case battle.EventAttack:
		return cmp.Or(r.checkAttack(e), checkAction(e))
	case battle.EventMove:
		return checkAction(e)
	case battle.EventInitiative:
		return r.checkInitiative(e)
	case battle.EventLeave:
		if hero := r.Unit(e.Unit); hero.Joined == "" {
			return refuse("unit", "%s has joined no unit, so it cannot leave one", hero.Label())
		}
		return nil
	default:
		return cmp.Or(
			OneOf("kind", e.Kind, battle.OrderAction, battle.OrderRegroup), checkRoll("roll", e.Roll), name("name", e.Name),
			amount("damage", e.Damage, -limit.Amount), amount("suppression", e.Suppression, -limit.Amount),
			amount("points", e.Points, -limit.Amount), checkAction(e), r.checkActedOn(e))
	}
}

func (r *Roster) checkActedOn(e *battle.Event) *battle.InputError {
	if e.Target == "" && (e.Type != battle.EventAction || e.Damage == nil) {
		return nil
	}
	return r.checkUnit("target", e.Target)
}

func needsUnit(e *battle.Event) bool {
	switch e.Type {
	case battle.EventInitiative, battle.EventNote, battle.EventScore:
		return false
	case battle.EventEffect:
		return !InWordsOnly(e)
	default:
		return true
	}
}

// InWordsOnly reports whether an effect states nothing that can be applied.
func InWordsOnly(effect *battle.Event) bool {
	return effect.Damage == nil && effect.Suppression == nil && effect.OnTable == nil &&
		len(effect.Positions) == 0 && len(effect.Removed) == 0
}

func (r *Roster) checkInitiative(e *battle.Event) *battle.InputError {
	return cmp.Or(
		eachEntry("rolls", e.Rolls, func(side string, roll battle.Roll) *battle.InputError {
			return cmp.Or(r.checkSide("", side), checkDice(&roll))
		}),
		each("order", e.Order, limit.Sides, func(i int, side *string) *battle.InputError {
			if slices.Contains(e.Order[:i], *side) {
				return refuse("", "the side %.40q is given twice", *side)
			}
			return r.checkSide("", *side)
		}))
}

// checkAction checks the fields that moves, attacks and other actions share.
func checkAction(e *battle.Event) *battle.InputError {
	err := cmp.Or(amount("distance", e.Distance, 0), names("uses", e.Uses))
	if err != nil || e.Reaction == nil {
		return err
	}
	return cmp.Or(amount("reaction.distance", e.Reaction.Distance, 0), checkRoll("reaction.roll", e.Reaction.Roll))
}

func (r *Roster) checkAttack(e *battle.Event) *battle.InputError {
	attacker := r.Unit(e.Unit)
	err := cmp.Or(
		r.checkUnit("target", e.Target), OneOf("cover", e.Cover, battle.NoCover, battle.SoftCover, battle.HardCover),
		each("shots", e.Shots, limit.Weapons, attacker.checkShot), checkRoll("armor_roll", e.ArmorRoll),
		checkRoll("death_roll", e.DeathRoll), amount("damage", e.Damage, 0))
	if err != nil || e.TargetBefore == nil {
		return err
	}
	return cmp.Or(amount("target_before.damage", e.TargetBefore.Damage, 0), amount("target_before.suppression", e.TargetBefore.Suppression, 0))
}

func (u *Unit) checkWeapon(field, id string) *battle.InputError {
	if u.Weapon(id, nil) != nil {
		return nil
	}
	var ids []string
	for _, member := range u.Group {
		for _, weapon := range member.Weapons {
			ids = append(ids, weapon.ID)
		}
	}
	err := Unknown(field, "weapon", id, ids)
	err.Message = "on the card of " + u.Label() + ", " + err.Message
	return err
}

func (u *Unit) checkShot(_ int, s *battle.Shot) *battle.InputError {
	return cmp.Or(
		u.checkWeapon("weapon", s.Weapon), between("count", s.Count, 0, limit.Count),
		checkRoll("roll", s.Roll), checkRoll("reroll", s.Reroll), checkRoll("skill_reroll", s.SkillReroll),
		each("extra", s.Extra, limit.ExtraRolls, func(_ int, roll *battle.Roll) *battle.InputError { return checkDice(roll) }),
		checkRoll("armor_save", s.ArmorSave), checkRoll("cover_save", s.CoverSave), checkRoll("save_reroll", s.SaveReroll),
		checkRoll("shield_roll", s.ShieldRoll), checkRoll("resilience_roll", s.ResilienceRoll))
}

func checkRoll(field string, roll *battle.Roll) *battle.InputError {
	if roll == nil {
		return nil
	}
	return under(field, checkDice(roll))
}

// checkDice lets negative successes through: they breach the rule roll.count.
func checkDice(roll *battle.Roll) *battle.InputError {
	return cmp.Or(between("dice", roll.Dice, 0, limit.Dice), between("successes", roll.Successes, -limit.Dice, limit.Dice))
}
