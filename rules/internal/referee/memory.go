package referee

import (
	"maps"
	"reflect"
	"slices"

	"github.com/muster/muster/rules/battle"
	"github.com/muster/muster/rules/internal/army"
	"github.com/muster/muster/rules/internal/limit"
)

// Memory keeps the referee's state at points of one game, so that a question need not replay all of it.
type Memory struct {
	settled int
	trails  []*trail
}

// trail is the bookmarks of one way to read the game, earliest first.
type trail struct {
	claimsStand bool
	options     battle.Options
	referee     *Referee
	marks       []bookmark
}

// bookmark is the state after so many events.
type bookmark struct {
	events  int
	restore func()
	// round marks one just after an initiative, past which no rule looks ahead.
	round bool
}

// Bookmarks are close together near the end of a game, where taps and undos fall, and sparse before that.
const (
	nearEvents, nearStep = 24, 2
	farStep              = 64
)

// Settle says that every log from now on begins with the same so many events.
func (m *Memory) Settle(events int) {
	m.settled = events
	for _, t := range m.trails {
		t.marks = slices.DeleteFunc(t.marks, func(b bookmark) bool { return !m.keeps(b.events, b.round) })
	}
}

func (m *Memory) keeps(events int, round bool) bool {
	return events <= m.settled && (round || events%farStep == 0 || events%nearStep == 0 && events > m.settled-nearEvents)
}

// Remembering returns a rulebook whose referees use a memory, which may be nil.
func (b *Rulebook) Remembering(m *Memory) *Rulebook {
	with := *b
	with.memory = m
	return &with
}

func (m *Memory) trail(book *Rulebook, log *battle.Log) *trail {
	for _, t := range m.trails {
		if t.claimsStand == book.claimsStand && reflect.DeepEqual(t.options, log.Options) {
			return t
		}
	}
	m.trails = append(m.trails, &trail{claimsStand: book.claimsStand, options: log.Options})
	return m.trails[len(m.trails)-1]
}

// recall gives a referee that has judged the first so many events of a log, or nil if the log must be read from its start.
func (m *Memory) recall(book *Rulebook, log *battle.Log, budget *limit.Budget) (r *Referee, events int) {
	if m == nil {
		return nil, 0
	}
	t := m.trail(book, log)
	for i, mark := range slices.Backward(t.marks) {
		if mark.events > len(log.Events) {
			continue
		}
		r = t.referee
		r.Book, r.Log, r.budget = book, log, budget
		if !r.admits(mark.events) {
			break
		}
		if mark.round || !slices.ContainsFunc(log.Events[mark.events:], r.activatesHero) {
			mark.restore()
			r.Book, r.Log, r.budget = book, log, budget
			return r, mark.events
		}
		t.marks = t.marks[:i]
	}
	return nil, 0
}

// admits reports whether a log's later events pass the checks with which a new referee begins, and leave the table unmentioned.
func (r *Referee) admits(from int) bool {
	for i := range r.Roster.Units {
		r.Roster.Units[i].Group = r.Roster.Units[i].Deployed
	}
	later := *r.Log
	later.Events = later.Events[from:]
	return len(r.Log.Events) <= limit.Events && r.Roster.Check(&later) == nil &&
		!slices.ContainsFunc(later.Events, func(e battle.Event) bool {
			return mentionsTable(&e) || e.Type == battle.EventAttack && e.Target == e.Unit
		})
}

// activatesHero reports whether an event could show that a hero had left earlier in its round.
func (r *Referee) activatesHero(e battle.Event) bool {
	return e.Type == battle.EventActivate && r.Roster.Unit(e.Unit).Joined != ""
}

// note lays a bookmark after the event just judged, unless a later event had a say in that.
func (m *Memory) note(r *Referee, e *battle.Event) {
	round := e.Type == battle.EventInitiative
	r.lookedAhead = r.lookedAhead && !round
	if m == nil || r.lookedAhead || r.table != nil || !m.keeps(r.event+1, round) {
		return
	}
	t := m.trail(r.Book, r.Log)
	if t.referee != r {
		t.referee, t.marks = r, nil
	}
	if n := len(t.marks); n == 0 || t.marks[n-1].events <= r.event {
		t.marks = append(t.marks, bookmark{events: r.event + 1, restore: r.keep(), round: round})
	}
}

// keep returns what puts the referee back as it is now, any number of times.
func (r *Referee) keep() (restore func()) {
	kept, restoreTurns, groups := r.copied(), r.Turns.Keep(), make([][]*army.Unit, len(r.Roster.Units))
	for i := range groups {
		groups[i] = r.Roster.Units[i].Group
	}
	kept.Log, kept.attack, kept.aiming = nil, attack{}, nil
	return func() {
		attack, aiming := r.attack, r.aiming // which hold only memory to reuse
		*r = kept.copied()
		r.attack, r.aiming = attack, aiming
		restoreTurns()
		for i := range groups {
			r.Roster.Units[i].Group = groups[i]
		}
	}
}

// copied shares nothing with r that judging changes in place.
func (r *Referee) copied() Referee {
	c := *r
	c.records = slices.Clone(r.records)
	for i := range c.records {
		record, action := &c.records[i], &c.records[i].action
		record.weapons = slices.Clone(record.weapons)
		action.fired, action.targets, action.counts = slices.Clone(action.fired), slices.Clone(action.targets), slices.Clone(action.counts)
	}
	for side := range c.squads {
		c.squads[side] = slices.Clip(c.squads[side])
	}
	c.spent, c.causes = maps.Clone(r.spent), maps.Clone(r.causes)
	c.favour.led, c.unreplayed = slices.Clip(r.favour.led), slices.Clip(r.unreplayed)
	c.Active.extras, c.interrupted.extras = slices.Clip(r.Active.extras), slices.Clip(r.interrupted.extras)
	c.out.Findings, c.out.Unchecked = slices.Clone(r.out.Findings), slices.Clone(r.out.Unchecked)
	return c
}
