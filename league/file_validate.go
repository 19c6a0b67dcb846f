package league

import (
	"fmt"
	"slices"
)

// FileError says where a league file is wrong, and why.
type FileError struct {
	// Place is a path such as "games[3].seats[1].player", counting from 0, or
	// a line and column. It is empty for the file as a whole.
	Place string
	Cause string
}

// Error gives the place, then the cause.
func (e *FileError) Error() string {
	if e.Place == "" {
		return e.Cause
	}
	return e.Place + ": " + e.Cause
}

func faultAt(place, format string, args ...any) *FileError {
	return &FileError{Place: place, Cause: fmt.Sprintf(format, args...)}
}

// inside returns the fault with a list's element put before its place, so that "id" becomes "players[3].id".
func (e *FileError) inside(list string, i int) *FileError {
	place := fmt.Sprintf("%s[%d]", list, i)
	if e.Place != "" {
		place += "." + e.Place
	}
	return &FileError{Place: place, Cause: e.Cause}
}

func newerVersion(version int) *FileError {
	return faultAt("version", "the file is version %d, and this Muster reads up to version %d", version, FileVersion)
}

// Validate gives the file's first fault as a [*FileError], or nil.
func (f *File) Validate() error {
	_, err := f.check()
	return err
}

// seating is who sits in which game. Players and games are known by their index in the file's lists.
type seating struct {
	index map[string]int // each player's index, by id
	// teamOf has the index of each member's team, by the member's id.
	teamOf map[string]int
	// seated holds the players of each game in seat order, or the one with the bye.
	seated [][]int
	// booked has, for each player, the rounds in which they have a game or bye.
	booked []roundSet
	// withGames and withByes are the rounds that have at least one game, and at least one bye.
	withGames, withByes roundSet
}

// checker validates a file. It has to look up every player id to do that, so it keeps the seating for the engine.
type checker struct {
	*File
	seating
	// members checks the games of the teams' members, whom it has as its players.
	members *checker
}

// check gives the seating of a valid file, and a copy of it whose games are judged; or else its first fault.
func (f *File) check() (*checker, error) {
	c := &checker{File: new(*f)}
	if len(f.Scoring.Figures) > 0 || f.Teams.Boards() > 0 {
		c.Games, c.Friendlies = slices.Clone(f.Games), slices.Clone(f.Friendlies)
	}
	for _, step := range []func() *FileError{c.checkRules, c.checkFormat, c.checkSystem, c.checkTiebreaks, c.checkPlayers, c.checkTeams, c.checkGames, c.checkExtras} {
		if fault := step(); fault != nil {
			return nil, fault
		}
	}
	return c, nil
}

func (c *checker) checkRules() *FileError {
	switch {
	case c.Version > FileVersion:
		return newerVersion(c.Version)
	case c.Version < 0:
		return faultAt("version", "there is no version %d", c.Version)
	case c.Rounds < 0 || c.Rounds > MaxRounds:
		return faultAt("rounds", "a league has 1 to %d rounds, not %d", MaxRounds, c.Rounds)
	case c.MovBase != nil && (*c.MovBase < 0 || *c.MovBase > MaxScore):
		return faultAt("mov_base", "must be between 0 and %d, not %d", MaxScore, *c.MovBase)
	}
	if err := c.Points.Validate(); err != nil {
		return faultAt("points", "%s", err)
	}
	return nil
}

func (c *checker) checkTiebreaks() *FileError {
	for i, tiebreak := range c.Tiebreaks {
		if !slices.Contains(c.Scoring.Tiebreaks(), tiebreak) {
			return faultAt("", "unknown tiebreak %.60q; choose from %v", tiebreak, c.Scoring.Tiebreaks()).inside("tiebreaks", i)
		}
		if slices.Contains(c.Tiebreaks[:i], tiebreak) {
			return faultAt("", "%q is listed twice", tiebreak).inside("tiebreaks", i)
		}
	}
	return nil
}

func (c *checker) checkPlayers() *FileError {
	if len(c.Players) > MaxPlayers {
		return faultAt("players", "a league has at most %d players, not %d", MaxPlayers, len(c.Players))
	}
	c.index = make(map[string]int, len(c.Players))
	for i := range c.Players {
		id := c.Players[i].ID
		if id == "" {
			return faultAt("id", "missing; every player needs an id").inside("players", i)
		}
		if earlier, taken := c.index[id]; taken {
			return faultAt("id", "%.60q is already the id of players[%d]", id, earlier).inside("players", i)
		}
		if fault := checkAttendance(&c.Players[i]); fault != nil {
			return fault.inside("players", i)
		}
		c.index[id] = i
	}
	for i := range c.Players {
		for j, id := range c.Players[i].Avoid {
			if _, known := c.index[id]; !known {
				return unknownPlayer("", id).inside("avoid", j).inside("players", i)
			}
		}
	}
	return nil
}

func unknownPlayer(place, id string) *FileError {
	if id == "" {
		return faultAt(place, "missing; give the id of a player")
	}
	return faultAt(place, "unknown player %.60q", id)
}
