package league

import (
	"cmp"

	"github.com/muster/muster/matches/pairing"
	"github.com/muster/muster/scoring"
)

// engine ranks and pairs a league that is known to be valid. It knows nothing of JSON or
// of keys that were left out, and never changes the lists, which it shares with the [File].
type engine struct {
	Format      Format
	Rounds, Cut int
	Resized     bool
	TableSize   int
	OddField    OddField
	AcrossSides bool
	Seed        int64
	// OmitEarlyLeavers is as in [File].
	OmitEarlyLeavers bool

	// Groups is 0 where everyone plays in one field.
	Groups   int
	Knockout pairing.Knockout

	teams      TeamRules
	Scoring    scoring.System
	Points     scoring.Scheme
	LateCredit scoring.Points
	Extras     scoring.Extras
	Tiebreaks  []scoring.Tiebreak
	MovBase    int

	Players           []Player
	Games, Friendlies []Game
	Adjustments       []Adjustment
	Decisions         []Decision
	seating

	regular  int   // the number of rounds before any bracket
	pairing  int   // the round being paired, or 0
	group    []int // each player's group, from 1, or nil without groups
	reserved []int // the tables that other groups have in the round being paired
}

// newEngine validates a file, and gives the defaults for whatever the file leaves out.
func newEngine(f *File) (*engine, error) {
	checked, err := f.check()
	if err != nil {
		return nil, err
	}
	f = checked.File
	e := &engine{
		Format: cmp.Or(f.Format, Swiss), Rounds: f.Rounds, Resized: f.Resized, Cut: f.Cut, OddField: cmp.Or(f.OddField, OddBye), Seed: f.Seed,
		TableSize: seatsPerTable(f.TableSize), OmitEarlyLeavers: f.OmitEarlyLeavers, AcrossSides: f.rules().PairsAcrossSides(),
		teams: f.Teams, Points: f.Points, Scoring: f.Scoring, LateCredit: f.LateCredit, Extras: f.Extras, Tiebreaks: f.Tiebreaks, MovBase: scoring.DefaultMovBase,
		Players: f.Players, Games: f.Games, Friendlies: f.Friendlies, Adjustments: f.Adjustments, Decisions: f.Decisions, seating: checked.seating,
	}
	if f.Tiebreaks == nil {
		e.Tiebreaks = scoring.DefaultTiebreaks()
	}
	if f.MovBase != nil {
		e.MovBase = *f.MovBase
	}
	if e.Knockout = knockoutOf(f.Format, f.CutFormat, f.ThirdPlace, f.TableSize); f.Groups > 1 {
		e.Groups = f.Groups
	}
	e.rankSquads(checked)
	return e, e.measure()
}
