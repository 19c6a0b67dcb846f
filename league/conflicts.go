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
		func(s *Settings) bool { return s.AcrossSides && !s.CanPairAcrossSides() },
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
		AcrossSides: f.AcrossSides,
	}
}

func (c *checker) checkConflicts() *FileError {
	if found := c.rules().Conflicts(); len(found) > 0 {
		return faultAt(found[0].Key, "%s", found[0].Cause)
	}
	return nil
}
