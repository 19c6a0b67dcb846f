package stories

import (
	"cmp"
	"math"
	"slices"

	"github.com/muster/muster/league/view"
	"github.com/muster/muster/rules/battle"
)

const (
	// mostTurns is how many are chosen by weight. The game's greatest stroke of luck may be one more.
	mostTurns = 3
	// leastWeight is in percent of an army, as all weights are.
	leastWeight = 5
	// unlikely is the chance up to which dice count as luck.
	unlikely = 0.15
	// leadFactor makes more of a blow after which another side is the stronger.
	leadFactor = 1.5
)

// swing is an attack, or any other event that cost a unit health.
type swing struct {
	event, round int
	// before and after are each side's strength.
	before, after []int
	// actor and target are what the units were called by then, and fell has the cards that were destroyed.
	actor, target string
	fell          []string
	// side is the target's, and damage what it took. perHealth is how much of its army one damage is.
	side, damage int
	perHealth    float64

	// chance is 0 unless the dice were unlikely, and mean is then the average damage.
	chance, mean float64
	// overtook is set if leader became the stronger side, and forGood if that lasted.
	overtook, forGood bool
	leader            int
}

func (s *swing) luck() float64 {
	if s.chance == 0 {
		return 0
	}
	return math.Abs(float64(s.damage)-s.mean) * s.perHealth
}

func (s *swing) weight() float64 {
	weight := float64(s.before[s.side]-s.after[s.side]) + s.luck()
	switch {
	case s.forGood:
		return math.Inf(1)
	case s.overtook:
		return weight * leadFactor
	}
	return weight
}

// turningPoints chooses the swings that mattered most, and tells them in the order of play.
func turningPoints(b *view.Battle, swings []*swing, odds []battle.AttackOdds, seats []view.Seat) []view.TurningPoint {
	markLuck(swings, odds)
	if b.HasEveryLoss() {
		markLead(swings)
	}
	swings = slices.DeleteFunc(swings, func(s *swing) bool { return s.weight() < leastWeight })
	slices.SortStableFunc(swings, func(a, b *swing) int { return cmp.Compare(b.weight(), a.weight()) })
	chosen := slices.Clone(swings[:min(len(swings), mostTurns)])
	if len(swings) > mostTurns {
		luckiest := slices.MaxFunc(swings, func(a, b *swing) int { return cmp.Compare(a.luck(), b.luck()) })
		if luckiest.luck() > 0 && !slices.Contains(chosen, luckiest) {
			chosen = append(chosen, luckiest)
		}
	}
	slices.SortFunc(chosen, func(a, b *swing) int { return a.event - b.event })
	points := make([]view.TurningPoint, len(chosen))
	for i, s := range chosen {
		points[i] = s.tell(b, seats)
	}
	return points
}

// markLuck finds the attacks whose damage was unlikely, among those whose odds are certain.
func markLuck(swings []*swing, odds []battle.AttackOdds) {
	byEvent := make(map[int]battle.AttackOdds, len(odds))
	for _, attack := range odds {
		byEvent[attack.Event] = attack
	}
	for _, s := range swings {
		attack := byEvent[s.event]
		if attack.Claimed == nil || attack.Caveat != "" || min(*attack.Claimed, len(attack.Damage)-1) != s.damage {
			continue
		}
		tail := attack.Damage[s.damage:]
		if float64(s.damage) < attack.Mean {
			tail = attack.Damage[:s.damage+1]
		}
		chance := 0.0
		for _, p := range tail {
			chance += p
		}
		if chance <= unlikely {
			s.chance, s.mean = chance, attack.Mean
		}
	}
}

// markLead finds where one side became stronger than another that had been the strongest.
func markLead(swings []*swing) {
	leader := -1
	var last *swing
	for _, s := range swings {
		best := slices.Index(s.after, slices.Max(s.after))
		if slices.Contains(s.after[best+1:], s.after[best]) {
			// The sides are level, so no earlier lead has lasted.
			last = nil
			continue
		}
		if leader >= 0 && best != leader && s.damage > 0 {
			s.overtook, s.leader, last = true, best, s
		} else if best != leader {
			last = nil
		}
		leader = best
	}
	if last != nil {
		last.forGood = true
	}
}
