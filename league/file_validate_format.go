package league

func (c *checker) checkFormat() *FileError {
	plannedCut := c.Cut > 0 && !c.Format.Stage().sizedByField()
	switch {
	case c.Format != "" && !c.Format.Valid():
		return faultAt("format", "unknown format %.60q; choose from %v", c.Format, Formats())
	case c.OddField != "" && !c.OddField.Valid():
		return faultAt("odd_field", "unknown choice %.60q; choose from %v", c.OddField, OddFields())
	case c.TableSize < 0 || c.TableSize == 1 || c.TableSize > MaxSeats:
		return faultAt("table_size", "a table has 2 to %d players, not %d", MaxSeats, c.TableSize)
	case c.Cut < 0 || c.Cut == 1 || c.Cut > MaxPlayers:
		return faultAt("cut", "a cut has 2 to %d players, not %d", MaxPlayers, c.Cut)
	case c.Groups < 0 || c.Groups > MaxGroups:
		return faultAt("groups", "a league has up to %d groups, not %d", MaxGroups, c.Groups)
	case plannedCut && c.Rounds == 0:
		return faultAt("rounds", "missing; a cut needs the number of rounds before it")
	case plannedCut && c.Rounds+c.rules().MostCutRounds() > MaxRounds:
		return faultAt("cut", "with a cut of %d the league would have more than %d rounds", c.Cut, MaxRounds)
	}
	if err := c.LateCredit.Validate(); err != nil {
		return faultAt("late_credit", "%s", err)
	}
	if fault := c.checkConflicts(); fault != nil {
		return fault
	}
	return c.checkStages()
}

// checkStages checks what players and games say of seeding, groups, brackets and fixtures.
func (c *checker) checkStages() *FileError {
	for i := range c.Players {
		switch p := &c.Players[i]; {
		case p.Seeding < 0 || p.Seeding > MaxPlayers:
			return faultAt("seeding", "must be between 1, the best, and %d, not %d", MaxPlayers, p.Seeding).inside("players", i)
		case p.Group < 0 || p.Group > max(c.Groups, 1):
			return faultAt("group", "there is no group %d, as the league's groups are %d", p.Group, c.Groups).inside("players", i)
		}
	}
	for i := range c.Games {
		switch game := &c.Games[i]; {
		case game.Place < 0 || game.Place > MaxPlayers:
			return faultAt("bracket_place", "must be between 1 and %d, not %d", MaxPlayers, game.Place).inside("games", i)
		case game.Early && (c.Format.Stage().Meetings == 0 || game.Round == 1):
			return faultAt("early", "only a round robin's games can be played early, and only once round 1 has fixed its players").inside("games", i)
		}
	}
	return nil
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
