package scoring

import (
	"cmp"
	"fmt"
	"maps"
	"slices"
)

// ledger is what the extras did to one player's points.
type ledger struct {
	entries []entry
	// games counts towards [Extras.MinGames].
	games int
}

// entry is one addition to, or cut from, what the results earned.
type entry struct {
	round, opponent int
	track           Track
	points          Points
	note            string
}

func (l *ledger) add(e entry) {
	if e.points != 0 {
		l.entries = append(l.entries, e)
	}
}

func (l *ledger) total(track Track) (total Points) {
	for _, e := range l.entries {
		if track.includes(e.track) {
			total += e.points
		}
	}
	return total
}

func (l *ledger) byRound(track Track) map[int]Points {
	rounds := map[int]Points{}
	for _, e := range l.entries {
		if e.track == track {
			rounds[e.round] += e.points
		}
	}
	return rounds
}

// ledgers gives each player's ledger, or nil for an event that has no extras.
func (e *Event) ledgers(records []record) []ledger {
	if e.Extras == (Extras{}) && len(e.Adjustments) == 0 && len(e.System.Bonuses) == 0 {
		return nil
	}
	ledgers := make([]ledger, len(records))
	e.addBonuses(ledgers)
	adjust := func(capped bool) {
		for _, a := range e.Adjustments {
			if (a.Hobby && a.Points > 0) == capped {
				ledgers[a.Player].add(a.entry())
			}
		}
	}
	adjust(true)
	credits := make([][]Credit, len(records))
	for _, credit := range e.Credits {
		credits[credit.Player] = append(credits[credit.Player], credit)
	}
	for player := range ledgers {
		l := &ledgers[player]
		rounds := l.byRound(GameTrack)
		for _, played := range records[player].results {
			rounds[int(played.round)] += e.earned(e.seat(played))
		}
		for _, credit := range credits[player] {
			rounds[credit.Round] += credit.Points
		}
		l.capRounds(GameTrack, rounds, e.Extras.RoundCap)
		l.keepBest(rounds, e.Extras.BestRounds)
		l.capHobby(e.Extras)
		l.games += records[player].byes
	}
	adjust(false)
	return ledgers
}

func (a Adjustment) entry() entry {
	e := entry{round: a.Round, opponent: noOpponent, track: GameTrack, points: a.Points, note: "Bonus: " + a.Reason}
	if a.Hobby {
		e.track = HobbyTrack
	}
	if a.Points < 0 {
		e.note = "Penalty: " + a.Reason
	}
	return e
}

// capRounds limits what each round earned. It enters each cut in
// the ledger, and lowers that round's total in rounds.
func (l *ledger) capRounds(track Track, rounds map[int]Points, limit Points) {
	if limit == 0 {
		return
	}
	for _, round := range slices.Sorted(maps.Keys(rounds)) {
		if over := rounds[round] - limit; over > 0 {
			rounds[round] = limit
			l.add(entry{round, noOpponent, track, -over, fmt.Sprintf("Over the round's cap of %s %s points", limit, track)})
		}
	}
}

// keepBest takes back what all but the best rounds earned. Of equal rounds the earlier is kept.
func (l *ledger) keepBest(rounds map[int]Points, best int) {
	if best == 0 || len(rounds) <= best {
		return
	}
	order := slices.SortedFunc(maps.Keys(rounds), func(a, b int) int { return cmp.Or(cmp.Compare(rounds[b], rounds[a]), a-b) })
	for _, round := range order[best:] {
		l.add(entry{round, noOpponent, GameTrack, -rounds[round], fmt.Sprintf("Left out: only the best %d of the rounds count", best)})
	}
}

func (l *ledger) capHobby(x Extras) {
	l.capRounds(HobbyTrack, l.byRound(HobbyTrack), x.HobbyRoundCap)
	if over := l.total(HobbyTrack) - x.HobbyCap; x.HobbyCap > 0 && over > 0 {
		l.add(entry{0, noOpponent, HobbyTrack, -over, fmt.Sprintf("Over the season's cap of %s hobby points", x.HobbyCap)})
	}
}
