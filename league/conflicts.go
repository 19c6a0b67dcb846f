package league

// Conflict is a combination of settings that cannot work.
type Conflict struct {
	// Key is the JSON key of the setting to change.
	Key string
	// Cause is a sentence that names both choices.
	Cause string
}

// conflictTable is the only place that refuses a combination, for files and for the server alike.
var conflictTable = []struct {
	Conflict
	holds func(*Settings) bool
}{
	{
		Conflict{"across_sides", "Only Swiss can pair across sides: a round robin, open play or a bracket decides for itself who meets."},
		func(s *Settings) bool { return s.PairsAcrossSides() && !s.CanPairAcrossSides() },
	},
	{
		Conflict{"groups", "Open play cannot have groups: its players choose their own opponents."},
		func(s *Settings) bool { return s.Groups > 1 && s.Format.Stage().ChosenOpponents },
	},
	{
		Conflict{"groups", "A bracket has no rounds to play in groups. Choose a round robin or Swiss, with a cut."},
		func(s *Settings) bool { return s.Groups > 1 && s.Format.Stage().Bracket },
	},
	{
		Conflict{"cut", "The cut is smaller than the number of groups, so a group's winner would miss it."},
		func(s *Settings) bool { return s.Cut > 0 && s.Cut < s.Groups },
	},
	{
		Conflict{"cut_format", "A cut is played as elimination or double_elimination."},
		func(s *Settings) bool { return s.CutFormat != "" && !s.CutFormat.Stage().Bracket },
	},
	{
		Conflict{"cut_format", "Only a cut can be played as a double elimination here. Choose a cut, or double elimination as the league's format."},
		func(s *Settings) bool { return s.CutFormat.Stage().SecondChance && s.Cut == 0 },
	},
	{
		Conflict{"third_place", "A double elimination needs no game for third place: that goes to the loser of the losers' final."},
		func(s *Settings) bool { return s.ThirdPlace && s.Knockout().Double },
	},
	{
		Conflict{"third_place", "A game for third place needs semi-finals: choose single elimination, or a cut of 4 or more."},
		func(s *Settings) bool { return s.ThirdPlace && !s.Format.Stage().Bracket && s.Cut < 4 },
	},
	{
		Conflict{"teams", "Squads must be paired, and in open play nobody is. Choose another format, or doubles."},
		func(s *Settings) bool { return s.Teams.Boards() > 0 && s.Format.Stage().ChosenOpponents },
	},
	{
		Conflict{"odd_field", "Squads meet two at a time, so there is no three-way game. Choose a bye or a stand-in."},
		func(s *Settings) bool { return s.Teams.Boards() > 0 && s.OddField == OddThreeWay },
	},
	{
		Conflict{"table_size", "Squads meet two at a time, at tables of two. Choose that size, or doubles."},
		func(s *Settings) bool { return s.Teams.Boards() > 0 && s.Seats() > 2 },
	},
	{
		Conflict{"teams.margin", "A margin is in points, and these squads' rounds are decided by games won."},
		func(s *Settings) bool { return s.Teams.Margin != nil && s.Teams.Decider(s.Scoring) == ByGames },
	},
	{
		Conflict{"table_size", "A round robin has games for two, and not tables of three or more. Choose Swiss, which avoids repeats, or a table size of 2."},
		func(s *Settings) bool { return s.Seats() > 2 && s.Format.Stage().Meetings > 0 },
	},
	{
		Conflict{"table_size", "In open play each player chooses one opponent, so there are no tables of three or more. Choose Swiss, or a table size of 2."},
		func(s *Settings) bool { return s.Seats() > 2 && s.Format.Stage().ChosenOpponents },
	},
	{
		Conflict{"table_size", "A double elimination needs one loser from each game, and a table of three or more has several. Choose single elimination, or a table size of 2."},
		func(s *Settings) bool { return s.Seats() > 2 && s.Knockout().Double },
	},
	{
		Conflict{"third_place", "At tables of three or more the final itself gives third place, so there is no game for it."},
		func(s *Settings) bool { return s.Seats() > 2 && s.ThirdPlace },
	},
	{
		Conflict{"odd_field", "At tables of three or more, an odd field has short tables, and needs no stand-in or three-way game. Choose bye, or a table size of 2."},
		func(s *Settings) bool {
			return s.Seats() > 2 && (s.OddField == OddStandIn || s.OddField == OddThreeWay)
		},
	},
}

// Conflicts gives each combination in the settings that cannot work.
func (s Settings) Conflicts() (found []Conflict) {
	for _, row := range conflictTable {
		if row.holds(&s) {
			found = append(found, row.Conflict)
		}
	}
	return found
}

// rules gives those of the file's settings that conflictTable reads.
func (f *File) rules() Settings {
	return Settings{
		Format: f.Format, Cut: f.Cut, OddField: f.OddField, Scoring: f.Scoring, Ruleset: NoRuleset,
		CutFormat: f.CutFormat, ThirdPlace: f.ThirdPlace, Groups: f.Groups,
		AcrossSides: f.AcrossSides, Teams: f.Teams, TableSize: f.TableSize,
	}
}

func (c *checker) checkConflicts() *FileError {
	if found := c.rules().Conflicts(); len(found) > 0 {
		return faultAt(found[0].Key, "%s", found[0].Cause)
	}
	return nil
}
