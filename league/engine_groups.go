package league

import (
	"cmp"
	"fmt"
	"slices"
)

// seedingOf gives the number by which a player is seeded. Those who have none come last.
func (e *engine) seedingOf(player int) int { return cmp.Or(e.Players[player].Seeding, MaxPlayers+1) }

// seedings gives each player's seeding in a bracket that no rounds precede, and otherwise nil. The points of
// those who go out of it together say only who had more byes or more chances, so the seeding ranks them.
func (e *engine) seedings() []int {
	if !e.Format.Stage().Bracket {
		return nil
	}
	seedings := make([]int, len(e.Players))
	for player := range seedings {
		seedings[player] = e.seedingOf(player)
	}
	return seedings
}

// bySeeding gives every player in the order of their seeding, and otherwise as the seed shuffles them.
func (e *engine) bySeeding() ([]int, error) {
	// Before round 1 no game is left out, and asking which are would need the groups that this order draws.
	before := *e
	before.OmitEarlyLeavers = false
	order, err := before.rankedAfter(0)
	slices.SortStableFunc(order, func(a, b int) int { return cmp.Compare(e.seedingOf(a), e.seedingOf(b)) })
	return order, err
}

// drawGroups gives each player's group, from 1, or 0 for one who has none. Whoever has not been put in a group goes to
// the smallest: the first round's players by their seeding, then latecomers. With nobody put anywhere, that is a snake.
func (e *engine) drawGroups() ([]int, error) {
	order, err := e.bySeeding()
	if err != nil {
		return nil, err
	}
	founders := e.founders()
	founder := func(player int) bool { _, found := slices.BinarySearch(founders, player); return found }
	order = slices.DeleteFunc(order, func(player int) bool { return !founder(player) })
	for i := range e.Players {
		if p := &e.Players[i]; !founder(i) && !p.StandIn && (e.booked[i] != 0 || !p.gone()) {
			order = append(order, i)
		}
	}
	groups, sizes := make([]int, len(e.Players)), make([]int, e.Groups)
	for _, player := range order {
		if groups[player] = e.Players[player].Group; groups[player] > 0 {
			sizes[groups[player]-1]++
		}
	}
	for _, player := range order {
		if groups[player] > 0 {
			continue
		}
		smallest := slices.Min(sizes)
		at := slices.Index(sizes, smallest)
		for later := at; later < len(sizes) && smallest%2 == 1; later++ {
			if sizes[later] == smallest {
				at = later
			}
		}
		groups[player], sizes[at] = at+1, smallest+1
	}
	return groups, nil
}

// part gives one group as a league of its own, in which everyone else has dropped and never played.
func (e *engine) part(group int) *engine {
	part := *e
	part.Groups, part.group, part.Cut = 0, nil, 0
	outside := func(player int) bool { return e.group[player] != group && !e.Players[player].StandIn }
	part.Players, part.booked = slices.Clone(e.Players), slices.Clone(e.booked)
	for i := range part.Players {
		if outside(i) {
			part.Players[i].Dropped, part.Players[i].Absent, part.booked[i] = true, nil, 0
		}
	}
	part.Games, part.seated = nil, nil
	for i, seated := range e.seated {
		if !slices.ContainsFunc(seated, outside) {
			part.Games, part.seated = append(part.Games, e.Games[i]), append(part.seated, seated)
		}
	}
	if part.Format.Stage().Meetings > 0 {
		part.regular = e.scheduleLength(len(part.founders()))
	} else {
		part.regular = part.regularRounds()
	}
	return &part
}

// pairGroups pairs a round in each group by itself. A round robin's smaller group rests once it has finished.
func (e *engine) pairGroups(number int) (Round, error) {
	var round Round
	var byes []Game
	var tables, busy []int
	for _, i := range e.gamesOf(number) {
		tables = append(tables, e.Games[i].Table)
	}
	for group := 1; group <= e.Groups; group++ {
		part := e.part(group)
		if e.Format.Stage().Meetings > 0 && number > part.regular {
			continue
		}
		// A table or a stand-in that one group has is not free for the next.
		part.reserved = tables
		for _, player := range busy {
			part.booked[player].add(number)
		}
		paired, err := part.pairField(number)
		if err != nil {
			return Round{}, err
		}
		for _, game := range paired.Games {
			game.Reason = GroupName(group) + ". " + game.Reason
			if game.Bye != "" {
				byes = append(byes, game)
				continue
			}
			round.Games, tables = append(round.Games, game), append(tables, game.Table)
			if last := e.index[game.Seats[len(game.Seats)-1].Player]; e.Players[last].StandIn {
				busy = append(busy, last)
			}
		}
		for _, note := range paired.Notes {
			round.Notes = append(round.Notes, GroupName(group)+": "+note)
		}
	}
	round.Games = append(round.Games, byes...)
	return round, nil
}

// checkGroups refuses to begin with a group in which nobody could play.
func (e *engine) checkGroups(number int) error {
	if e.Groups == 0 || number > 1 || e.withGames.has(1) {
		return nil
	}
	sizes := make([]int, e.Groups+1)
	for _, player := range e.founders() {
		sizes[e.group[player]]++
	}
	for group := 1; group <= e.Groups; group++ {
		if sizes[group] < 2 {
			return fmt.Errorf("%w: %w, and %s has %d", ErrNoSuchRound, ErrGroupTooSmall, GroupName(group), sizes[group])
		}
	}
	return nil
}
