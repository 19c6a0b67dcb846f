package referee

import (
	"cmp"
	"fmt"
	"slices"

	"github.com/muster/muster/rules/battle"
	"github.com/muster/muster/rules/internal/army"
)

func (r *Referee) checkResult() {
	if most := r.Log.Options.MaxRounds; most > 0 && r.rounds > most {
		allowed, played := count(most, "round", "rounds"), count(r.rounds, "round", "rounds")
		r.Report(Breach{
			Rule:     ResultRounds,
			Message:  fmt.Sprintf("A game may last %s, and the log has %s.", allowed, played),
			Expected: "at most " + allowed, Reported: played,
		})
	}
	if r.Log.Result != nil {
		check := r.checkLost
		if r.Replaying() {
			check = r.checkLostExactly
		}
		for side, id := range r.Roster.Sides {
			if lost, ok := r.Log.Result.Lost[id]; ok {
				check(side, lost)
			}
		}
	}
	if r.Log.WoundsOnly {
		r.Skip(AttackDamage, MissingRoll, "The log keeps wounds and score, and none of the dice behind them.")
	} else if !slices.ContainsFunc(r.Log.Events, isPlay) {
		r.Skip(AttackDamage, MissingEvents, "The log has no attacks to check.")
	}
}

// isPlay reports whether an event has anything that a rule bears on.
func isPlay(e battle.Event) bool {
	if e.Type == battle.EventEffect {
		return !army.InWordsOnly(&e)
	}
	return e.Type != battle.EventNote && e.Type != battle.EventScore && e.Type != battle.EventAction
}

// losses is some destroyed units of one side.
type losses struct {
	names    []string
	points   int
	unpriced string // one whose card has no points
	doubt    string
}

func (l *losses) add(unit *army.Unit, doubt string) {
	l.names, l.doubt = append(l.names, unit.Label()), cmp.Or(l.doubt, doubt)
	if unit.Points == nil {
		l.unpriced = unit.Label()
		return
	}
	l.points += *unit.Points
}

// checkLost holds the reported losses to the least that highlights show. There is
// no upper bound, as a log need not list the units that it does not mention.
func (r *Referee) checkLost(side, lost int) {
	var certain, shown, likely losses
	for i := range r.Roster.Units {
		unit := &r.Roster.Units[i]
		fate := r.record(unit).fate
		if unit.Side != side || fate == standing {
			continue
		}
		doubt := r.Doubt(unit)
		likely.add(unit, doubt)
		if fate == destroyed {
			shown.add(unit, doubt)
		}
		if fate == destroyed && doubt == "" {
			certain.add(unit, "")
		}
	}

	name := r.SideName(side)
	switch {
	case lost < certain.points:
		r.Report(certain.breach(name, lost))
	case lost < shown.points:
		r.Report(shown.breach(name, lost))
	case lost < likely.points:
		b := likely.breach(name, lost)
		b.Message += " That is only inferred from the damage claimed, and the log may have left something out."
		b.Lenient = true
		r.Report(b)
	case likely.unpriced != "":
		r.Skip(ResultLost, MissingFigure, fmt.Sprintf("%s was destroyed, but its card has no points, so the losses of %s cannot be added up.", likely.unpriced, name))
	case lost > likely.points:
		r.Skip(ResultLost, MissingEvents, fmt.Sprintf("The log accounts for %d of the %s that %s lost.", likely.points, points(lost), name))
	}
}

func (l *losses) breach(side string, lost int) Breach {
	return Breach{
		Rule: ResultLost, Doubt: l.doubt,
		Message:  fmt.Sprintf("The log shows %s destroyed, so %s lost at least %s; the report says %d.", list(l.names), side, points(l.points), lost),
		Expected: "at least " + points(l.points), Reported: points(lost),
	}
}

// SideName is what people call a side.
func (r *Referee) SideName(side int) string {
	return cmp.Or(r.Log.Sides[side].Name, r.Log.Sides[side].ID)
}
