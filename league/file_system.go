package league

import (
	"cmp"
	"encoding/json"
	"slices"

	"github.com/muster/muster/scoring"
)

// fillFromSystem gives a file that was decoded from data whatever it leaves out and its system has.
func (f *File) fillFromSystem(data []byte) (err error) {
	preset, known := f.System.Settings()
	if f.Scoring = f.Scoring.Over(preset.Scoring); !known {
		return nil
	}
	f.TableSize = cmp.Or(f.TableSize, preset.TableSize)
	if f.Tiebreaks == nil {
		f.Tiebreaks = preset.Tiebreaks
	}
	f.fillSides(preset)
	f.Points, err = preset.PointsIn(data)
	return err
}

// PointsIn reads the key "points" of a JSON object over the system's points. A
// [scoring.Scheme] by itself takes the usual points for those that are left out.
func (s SystemSettings) PointsIn(object []byte) (scoring.Scheme, error) {
	type bare scoring.Scheme
	given := struct{ Points bare }{bare(s.Points)}
	err := json.Unmarshal(object, &given)
	return scoring.Scheme(given.Points), err
}

func (c *checker) checkSystem() *FileError {
	if c.System != "" && !slices.Contains(Systems(), c.System) {
		return faultAt("system", "unknown system %.60q; choose from %v", c.System, Systems())
	}
	if fault := c.Scoring.Check(); fault != nil {
		return faultAt("scoring."+fault.Path, "%s", fault.Cause)
	}
	return nil
}

// judge gives a game, whose players are known, the outcomes and scores that its figures give.
// It replaces the game's seats, and leaves the ones that it had as they were.
func (c *checker) judge(game *Game, players []int) *FileError {
	if !game.hasValues() {
		return nil
	}
	leeway := stageOf(game.Round, c.Format, c.Rounds, c.Cut).Leeway()
	lines := make([]scoring.Line, len(game.Seats))
	for i, seat := range game.Seats {
		if seat.Outcome != "" && !seat.Outcome.Valid() {
			return checkSeat(&seat, true).inside("seats", i)
		}
		lines[i] = scoring.Line{Name: c.Players[players[i]].label(), Outcome: seat.Outcome, Score: seat.Score, Values: seat.Values}
	}
	if game.Forfeit {
		leeway = scoring.Awarded
	}
	if fault := c.Scoring.Judge(lines, leeway); fault != nil {
		return faultAt(fault.Path, "%s", fault.Cause)
	}
	game.Seats = slices.Clone(game.Seats)
	for i, line := range lines {
		game.Seats[i].Outcome, game.Seats[i].Score, game.Seats[i].Values = line.Outcome, line.Score, line.Values
	}
	if !slices.ContainsFunc(lines, func(line scoring.Line) bool { return line.Outcome != "" }) {
		return faultAt("outcome", "missing; these values do not say who won").inside("seats", 0)
	}
	return nil
}

// hasValues copies no seat, because it is asked of every game whenever a league is ranked.
func (g *Game) hasValues() bool {
	for i := range g.Seats {
		if len(g.Seats[i].Values) > 0 {
			return true
		}
	}
	return false
}

// Leeway is how far the outcome of one of the stage's games may differ from what its figures give.
func (s Stage) Leeway() scoring.Leeway {
	if s.Draws {
		return scoring.Strict
	}
	return scoring.BreakTie
}

// Judged returns a copy of the file in which each seat has the outcome and score that its figures give.
func (f *File) Judged() (*File, error) {
	c, err := f.check()
	if err != nil {
		return nil, err
	}
	return c.File, nil
}

// usesSystem reports whether the file has a system, or a tiebreak that came with systems. No seat has values without one.
func (f *File) usesSystem() bool {
	return f.System != "" || !f.Scoring.IsZero() || slices.Contains(f.Tiebreaks, scoring.GW) || slices.Contains(f.Tiebreaks, scoring.OGW)
}
