package league

import (
	"slices"

	"github.com/muster/muster/scoring"
)

// Standings ranks every player, dropped ones included, on finished games, byes
// and late credit. Stand-ins and no-shows are left out. Once a bracket has begun, those
// who got further in it rank higher. The disqualified come last.
func (f *File) Standings() ([]scoring.Row, error) {
	table, err := f.Table()
	if err != nil {
		return nil, err
	}
	return table.Rows, nil
}

// Table gives the standings in a form that can explain each row.
func (f *File) Table() (*scoring.Table, error) { return f.TableAfter(MaxRounds) }

// TableAfter is [File.Table] counting only the rounds up to and including round.
// The table of an earlier round leaves out those who joined after it.
func (f *File) TableAfter(round int) (*scoring.Table, error) {
	return f.TrackTable(scoring.GameTrack, round)
}

// TrackTable is [File.TableAfter] for game, hobby or overall points.
func (f *File) TrackTable(track scoring.Track, round int) (*scoring.Table, error) {
	e, err := newEngine(f)
	if err != nil {
		return nil, err
	}
	return e.table(track, round)
}

// Tracks gives the league's tables: all three if it has hobby points, and otherwise the game table.
func (f *File) Tracks() []scoring.Track {
	hobby := func(a Adjustment) bool { return a.Table == scoring.HobbyTrack }
	if slices.ContainsFunc(f.Scoring.Bonuses, func(b scoring.Bonus) bool { return b.Hobby }) ||
		f.Extras.Painted != 0 || f.Extras.HobbyCap != 0 || f.Extras.HobbyRoundCap != 0 || slices.ContainsFunc(f.Adjustments, hobby) {
		return scoring.Tracks()
	}
	return []scoring.Track{scoring.GameTrack}
}
