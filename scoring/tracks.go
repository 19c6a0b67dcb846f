package scoring

import "slices"

// newTable gives a table that is yet to be sorted. It drops what does not apply to the track:
// a bracket affects only the game table, and the hobby table has no tiebreaks.
func newTable(event Event) *Table {
	if !event.Track.includes(GameTrack) {
		event.Tiebreaks = nil
	}
	if event.Track.includes(HobbyTrack) {
		event.Stages, event.Seeding, event.NoWinner = nil, nil, false
	}
	floor, _ := event.System.Floor.floor()
	return &Table{event: event.withFriendlies().withTabledPoints(), floor: floor}
}

// Tiebreaks gives those that the table applied, in order.
func (t *Table) Tiebreaks() []Tiebreak { return append([]Tiebreak{}, t.event.Tiebreaks...) }

// points gives a player's total on the table's track.
func (t *Table) points(player int) (total Points) {
	if t.event.Track.includes(GameTrack) {
		total = t.records[player].points
	}
	if t.ledgers != nil {
		total += t.ledgers[player].total(t.event.Track)
	}
	return total
}

// pointShares gives everything that adds up to a player's points.
func (t *Table) pointShares(player int) []Share {
	shares := []Share{}
	if t.event.Track.includes(GameTrack) {
		for _, credit := range t.event.Credits {
			if credit.Player == player {
				shares = append(shares, Share{Round: credit.Round, Value: credit.Points.value(), Credit: true})
			}
		}
		earned := perResult(func(t *Table, own, _ *Seat) Value { return t.event.earned(own).value() })
		shares = append(shares, t.named(earned(t, player, nil))...)
	}
	if t.ledgers == nil {
		return shares
	}
	for _, e := range t.ledgers[player].entries {
		if t.event.Track.includes(e.track) {
			share := Share{Round: e.round, Value: e.points.value(), Note: e.note}
			if e.opponent != noOpponent {
				share.Opponent = t.event.Players[e.opponent]
			}
			shares = append(shares, share)
		}
	}
	// Sort by round, with round 0 last: it marks a share that belongs to
	// no round, and as a uint16, 0-1 is the largest value.
	slices.SortStableFunc(shares, func(a, b Share) int { return int(uint16(a.Round-1)) - int(uint16(b.Round-1)) })
	return shares
}

// settle splits the groups that decisions have separated.
func (t *Table) settle(groups [][]int) [][]int {
	if len(t.event.Decisions) == 0 {
		return groups
	}
	t.settled = map[int]string{}
	var parts [][]int
	for _, group := range groups {
		for len(group) > 1 {
			found := slices.IndexFunc(t.event.Decisions, func(d Decision) bool { return d.covers(group) })
			if found < 0 {
				break
			}
			decision := t.event.Decisions[found]
			at := slices.Index(group, decision.Winner)
			group[0], group[at] = group[at], group[0]
			t.settled[decision.Winner], t.applied = decision.Reason, append(t.applied, found)
			parts, group = append(parts, group[:1]), group[1:]
		}
		parts = append(parts, group)
	}
	return parts
}

// Applied reports whether the event's decision with that index settled a tie in this table. One that did not has lapsed.
func (t *Table) Applied(decision int) bool { return slices.Contains(t.applied, decision) }

func (d Decision) covers(group []int) bool {
	outsider := func(player int) bool { return player != d.Winner && !slices.Contains(d.Among, player) }
	return slices.Contains(group, d.Winner) && !slices.ContainsFunc(group, outsider)
}

// Leaders gives the best-placed players who have played enough games for a prize.
// Nobody leads the hobby table without a hobby point, or the game table after a final that nobody won.
func (t *Table) Leaders() []Row {
	if t.event.NoWinner {
		return nil
	}
	rows := t.Contenders()
	for i := range rows {
		if rows[i].Rank != rows[0].Rank {
			return rows[:i]
		}
	}
	return rows
}

// Contenders gives the rows, best first, that may win a prize of this table.
func (t *Table) Contenders() []Row {
	return slices.DeleteFunc(slices.Clone(t.Rows), func(row Row) bool {
		return row.Disqualified || row.GamesShort > 0 || t.event.Track == HobbyTrack && row.Points <= 0
	})
}
