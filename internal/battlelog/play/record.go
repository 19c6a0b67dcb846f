package play

import (
	"slices"

	"github.com/muster/muster/internal/fault"
	"github.com/muster/muster/rules"
	"github.com/muster/muster/rules/battle"
)

// Record is a game with all that it takes to bring several phones together on it. It is a value, as a Game is.
type Record struct {
	Game     Game
	Past     Past
	Versions []Version
}

// Version is an account of a game that was set aside. It can be read, and brought back.
type Version struct {
	// ID is that of the first tap that made it, or of the choice that set it aside.
	ID string `json:"id"`
	// By is the player whose phone entered it, where that is known.
	By string `json:"by,omitempty"`
	// Open means that the players have yet to choose between it and the game.
	Open bool       `json:"open,omitempty"`
	Log  battle.Log `json:"log"`
}

// Batch is what one phone entered while it did not hear of the others.
type Batch struct {
	// Revision and Mark are those of the game that the first tap was made on. Mark may be empty.
	Revision int
	Mark     string
	// By is the player who sends it, or empty for staff.
	By   string
	Taps []TapInput
	// Taken is how many of the taps, from the first, the record has had already.
	Taken int
	// Setup is needed if a tap starts the game.
	Setup *Setup
}

// Outcome says what became of a batch.
type Outcome struct {
	// Mine is the game as the batch's phone shows it.
	Mine Game
	// SetAside means that it is kept as a Version.
	SetAside bool
	// Refused are the taps that no version of the game can take.
	Refused []Refusal
}

// Refusal is why a tap was left out.
type Refusal struct {
	Tap, Message string
}

// The refusals of a record.
var (
	ErrUnknownRevision = fault.Conflict("unknown_revision", "These taps were made on a game that the server does not have, so they were not taken.")
	ErrUnchosen        = fault.Conflict("versions_differ", "The phones have different versions of this game. Choose one first.")
)

// Unchosen counts the versions that await the players' choice.
func (r Record) Unchosen() (n int) {
	for i := range r.Versions {
		if r.Versions[i].Open && !r.Game.Final {
			n++
		}
	}
	return n
}

// Then returns the record with its game's next revision.
func (r Record) Then(next Game) Record {
	r.Past, r.Game = r.Past.With(r.Game, next), next
	return r
}

// Take replays a batch on the game that it was made on, and merges it with what has happened since.
// What clashes, breaks a rule or comes after the match is final is set aside as a version, and changes nothing else.
func (r Record) Take(b Batch) (Record, Outcome, error) {
	start, known := r.Past.Rewind(r.Game, b.Revision)
	if !known || b.Mark != "" && b.Mark != start.Mark() {
		return r, Outcome{}, ErrUnknownRevision
	}
	start.Final = false
	done := replay(start, b)
	out := Outcome{Mine: done.mine, Refused: done.refused}
	if b.Taken == len(b.Taps) {
		return r, out, nil
	}
	// The phone has played on in a version that it has not heard was set aside.
	earlier := slices.IndexFunc(r.Versions, func(v Version) bool { return v.ID == b.Taps[0].ID })
	next, merged := r.Game, false
	if earlier < 0 {
		next, merged = Merge(done.base, done.sound, r.Game)
	}
	if r.Game.Final && !Same(next, r.Game) {
		next, merged = r.Game, false
	}
	if out.SetAside = !merged || !Same(done.sound, done.mine); out.SetAside {
		version := Version{ID: b.Taps[0].ID, By: b.By, Open: true, Log: stored(done.mine.Log)}
		r.Versions = append(slices.DeleteFunc(slices.Clone(r.Versions), func(v Version) bool { return v.ID == version.ID }), version)
	} else if twice, doubtful := countedTwice(done.base, done.mine, r.Game, next); doubtful {
		// No batch begins with this id, so the phone's later taps are still merged.
		r.Versions = append(slices.Clip(r.Versions), Version{ID: b.Taps[b.Taken].ID + "-twice", Open: true, Log: stored(twice.Log)})
	}
	next.Revision = r.Game.Revision + len(b.Taps) - b.Taken
	return r.Then(next), out, nil
}

// replayed is a batch at three moments.
type replayed struct {
	// base follows the taps that were taken before, sound the last before any was refused, and mine them all.
	base, sound, mine Game
	refused           []Refusal
}

// replay goes on past a tap that is refused, as one made under an older release's rules may be.
// One that only breaks a rule is kept, as played differently.
func replay(g Game, b Batch) replayed {
	done, sound := replayed{base: g, sound: g}, true
	memory := new(rules.Memory)
	for i, tap := range b.Taps {
		if tap.Revision = g.Revision; tap.Start != nil {
			g.Setup = b.Setup
		} else {
			g.Memory = memory
			memory.Settle(max(len(g.Log.Events)-1, 0))
		}
		if tap.Discard {
			memory = new(rules.Memory)
		}
		next, err := Apply(g, tap)
		if sound = sound && err == nil; err != nil {
			tap.Differently = true
			next, err = Apply(g, tap)
		}
		if err != nil {
			done.refused = append(done.refused, Refusal{Tap: tap.ID, Message: fault.From(err).Message})
		}
		g = next
		g.Setup, g.Memory = nil, nil
		if i < b.Taken {
			done.base = g
		}
		if sound || i < b.Taken {
			done.sound = g
		}
	}
	done.mine = g
	return done
}

// Choose ends the players' question. With the id of a version, that becomes the game, and
// the game is set aside under asideID. With none, the game stays.
func (r Record) Choose(versionID, asideID string) (Record, error) {
	at := slices.IndexFunc(r.Versions, func(v Version) bool { return v.ID == versionID })
	switch {
	case r.Game.Final:
		return r, ErrFinal
	case at < 0 && versionID != "":
		return r, fault.Invalid("version", "This game has no such version.")
	}
	next := r.Game
	r.Versions = slices.Clone(r.Versions)
	for i := range r.Versions {
		r.Versions[i].Open = false
	}
	if at >= 0 {
		next = next.with(r.Versions[at].Log, nil)
		r.Versions[at] = Version{ID: asideID, Log: stored(r.Game.Log)}
	}
	next.Revision++
	return r.Then(next), nil
}

// Of returns the game as a version has it.
func (v Version) Of(g Game) Game { return g.with(v.Log, nil) }

// stored leaves the ruleset and options to the league, and the explanations to its store.
func stored(log battle.Log) battle.Log {
	log.Ruleset, log.Options, log.Abilities = "", battle.Options{}, nil
	return log
}

// Stored is a record as it is kept: its log, with more keys that other readers of the log pass over.
type Stored struct {
	battle.Log
	Undone   []battle.Event `json:"undone,omitempty"`
	Past     Past           `json:"past,omitempty"`
	Versions []Version      `json:"versions,omitempty"`
}

// Stored returns what is kept of the record.
func (r Record) Stored() Stored {
	return Stored{Log: stored(r.Game.Log), Undone: r.Game.Undone, Past: r.Past, Versions: r.Versions}
}
