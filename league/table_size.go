package league

// seatsPerTable gives the size of table that a setting means. Left out, it is two.
func seatsPerTable(size int) int { return max(size, 2) }

// Seats is how many players a full table has.
func (s Settings) Seats() int { return seatsPerTable(s.TableSize) }

// oddTable reports whether a game for so many is only there because the field does not divide into tables of
// that size: the three-way game among games for two, or a short table among larger ones. Players take those in turn.
func oddTable(players, tableSize int) bool {
	if tableSize == 2 {
		return players > 2
	}
	return players > 1 && players < tableSize
}

func (s SystemSettings) atTablesOf(size int) SystemSettings {
	s.TableSize = size
	return s
}

// useTableSize takes a system's size of table, unless the league has chosen its own.
func (s *Settings) useTableSize(preset SystemSettings) {
	if last, _ := s.System.Settings(); s.TableSize == last.TableSize {
		s.TableSize = preset.TableSize
	}
}
