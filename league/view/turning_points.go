package view

import (
	"cmp"
	"fmt"
	"slices"

	"github.com/muster/muster/rules/battle"
	"github.com/muster/muster/rules/card"
)

// TurningPoint is an event on which a game swung.
type TurningPoint struct {
	Event   int      `json:"event" doc:"Its place in the log, counted from 0."`
	Round   int      `json:"round,omitempty" doc:"Absent in a log without rounds."`
	Kind    string   `json:"kind" doc:"lead, where the stronger side changed; lucky or unlucky, for unlikely dice; or else blow."`
	Title   string   `json:"title" doc:"What happened, in a few words."`
	Weapons []string `json:"weapons,omitempty"`
	Why     string   `json:"why" doc:"The swing in strength and luck, in sentences."`
	Before  []int    `json:"before" doc:"The percentage that was left of each of the log's sides."`
	After   []int    `json:"after"`
	Chance  float64  `json:"chance,omitempty" doc:"For unlikely dice: the chance of damage this far from the average, or further."`
}

// The kinds of [TurningPoint].
const (
	TurnLead    = "lead"
	TurnLucky   = "lucky"
	TurnUnlucky = "unlucky"
	TurnBlow    = "blow"
)

// Sentence is the title, with the weapons.
func (t TurningPoint) Sentence() string { return WithWeapons(t.Title, t.Weapons) }

// WithWeapons adds the names of any weapons to the words for an attack.
func WithWeapons(attack string, weapons []string) string {
	if len(weapons) == 0 {
		return attack
	}
	return attack + " with " + InWords(weapons)
}

// HasEveryLoss reports whether the log tells all the damage that was done, and so who was the stronger.
func (b *Battle) HasEveryLoss() bool { return b.Log.Coverage == battle.Full || b.Log.WoundsOnly }

// Weapons names what was fired in an event of the log, as in "2 × Carbine".
func (b *Battle) Weapons(e *battle.Event) (names []string) {
	if len(e.Shots) == 0 {
		return nil
	}
	var carried []*card.Weapon
	for _, unit := range b.fighting(e.Unit) {
		for i := range unit.Weapons {
			carried = append(carried, &unit.Weapons[i])
		}
	}
	for _, shot := range e.Shots {
		name := shot.Weapon
		if i := slices.IndexFunc(carried, func(w *card.Weapon) bool { return w.ID == shot.Weapon }); i >= 0 {
			// A second shot under one id is of the next card that has it.
			name, carried = carried[i].Label(), append(slices.Concat(carried[:i], carried[i+1:]), carried[i])
		}
		if shot.Count > 1 {
			name = fmt.Sprintf("%d × %s", shot.Count, name)
		}
		names = append(names, name)
	}
	return names
}

// fighting returns a unit's card, and then the others that were deployed as one with it.
func (b *Battle) fighting(id string) []*card.Unit {
	for _, side := range b.Log.Sides {
		at := slices.IndexFunc(side.Units, func(u card.Unit) bool { return u.ID == id })
		if at < 0 {
			continue
		}
		cards, squad := []*card.Unit{&side.Units[at]}, cmp.Or(side.Units[at].Joined, id)
		for i := range side.Units {
			if other := &side.Units[i]; i != at && (other.ID == squad || other.Joined == squad) {
				cards = append(cards, other)
			}
		}
		return cards
	}
	return nil
}
