package model

// Early reports whether the match is a round robin's game that was begun before its round, which is still to be paired.
func (m *Match) Early(l *League) bool {
	return !bool(m.Friendly) && l.Settings.HasFixtures() && m.Round > max(l.CurrentRound, 1)
}
