package board

import (
	"cmp"
	"fmt"
	"slices"
	"strconv"

	"github.com/muster/muster/internal/web/logtext"
	"github.com/muster/muster/rules/battle"
)

// covers go from the least to the most.
var covers = []battle.Cover{"", battle.SoftCover, battle.HardCover}

var coverNames = map[battle.Cover]string{"": "Open", battle.SoftCover: "Soft", battle.HardCover: "Hard"}

func reachOf(s *battle.Stance) string { return strconv.FormatFloat(s.Distance, 'g', -1, 64) }

// alike are the stances that differ only in range, nearest first.
func alike(offered *battle.AttackChoice, sustained bool, skill string) (stances []*battle.Stance) {
	for i := range offered.Stances {
		if s := &offered.Stances[i]; s.Sustained == sustained && s.Skill == skill {
			stances = append(stances, s)
		}
	}
	return stances
}

// stance is the one that the state asks for, or nil. With no range chosen, that is
// the nearest beyond close combat in which the most weapons fire.
func (b *board) stance(offered *battle.AttackChoice) *battle.Stance {
	stances := alike(offered, b.at.sustained || offered.Event.Sustained, b.at.skill)
	if len(stances) == 0 {
		return nil
	}
	usual, most := stances[0], 0
	for _, s := range stances {
		if reachOf(s) == b.at.reach {
			return s
		}
		for _, volley := range s.Volleys {
			if weapons := len(volley.Outlooks[0].Lines); weapons > most && !s.Close {
				usual, most = s, weapons
			}
		}
	}
	return usual
}

// outlook is the volley's against a cover. It has none for a cover that adds nothing to a lesser one.
func outlook(volley *battle.Volley, cover battle.Cover) *battle.Outlook {
	found := &volley.Outlooks[0]
	for i := range volley.Outlooks {
		if slices.Index(covers, volley.Outlooks[i].Cover) <= slices.Index(covers, cover) {
			found = &volley.Outlooks[i]
		}
	}
	return found
}

// aim shows the odds on each target, and what may be declared before one is tapped.
func (b *board) aim(t *turn, offered *battle.AttackChoice, stance *battle.Stance) {
	b.targets = map[string]control{}
	for i := range stance.Volleys {
		volley := &stance.Volleys[i]
		odds := outlook(volley, b.at.cover)
		b.targets[volley.Target] = goTo(fmt.Sprintf("%.1f dmg · %d%% kill", odds.Mean, odds.Kill), b.at.with(func(s *state) { s.target = volley.Target }))
	}
	b.panel.prompt = "Set range and cover, then tap the target."
	if b.ruleset.Suppression && b.guide.Phase == "" {
		b.panel.prompt += " Suppressed infantry in the open is Soft."
	}
	b.add(b.ways(t)...)
	b.add(b.ranges(offered, stance)...)
	b.add(b.declarations(offered, stance)...)
	others := b.besides(t)
	if b.at.phone {
		others = append(others, toggle("Split fire", b.at.split, b.at.with(func(s *state) { s.split = !s.split })))
	}
	if len(t.opening) > 0 || slices.ContainsFunc(t.deeds, func(d deed) bool { return d.attack == nil }) {
		others = append(others, goTo("More", b.at.chosen().with(func(s *state) { s.way, s.view = b.at.way, viewMore })))
	}
	b.add(others...)
}

func (b *board) ranges(offered *battle.AttackChoice, stance *battle.Stance) (controls []control) {
	stances := alike(offered, stance.Sustained, stance.Skill)
	for _, other := range stances {
		label := "≤ " + b.length(other.Distance)
		switch {
		case other.Beyond && len(stances) == 1:
			label = "Any range"
		case other.Beyond:
			label = "Further"
		case other != stance && b.guide.Measure != "inches":
			label = "≤ " + reachOf(other)
		}
		controls = append(controls, toggle(label, other == stance, b.at.with(func(s *state) { s.reach = reachOf(other) })))
	}
	return controls
}

// declarations are cover, sustained fire and the skills that may be spent.
func (b *board) declarations(offered *battle.AttackChoice, stance *battle.Stance) (controls []control) {
	for _, cover := range covers {
		controls = append(controls, toggle(coverNames[cover], cover == b.at.cover, b.at.with(func(s *state) { s.cover = cover })))
	}
	offer := func(label string, on, sustained bool, skill string) {
		if len(alike(offered, sustained, skill)) > 0 && !slices.ContainsFunc(controls, func(c control) bool { return c.label == label }) {
			controls = append(controls, toggle(label, on, b.at.with(func(s *state) { s.sustained, s.skill = sustained, skill })))
		}
	}
	offer("Sustained", stance.Sustained, !stance.Sustained, stance.Skill)
	for _, other := range offered.Stances {
		if label := "Use " + logtext.Skill(cmp.Or(other.Skill, stance.Skill)); other.Skill != stance.Skill && other.Sustained == stance.Sustained {
			offer(label, other.Skill == "", stance.Sustained, other.Skill)
		}
	}
	return controls
}
