package league

import "github.com/muster/muster/matches/pairing"

func (c *checker) checkFormat() *FileError {
	plannedCut := c.Cut > 0 && !c.Format.Stage().sizedByField()
	switch {
	case c.Format != "" && !c.Format.Valid():
		return faultAt("format", "unknown format %.60q; choose from %v", c.Format, Formats())
	case c.OddField != "" && !c.OddField.Valid():
		return faultAt("odd_field", "unknown choice %.60q; choose from %v", c.OddField, OddFields())
	case c.Cut < 0 || c.Cut == 1 || c.Cut > MaxPlayers:
		return faultAt("cut", "a cut has 2 to %d players, not %d", MaxPlayers, c.Cut)
	case plannedCut && c.Rounds == 0:
		return faultAt("rounds", "missing; a cut needs the number of rounds before it")
	case plannedCut && c.Rounds+pairing.BracketRounds(c.Cut) > MaxRounds:
		return faultAt("cut", "with a cut of %d the league would have more than %d rounds", c.Cut, MaxRounds)
	}
	if err := c.LateCredit.Validate(); err != nil {
		return faultAt("late_credit", "%s", err)
	}
	return c.checkConflicts()
}

func checkAttendance(player *Player) *FileError {
	// Someone who joins during the last round has the one after it as their first.
	if player.Joined < 0 || player.Joined > MaxRounds+1 {
		return badRound("joined", player.Joined)
	}
	if player.Table < 0 {
		return badTable("table", player.Table)
	}
	for i, round := range player.Absent {
		if round < 1 || round > MaxRounds {
			return badRound("", round).inside("absent", i)
		}
	}
	return nil
}

func badTable(place string, table int) *FileError {
	return faultAt(place, "tables count from 1, so there is no table %d", table)
}

func badRound(place string, round int) *FileError {
	return faultAt(place, "must be between 1 and %d, not %d", MaxRounds, round)
}
