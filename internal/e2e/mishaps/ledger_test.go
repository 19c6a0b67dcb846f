package mishaps

import (
	"slices"

	"github.com/muster/muster/internal/testkit/client"
	"github.com/muster/muster/internal/testkit/recount"
	"github.com/muster/muster/internal/testkit/shop"
	"github.com/muster/muster/league/view"
	"github.com/muster/muster/matches/pairing"
	"github.com/muster/muster/scoring"
)

// ledger lists for the recount who met whom, and the results that checkResults has passed.
func (s *season) ledger() *recount.Season {
	l := s.now.league
	ledger := &recount.Season{
		Rounds: l.Rounds, LateCredit: int64(l.LateCredit / scoring.Point), RoundRobin: s.format.roundRobin, CheckIn: l.OneDay && l.CurrentRound > 0,
		Bracket: s.now.places(),
	}
	if s.format.knockout {
		ledger.Rounds = 0
	}
	groups := map[string]int{}
	for _, row := range s.now.standings.Rows {
		groups[row.Player] = row.Group
	}
	for _, p := range s.now.players {
		if s.format.settings.Teams != nil && !p.IsTeam {
			continue
		}
		ledger.Players = append(ledger.Players, recount.Player{
			ID: p.ID, Group: groups[p.ID], Joined: p.Joined, Dropped: p.Dropped, Disqualified: p.Disqualified, StandIn: p.StandIn, CheckedIn: p.CheckedIn, SitsOut: p.SitsOut,
		})
	}
	for _, game := range s.now.gamesWhere(func(game view.Match) bool { return game.PartOf == "" }) {
		seats := make([]client.Seat, len(game.Seats))
		for i, seat := range game.Seats {
			if seats[i].Player = seat.Player; !unfinished(game) && !game.Void {
				seats[i].Outcome = string(seat.Outcome)
			}
		}
		ledger.Games = append(ledger.Games, recount.Game{Round: game.Round, Seats: seats, Forfeit: game.Forfeit != ""})
	}
	for _, round := range s.now.rounds {
		for _, player := range round.Byes {
			ledger.Byes = append(ledger.Byes, recount.Bye{Round: round.Number, Player: player})
		}
	}
	return ledger
}

// places gives the shape of the bracket, and who was paired where in it.
func (n snapshot) places() (all []*recount.Place) {
	byRound := make([][]*recount.Place, len(n.bracket))
	for i, round := range n.bracket {
		for _, game := range round.Games {
			place := &recount.Place{
				Round: round.Number, Players: n.pairedAt(round.Number, game), Undecided: !game.Ready, AfterDraw: game.Winner,
				ThirdPlace: game.Part == pairing.ThirdPlacePart, GrandFinal: game.Part == pairing.GrandFinalPart,
			}
			for _, feed := range game.From {
				if from := byRound[feed.Round][feed.Game]; feed.Loser {
					from.LoserTo = place
				} else {
					from.WinnerTo = place
				}
			}
			byRound[i], all = append(byRound[i], place), append(all, place)
		}
	}
	return all
}

func (n snapshot) pairedAt(round int, place view.BracketGame) []string {
	if place.Bye && round <= len(n.rounds) {
		return slices.DeleteFunc(slices.Clone(n.rounds[round-1].Byes), func(player string) bool {
			return !slices.ContainsFunc(place.Slots, func(slot view.BracketSlot) bool { return slot.Player == player })
		})
	}
	return shop.Seats(n.gamesWhere(func(game view.Match) bool { return game.ID == place.Match })...)
}
