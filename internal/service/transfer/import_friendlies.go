package transfer

import (
	"errors"
	"slices"

	"github.com/muster/muster/league"
	"github.com/muster/muster/league/view"
	"github.com/muster/muster/matches"
)

func (m *importer) addFriendlies() error {
	for i, place := range m.file.friendlies {
		at := item("friendlies", i)
		g, err := m.file.friendly(i)
		if err != nil {
			return err
		}
		// A league file may put a friendly in any round, and a server lists it only in one that the league has.
		if last := m.league.PlannedRounds(); g.Round > last {
			g.Round, g.lateRound = last, g.Round
		}
		g.Table, g.MovedFrom = 0, 0
		if g.Status == matches.Open && len(g.Claimed) > 0 {
			m.claim(at+".claimed", g)
		}
		if err := m.addMatch(at, g, true); err != nil {
			return err
		}
		if err := m.took(place); err != nil {
			return err
		}
	}
	return nil
}

// claim makes the unconfirmed result of a version 1 friendly into a report by its first player.
func (m *importer) claim(place string, g *match) {
	claimed := report{stamp: stamp{ID: "claim", At: g.At}, Kind: view.PlayerReport, Player: g.Claimed[0].Player}
	var said matches.Result
	for _, s := range g.Claimed {
		claimed.Seats = append(claimed.Seats, result{Player: s.Player, Outcome: s.Outcome, Score: s.Score, Values: s.Values})
		said = append(said, matches.Seat{Player: s.Player, Outcome: matches.Outcome(s.Outcome), Score: s.Score})
	}
	var playerIDs []string
	for i := range g.Seats {
		seat := &g.Seats[i]
		playerIDs = append(playerIDs, seat.Player)
		seat.Painted = slices.ContainsFunc(g.Claimed, func(s league.Seat) bool { return s.Player == seat.Player && s.Painted })
		if seat.Player == claimed.Player {
			seat.Backs = claimed.ID
		}
	}
	if bad, ok := errors.AsType[*matches.ResultError](matches.New(playerIDs...).CheckReport(said)); ok {
		m.Fail(place, "%s", bad.Message)
	}
	g.Status, g.Reports = matches.Reported, []report{claimed}
}
