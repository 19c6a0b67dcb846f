package spreadsheets

import (
	"fmt"
	"slices"

	"github.com/muster/muster/internal/files/resultfile"
	"github.com/muster/muster/internal/service/internal/query"
	"github.com/muster/muster/league"
	"github.com/muster/muster/matches"
)

// numberStages gives a round to each game that the file calls a final, a semi-final and so on.
func (p *plan) numberStages(games []resultfile.Game) {
	numbered, earliest := 0, 0
	for _, game := range games {
		numbered, earliest = max(numbered, game.Round), max(earliest, game.ToGo)
	}
	settings, final := p.League.Settings, p.League.LastRound()
	switch {
	case earliest == 0:
	case !settings.HasBracket():
		first := games[slices.IndexFunc(games, func(game resultfile.Game) bool { return game.ToGo == earliest })]
		p.faults.Fail(first.RoundPlace, "This game is part of a bracket, and the league has none. Give the league a cut of %d, or leave out the bracket's rows.", settings.Knockout().Games(earliest))
	case settings.InBracket(p.League.CurrentRound) && p.League.CurrentRound > 0:
	case settings.InBracket(1):
		final = numbered + earliest
	default:
		final = max(settings.Rounds, numbered) + max(earliest, settings.Knockout().Depth(settings.Cut)-max(0, numbered-settings.Rounds))
	}
	for i := range games {
		if games[i].ToGo > 0 {
			games[i].Round = final - games[i].ToGo + 1
		}
	}
}

// withoutFixtures drops the file's future rounds, with a warning. It keeps
// the rounds that have results, and the next one.
func (p *plan) withoutFixtures(games []resultfile.Game) []resultfile.Game {
	last := max(1, p.League.CurrentRound)
	for _, game := range games {
		if game.Played() {
			last = max(last, game.Round+1)
		}
	}
	kept := slices.DeleteFunc(games, func(game resultfile.Game) bool { return game.Round > last })
	if len(kept) < len(games) {
		p.warn("The rounds after round %d have no results and are left out. Muster pairs them when their time comes.", last)
	}
	return kept
}

// spread gives a round to each new game of a cross-table, which has none: in open play
// the current one, and otherwise the first in which both players are free.
func (p *plan) spread() {
	settings, busy, placed := p.League.Settings, map[booking]bool{}, false
	if settings.Format.Stage().FixedPairings {
		return
	}
	for _, h := range p.ledger {
		for _, seat := range h.result {
			busy[booking{h.Round, seat.Player}] = h.claimed || !p.replaceable(h)
		}
	}
	for _, en := range p.entries {
		if en.Round > 0 {
			continue
		}
		if settings.Format.Stage().ChosenOpponents {
			en.Round = min(max(1, p.League.CurrentRound), settings.Rounds)
			continue
		}
		taken := func(seat matches.Seat) bool { return busy[booking{en.Round, seat.Player}] }
		for en.Round = 1; slices.ContainsFunc(en.result, taken); {
			en.Round++
		}
		for _, seat := range en.result {
			busy[booking{en.Round, seat.Player}] = true
		}
		if placed = true; en.Round > settings.Rounds {
			p.faults.Fail(en.Place, "With one game a round for each player, this cross-table needs more than the league's %d rounds. Give it more, or import into a round robin or an open league.", settings.Rounds)
			return
		}
	}
	if placed {
		p.warn("A cross-table gives no rounds, so each game goes into the first round in which both players are free.")
	}
}

// followSchedule pairs a round robin's coming rounds, as far as the file has games of theirs.
// The games and byes of those rounds that the file lacks become entries too.
func (p *plan) followSchedule() error {
	wanted := map[booking][]*entry{}
	for i := range p.entries {
		if en := &p.entries[i]; en.held == nil {
			key := lineUp(en.Round, en.result)
			wanted[key] = append(wanted[key], en)
		}
	}
	if p.League.Settings.Format.Stage().Meetings == 0 || len(wanted) == 0 {
		return nil
	}
	file, err := query.FileAhead(p.Scope, p.League.CurrentRound, p.addNewcomers)
	if err != nil {
		return err
	}
	var lacking []entry
	needed := 0
	for number, end := p.League.CurrentRound+1, min(file.RegularRounds(), league.MaxRounds); number <= end; number++ {
		round, err := file.PairRound(number)
		if err != nil {
			return fmt.Errorf("pair round %d of the round robin: %w", number, err)
		}
		file.Games = append(file.Games, round.Games...)
		for _, game := range round.Games {
			if scheduled := entryOf(game); !schedules(wanted, scheduled) {
				lacking = append(lacking, scheduled)
			} else {
				needed = number
			}
		}
	}
	p.entries = append(p.entries, slices.DeleteFunc(lacking, func(en entry) bool { return en.Round > needed })...)
	return nil
}

// schedules looks for a game of the schedule among the file's, and gives that one its round.
func schedules(wanted map[booking][]*entry, scheduled entry) bool {
	for _, round := range []int{scheduled.Round, 0} {
		if key := lineUp(round, scheduled.result); len(wanted[key]) > 0 {
			en := wanted[key][0]
			en.Round, en.scheduled, wanted[key] = scheduled.Round, true, wanted[key][1:]
			return true
		}
	}
	return false
}

// entryOf makes an entry of a game or a bye that the file implies and does not list.
func entryOf(game league.Game) entry {
	en := entry{Game: &resultfile.Game{Place: "the league's pairings", Round: game.Round}, scheduled: true}
	if game.Bye != "" {
		game.Seats = []league.Seat{{Player: game.Bye}}
	}
	for _, seat := range game.Seats {
		en.Seats, en.result = append(en.Seats, resultfile.Seat{Place: en.Place}), append(en.result, matches.Seat{Player: seat.Player})
	}
	return en
}
