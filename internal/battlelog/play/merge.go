package play

import (
	"encoding/json"
	"fmt"
	"reflect"
	"slices"

	"github.com/muster/muster/rules/battle"
)

// Merge carries what one phone made of base over to theirs, which the others made of it. It
// returns false where the two clash. The game that it returns has the revision of theirs.
//
// Rounds are merged one by one. An event that both entered counts once, and one that a phone
// undid goes only if it is that very event. The two clash if each has changed what the same
// unit did in one round, or if together they break a rule that neither broke alone.
func Merge(base, mine, theirs Game) (Game, bool) {
	switch {
	case Same(base, theirs):
		return theirs.with(mine.Log, mine.Undone), true
	case Same(base, mine), Same(mine, theirs):
		return theirs, true
	case armies(mine) != armies(theirs) || base.Started() && armies(base) != armies(mine):
		return theirs, false
	}
	was, first, second := accountOf(base), accountOf(theirs), accountOf(mine)
	// An event that was amended keeps its place, and an open question stays last, where it can be answered.
	if second.lacksPartOf(was) || first.asks && !second.asks {
		first, second = second, first
	}
	for range 2 {
		if entries, ok := weave(was, first, second); ok {
			if merged, ok := theirs.rebuilt(entries, first, second); ok {
				merged.Log.Version = max(mine.Log.Version, theirs.Log.Version)
				return merged, true
			}
		}
		first, second = second, first
	}
	return theirs, false
}

// Same reports whether two games have the same armies and events.
func Same(a, b Game) bool {
	return len(a.Log.Events) == len(b.Log.Events) && Shared(a.Log.Events, b.Log.Events) == len(a.Log.Events) && armies(a) == armies(b)
}

// Shared counts the events with which two lists both begin.
func Shared(a, b []battle.Event) int {
	n := 0
	for n < len(a) && n < len(b) && (reflect.DeepEqual(&a[n], &b[n]) || text(a[n]) == text(b[n])) {
		n++
	}
	return n
}

// text is a value as JSON, in which an empty list is the same as none.
func text[T battle.Event | battle.Log](value T) string {
	encoded, _ := json.Marshal(value) // all of a game came from JSON
	return string(encoded)
}

// armies stands for all that the start of a game chose.
func armies(g Game) string { return text(opening(g.Log)) }

// opening is a log without its events, and without what the league and its store supply.
func opening(log battle.Log) battle.Log {
	log.Version, log.Ruleset, log.Options, log.Abilities, log.Events = 0, "", battle.Options{}, nil, nil
	return log
}

// with returns the game with another log, under its own ruleset and options.
func (g Game) with(log battle.Log, undone []battle.Event) Game {
	log.Ruleset, log.Options = g.Log.Ruleset, g.Log.Options
	g.Log, g.Undone = log, undone
	return g
}

// entry is an event, with a key that it has in every account of the game.
type entry struct {
	key string
	// settled has the default wounds of an open question, and entered does not.
	settled, entered battle.Event
}

// account is one phone's version of a game.
type account struct {
	// rounds each begin with their initiative, but for the first, which is what came before any.
	rounds [][]entry
	has    map[string]bool
	// broken holds each rule that it breaks, with the key of the event that does.
	broken map[string]bool
	// asks means that its latest event awaits a roll or a choice.
	asks bool
}

func accountOf(g Game) account {
	a := account{rounds: [][]entry{nil}, has: map[string]bool{}}
	settled := g
	if p, err := g.Position(); err == nil {
		settled, a.asks = p.Game, g.Rolling() || p.AsksWounds || len(p.Orders) > 0
	}
	seen := map[string]int{}
	for i, e := range settled.Log.Events {
		if e.Type == battle.EventInitiative {
			a.rounds = append(a.rounds, nil)
		}
		round := len(a.rounds) - 1
		key := fmt.Sprint(round, " ", text(unpinned(e)))
		seen[key]++
		key = fmt.Sprint(seen[key], " ", key)
		a.rounds[round], a.has[key] = append(a.rounds[round], entry{key, e, g.Log.Events[i]}), true
	}
	a.broken, _ = settled.broken(slices.Concat(a.rounds...))
	return a
}

// unpinned leaves out how hurt an attack's target was, which depends on what was entered before it.
func unpinned(e battle.Event) battle.Event {
	if e.TargetBefore != nil && e.TargetBefore.Suppression == nil {
		e.TargetBefore = nil
	}
	return e
}

// broken lists the rules that the game breaks. It returns false if the game cannot be judged at all.
func (g Game) broken(entries []entry) (map[string]bool, bool) {
	verification, err := g.verify()
	rules := map[string]bool{}
	for _, finding := range verification.Findings {
		if finding.Event != nil && *finding.Event < len(entries) {
			finding.Rule += " " + entries[*finding.Event].key
		}
		rules[finding.Rule] = true
	}
	return rules, err == nil
}

func (a account) round(n int) []entry {
	if n >= len(a.rounds) {
		return nil
	}
	return a.rounds[n]
}

func (a account) lacksPartOf(was account) bool {
	return slices.ContainsFunc(slices.Concat(was.rounds...), func(e entry) bool { return !a.has[e.key] })
}

// actors are the units about which, in one round, a has changed something that other has not.
// An initiative counts as one more unit, and a score as none.
func (a account) actors(was, other account, round int) map[string]bool {
	units := map[string]bool{}
	for _, e := range slices.Concat(was.round(round), a.round(round)) {
		if a.has[e.key] != was.has[e.key] && other.has[e.key] == was.has[e.key] && e.settled.Type != battle.EventScore {
			units[e.settled.Unit] = true
		}
	}
	return units
}

// weave makes in first the changes that second made to was. What second added to a round comes last in it.
func weave(was, first, second account) (entries []entry, ok bool) {
	ended := false
	for n := range max(len(first.rounds), len(second.rounds)) {
		others := second.actors(was, first, n)
		for unit := range first.actors(was, second, n) {
			if others[unit] {
				return nil, false
			}
		}
		round := slices.Concat(
			slices.DeleteFunc(slices.Clone(first.round(n)), func(e entry) bool { return was.has[e.key] && !second.has[e.key] }),
			slices.DeleteFunc(slices.Clone(second.round(n)), func(e entry) bool { return was.has[e.key] || first.has[e.key] }),
		)
		switch {
		case n == 0:
		case len(round) == 0:
			ended = true
		case ended || round[0].settled.Type != battle.EventInitiative:
			// One phone played on in a round that the other took back.
			return nil, false
		}
		entries = append(entries, round...)
	}
	return entries, len(entries) <= mostEvents
}

// rebuilt returns the game with those events, unless they break a rule that neither account does.
func (g Game) rebuilt(entries []entry, a, b account) (Game, bool) {
	before := g.Log.Events
	g.Log.Events, g.Undone = make([]battle.Event, 0, len(entries)), nil
	moved := false
	for i, e := range entries {
		if g.Rolling() {
			return g, false
		}
		event := e.settled
		if moved = moved || i >= len(before) || text(before[i]) != text(event); moved && g.Log.Coverage != battle.Full {
			if event = unpinned(event); g.pinTarget(&event) != nil {
				return g, false
			}
		}
		g.Log.Events = append(g.Log.Events, event)
	}
	broken, judged := g.broken(entries)
	for rule := range broken {
		judged = judged && (a.broken[rule] || b.broken[rule])
	}
	if last := g.Last(); last != nil {
		last.Wounds = entries[len(entries)-1].entered.Wounds
	}
	return g, judged
}
