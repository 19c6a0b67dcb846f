package boardtest

import (
	"cmp"
	_ "embed"
	"encoding/json"
	"math/rand/v2"
	"slices"
	"strconv"
	"strings"
	"testing"

	"github.com/stretchr/testify/require"

	"github.com/muster/muster/internal/web/board"
	"github.com/muster/muster/rules/battle"
)

// BattleArmies are two for Dust Warfare. Three of each card but the hero make nine units and 300 points a side.
//
//go:embed battle.txt
var BattleArmies string

// WholeGame is how many attacks have been made by the end of each round of a game of the usual length.
var WholeGame = []int{10, 22, 34, 44, 53}

// players make seeded choices, and throw the very dice that the phone would have rolled for them.
type players struct {
	*Phone
	random  *rand.Rand
	attacks int
}

// Battle plays rounds of Dust Warfare until there have been so many attacks by the end of each. It
// is the same game whether or not the phone rolls. In each round, each side attacks on one order and
// scores a mission point. Half of the targets are in cover, a quarter of the attacks are at another
// range than the one offered, and a fifth of the activations are sustained attacks.
func Battle(tb testing.TB, table board.Table, rollForMe bool, rounds []int) *Phone {
	tb.Helper()
	p := &players{Phone: NewPhone(tb, table), random: rand.New(rand.NewPCG(1, 0))}
	if rollForMe {
		p.Tap("Roll for me")
	}
	for _, attacks := range rounds {
		p.round(attacks)
	}
	require.Equal(tb, rounds[len(rounds)-1], p.attacks)
	return p.Phone
}

func (p *players) guide() battle.Guide {
	guide, err := p.Position().GuideTo("")
	require.NoError(p.tb, err)
	return guide
}

func (p *players) where(keep func(Control) bool) []Control {
	return slices.DeleteFunc(p.Controls(), func(c Control) bool { return !keep(c) })
}

// press presses a control, and enters any rolls that it calls for.
func (p *players) press(c Control) {
	seed := uint64(p.random.Uint32())
	p.Press(c, seed)
	dice := rand.New(rand.NewPCG(seed, 0))
	for {
		pad := p.where(func(c Control) bool { _, err := strconv.ParseUint(c.Label, 10, 0); return err == nil })
		if len(pad) == 0 {
			return
		}
		successes := 0
		for range len(pad) - 1 {
			if dice.IntN(6) < battle.Faces(strings.Contains(p.Last().HTML, "Blanks:")) {
				successes++
			}
		}
		p.Press(pad[successes], 0)
	}
}

// oneIn presses, that often, one of the controls that keep picks, if there is any.
func (p *players) oneIn(often int, keep func(Control) bool) bool {
	found := p.where(keep)
	if p.random.IntN(often) > 0 || len(found) == 0 {
		return false
	}
	p.press(found[p.random.IntN(len(found))])
	return true
}

func (p *players) round(attacks int) {
	p.press(Find(p.tb, p.Controls(), "Begin round"))
	p.oneIn(1, func(c Control) bool { return c.Name == "order" })
	order := p.Position().Last().Order
	for _, side := range order {
		g := p.guide()
		if own := p.units(&g, side, g.Orders); len(own) > 0 {
			p.attack(own[0], "Order")
		}
	}
	for i, side := range order {
		g, waiting := p.guide(), []string{}
		for _, a := range g.Activations {
			waiting = append(waiting, a.Unit)
		}
		share := p.attacks + (attacks-p.attacks)/(len(order)-i)
		for _, unit := range p.units(&g, side, waiting) {
			if p.attacks < share {
				p.attack(unit, "Activate")
			}
		}
	}
	for _, c := range p.where(func(c Control) bool { return c.Label == "+1" }) {
		p.press(p.where(func(now Control) bool { return now.ID == c.ID })[0])
	}
}

// units are the tiles' ids of those of a side that are listed, in any order.
func (p *players) units(g *battle.Guide, side string, listed []string) (ids []string) {
	for i, u := range g.Units {
		if u.Side == side && slices.Contains(listed, u.Unit) {
			ids = append(ids, "unit-"+strconv.Itoa(i))
		}
	}
	p.random.Shuffle(len(ids), func(i, j int) { ids[i], ids[j] = ids[j], ids[i] })
	return ids
}

func isTarget(c Control) bool { return strings.Contains(c.Class, "target") }

func (p *players) attack(tile, way string) {
	p.oneIn(1, func(c Control) bool { return c.ID == tile })
	p.oneIn(1, func(c Control) bool { return c.Label == way && !c.Pressed })
	if len(p.where(isTarget)) > 0 {
		p.oneIn(4, func(c Control) bool { return strings.HasPrefix(c.Label, "≤") && !c.Pressed })
		p.oneIn(2, func(c Control) bool { return c.Label == "Soft" || c.Label == "Hard" })
		p.oneIn(5, func(c Control) bool { return c.Label == "Sustained" })
	}
	if !p.oneIn(1, isTarget) {
		p.oneIn(1, func(c Control) bool { return c.Label == "Cancel" })
		return
	}
	p.attacks++
	p.oneIn(1, func(c Control) bool { return c.Name == "wounds" })
}

// Wounds enters the wounds and the score of a game that has been played into one that keeps no dice.
func Wounds(tb testing.TB, table board.Table, played *battle.Log) *Phone {
	tb.Helper()
	p := &players{Phone: NewPhone(tb, table)}
	units := p.guide().Units
	press := func(keep func(Control) bool) { p.Press(p.where(keep)[0], 0) }
	for _, e := range played.Events {
		switch {
		case e.Type == battle.EventScore:
			side := slices.IndexFunc(played.Sides, func(s battle.Side) bool { return s.ID == e.Side })
			press(func(c Control) bool { return c.ID == "score+1"+table.Game.Seats[side].Player })
		case e.Damage != nil && *e.Damage > 0:
			tile := slices.IndexFunc(units, func(u battle.UnitState) bool { return u.Unit == cmp.Or(e.Target, e.Unit) })
			press(func(c Control) bool { return c.ID == "unit-"+strconv.Itoa(tile) })
			p.Tap(strconv.Itoa(*e.Damage))
			if p.Position().AsksWounds {
				wounds, err := json.Marshal(e.Wounds)
				require.NoError(tb, err)
				press(func(c Control) bool { return c.Value == string(wounds) })
			}
		}
	}
	return p.Phone
}
