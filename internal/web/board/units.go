package board

import (
	"maps"
	"slices"
	"strconv"
	"strings"

	"github.com/muster/muster/rules/battle"
)

// name is that of one card.
func (s *standing) name(unit string) string { return s.cards[unit].Label() }

// state is that of the group which a card is now in.
func (s *standing) state(unit string) *battle.UnitState { return &s.guide.Units[s.groups[unit]] }

// title names a group after its squad, or after the hero who has outlived that.
func (s *standing) title(unit string) string {
	u := s.state(unit)
	if i := slices.IndexFunc(u.Members, func(m battle.MemberState) bool { return !m.Destroyed }); i >= 0 {
		return s.name(u.Members[i].Unit)
	}
	return s.name(u.Unit)
}

// weaponName finds a weapon of a unit or of its heroes.
func (s *standing) weaponName(unit, weapon string) string {
	for _, member := range s.state(unit).Members {
		for _, w := range s.cards[member.Unit].Weapons {
			if w.ID == weapon {
				return w.Label()
			}
		}
	}
	return weapon
}

// tile is a unit in the grid. It keeps its place all game, even once destroyed.
type tile struct {
	id, title, health string
	// nth is the number that tells it from its like, which must show however long its name.
	nth string
	// left is its health in tenths, for the bar.
	left    int
	markers []marker
	// press is where a tap leads, and is empty if nowhere. Its label is the odds on a target.
	press                       control
	chosen, target, acted, gone bool
}

// marker is something that a unit carries, in a few letters and in words.
type marker struct{ tone, short, words string }

func (b *board) tiles(side string) (tiles []tile) {
	for i := range b.guide.Units {
		if u := &b.guide.Units[i]; u.Side == side {
			tiles = append(tiles, b.tile("unit-"+strconv.Itoa(i), u))
		}
	}
	return tiles
}

func (b *board) tile(id string, u *battle.UnitState) tile {
	t := tile{id: id, title: b.title(u.Unit), health: "Destroyed", gone: u.Destroyed, chosen: u.Unit == b.at.unit}
	if at := strings.LastIndex(t.title, " "); at > 0 && len(t.title)-at <= len(" 99") && number(t.title[at+1:]) > 0 {
		t.title, t.nth = t.title[:at], t.title[at+1:]
	}
	if !t.gone {
		t.health, t.left = health(u), (10*(u.Health-u.Damage.Least)+u.Health-1)/u.Health
		t.acted, t.markers = u.Activated, b.markers(u)
	}
	t.press, t.target = b.targets[u.Unit]
	// A stray tap on a unit must not throw dice away, nor turn an attack out of range into the enemy's turn.
	rolling := len(b.at.rolls) > 0 || b.at.target != ""
	passed := b.targets != nil && u.Side != b.state(b.at.unit).Side
	switch {
	case t.target || rolling || passed || !b.open() || b.guide.Phase == battle.PhaseDeployment:
	case t.chosen:
		t.press = goTo("", b.at.idle())
	case !t.gone || b.mayStrikeBack(u):
		next := state{phone: b.at.phone, unit: u.Unit, since: b.events[u.Unit]}
		if b.at.view == viewReact {
			next.way = wayNow
		}
		t.press = goTo("", next)
	}
	return t
}

// mayStrikeBack reports whether a unit fell in the latest attack, so that blows struck at the same time may be its to enter.
func (s *standing) mayStrikeBack(u *battle.UnitState) bool {
	last := s.lastAttack()
	return last != nil && (s.state(last.Target) == u || s.state(last.Unit) == u)
}

// health is what is left of each card of a group, such as "3/5 + 2/3".
func health(u *battle.UnitState) (text string) {
	for _, m := range u.Members {
		if m.Destroyed {
			continue
		}
		if text != "" {
			text += " + "
		}
		text += strconv.Itoa(m.Health-m.Damage.Least) + "/" + strconv.Itoa(m.Health)
	}
	return text
}

func (s *standing) markers(u *battle.UnitState) (markers []marker) {
	add := func(present bool, tone, short, words string) {
		if present {
			markers = append(markers, marker{tone, short, words})
		}
	}
	suppression := strconv.Itoa(u.Suppression.Least)
	add(u.Activated, "good", "✓", "Has acted")
	add(!u.OnTable, "plain", "Off", "In reserve")
	add(u.Flees, "bad", "Flees", "Fleeing")
	add(u.Suppression.Least > 0, "warn", "S"+suppression, "Suppression "+suppression)
	add(u.ReactionMarker, "info", "R", "Reaction marker")
	add(len(u.Unloaded) > 0, "warn", "U", "Unloaded")
	return markers
}

// details is all that the panel says of a chosen unit: its heroes, markers and ammunition.
func (s *standing) details(unit string) (parts []string) {
	u := s.state(unit)
	for _, m := range u.Members {
		if name := s.name(m.Unit); !m.Destroyed && name != s.title(unit) {
			parts = append(parts, "With "+name)
		}
	}
	for _, m := range s.markers(u) {
		parts = append(parts, m.words)
	}
	for _, weapon := range slices.Sorted(maps.Keys(u.Ammo)) {
		parts = append(parts, s.weaponName(unit, weapon)+": "+strconv.Itoa(u.Ammo[weapon])+" left")
	}
	return parts
}

func (t tile) class() string {
	class := "tile left-" + strconv.Itoa(t.left)
	add := func(has bool, name string) {
		if has {
			class += " " + name
		}
	}
	add(t.chosen, "chosen")
	add(t.target, "target")
	add(t.acted, "acted")
	add(t.gone, "gone")
	return class
}
