package referee

import (
	"encoding/binary"
	"math"
	"slices"

	"github.com/muster/muster/rules/battle"
	"github.com/muster/muster/rules/internal/combat"
)

// planner works attacks out in advance. Many share their lines and their odds, so each is kept once.
type planner struct {
	*Referee
	lines    []battle.Line
	places   map[battle.Line]int
	outlooks map[string]battle.Outlook
	// plan and key are reused, as there are thousands of outlooks.
	plan combat.Plan
	key  []byte
}

func newPlanner(r *Referee) *planner {
	return &planner{Referee: r, lines: []battle.Line{}, places: map[battle.Line]int{}, outlooks: map[string]battle.Outlook{}}
}

// stances lists each way to declare an attack that has something to hit.
func (p *planner) stances(choice *battle.AttackChoice) (stances []battle.Stance) {
	sustained, skills := []bool{choice.Event.Sustained}, []string{""}
	if choice.MaySustain {
		sustained = []bool{false, true}
	}
	for _, target := range choice.Targets {
		for _, skill := range target.Skills {
			if !slices.Contains(skills, skill) {
				skills = append(skills, skill)
			}
		}
	}
	ranges := bands(choice.Targets)
	for _, skill := range skills {
		for _, sustain := range sustained {
			for _, stance := range ranges {
				stance.Skill, stance.Sustained = skill, sustain
				if p.fill(&stance, choice); len(stance.Volleys) > 0 {
					stances = append(stances, stance)
				}
			}
		}
	}
	return stances
}

// bands divides the table at each distance past which other weapons reach, nearest first.
func bands(targets []battle.TargetChoice) (stances []battle.Stance) {
	var ends []float64
	endless := false
	for _, target := range targets {
		for _, w := range target.Weapons {
			if w.Near > 1 {
				ends = append(ends, w.Near-1)
			}
			if endless = endless || w.Far == nil; w.Far != nil {
				ends = append(ends, *w.Far)
			}
		}
	}
	slices.Sort(ends)
	last := 0.0
	for _, last = range slices.Compact(ends) {
		stances = append(stances, battle.Stance{Distance: last})
	}
	if endless {
		stances = append(stances, battle.Stance{Distance: last + 1, Beyond: true})
	}
	return stances
}

// fill gives a stance its volleys.
func (p *planner) fill(stance *battle.Stance, choice *battle.AttackChoice) {
	for _, target := range choice.Targets {
		e := choice.Event
		e.Target, e.Sustained, e.Distance = target.Target, stance.Sustained, &stance.Distance
		if stance.Skill != "" {
			if e.Uses = []string{stance.Skill}; !slices.Contains(target.Skills, stance.Skill) {
				continue
			}
		}
		if !p.Replaying() {
			e.TargetBefore = &battle.TargetState{Damage: new(p.shownDamage(p.Roster.Unit(e.Target)).Least), Suppression: new(0)}
		}
		a, armed := p.takeAim(&e)
		if !armed || !p.budget.Spend(questionCost*len(a.Arms)) {
			continue
		}
		a.Arms = slices.DeleteFunc(a.Arms, func(arm combat.Arm) bool {
			near, far, _ := a.reach(arm.Weapon)
			return stance.Distance < near || stance.Distance > far
		})
		if len(a.Arms) > 0 {
			stance.Close = stance.Close || slices.ContainsFunc(a.Arms, isClose)
			stance.Volleys = append(stance.Volleys, battle.Volley{Target: e.Target, Before: e.TargetBefore, Outlooks: p.covers(&a.Situation)})
		}
	}
}

func (p *planner) covers(s *combat.Situation) []battle.Outlook {
	outlooks := make([]battle.Outlook, 0, 3)
	for _, s.Event.Cover = range [...]battle.Cover{"", battle.SoftCover, battle.HardCover} {
		outlook := p.outlook(s)
		if n := len(outlooks); n > 0 && outlooks[n-1].Absorbs == outlook.Absorbs && slices.Equal(outlooks[n-1].Lines, outlook.Lines) {
			continue
		}
		outlook.Cover = s.Event.Cover
		outlooks = append(outlooks, outlook)
	}
	return outlooks
}

func (p *planner) outlook(s *combat.Situation) battle.Outlook {
	p.plan = combat.Plan{Lines: p.plan.Lines[:0]}
	plan := &p.plan
	p.Book.Describe(s, plan)
	outlook := battle.Outlook{Absorbs: plan.Cover, Lines: make([]int, 0, len(plan.Lines))}
	if !plan.IgnoresArmor {
		outlook.ArmorDice = plan.ArmorDice
	}
	weapons := firing(s, plan)
	for i := range plan.Lines {
		outlook.Lines = append(outlook.Lines, p.place(plan.Lines[i].Script(s.Arms[i].Weapon.ID, weapons[i])))
	}
	p.key = p.key[:0]
	for _, figures := range [...][]int{{s.Target.MostLeft, outlook.Absorbs, outlook.ArmorDice}, outlook.Lines} {
		for _, n := range figures {
			p.key = binary.AppendVarint(p.key, int64(n))
		}
	}
	if known, ok := p.outlooks[string(p.key)]; ok {
		return known
	}
	if odds := plan.Odds(weapons, s.Target.MostLeft, p.budget); len(odds) > 0 {
		for amount, chance := range odds {
			outlook.Mean += float64(amount) * chance
		}
		outlook.Mean, outlook.Harm, outlook.Kill = math.Round(100*outlook.Mean)/100, percent(1-odds[0]), percent(odds[len(odds)-1])
	}
	p.outlooks[string(p.key)] = outlook
	return outlook
}

// percent never promises certainty, which no roll of dice has.
func percent(chance float64) int { return min(int(math.Round(100*chance)), 99) }

func (p *planner) place(line battle.Line) int {
	at, known := p.places[line]
	if !known {
		at, p.lines = len(p.lines), append(p.lines, line)
		p.places[line] = at
	}
	return at
}
