package league

import (
	"slices"

	"github.com/muster/muster/scoring"
)

// table ranks the players on one track, counting the rounds up to and including round.
func (e *engine) table(track scoring.Track, round int) (*scoring.Table, error) {
	event := e.event(round)
	event.Track, event.Decisions = track, e.decisions(track, round)
	latest := (e.withGames | e.withByes).last()
	if round < latest {
		event.Unranked = append(event.Unranked, e.joinedAfter(round)...)
	}
	if e.inBracket(min(round, latest)) {
		t, err := e.tree()
		if err != nil {
			return nil, err
		}
		event.Stages, event.NoWinner = t.stages(round), t.unwon(round)
		event.Seeding = e.seedings()
	}
	return scoring.Rank(event)
}

// event gives the results up to and including a round, in the form that package scoring ranks.
func (e *engine) event(lastRound int) scoring.Event {
	event := scoring.Event{
		Players: make([]string, len(e.Players)), Lots: make([]string, len(e.Players)), Games: make([]scoring.Game, 0, len(e.Games)),
		System: e.Scoring, Scheme: e.Points, Tiebreaks: e.Tiebreaks, MovBase: e.MovBase, Seed: e.Seed,
		Unranked: e.unranked(), Credits: e.lateCredits(lastRound),
		Disqualified: e.playersWho(func(p *Player) bool { return p.Disqualified }),
	}
	for i := range e.Players {
		event.Players[i], event.Lots[i] = e.Players[i].ID, e.Players[i].lot()
	}
	seats := make([]scoring.Seat, 0, 2*len(e.Games))
	omitted := e.omitted()
	for i := range e.Games {
		switch game := &e.Games[i]; {
		case game.Round > lastRound, omitted != nil && omitted[i]:
		case game.Bye != "":
			event.Byes = append(event.Byes, scoring.Bye{Round: game.Round, Player: e.seated[i][0]})
		case game.finished():
			start := len(seats)
			seats = slices.Grow(seats, len(game.Seats))[:start+len(game.Seats)]
			for j, player := range e.seated[i] {
				game.Seats[j].copyTo(&seats[start+j], player)
			}
			event.Games = append(event.Games, scoring.Game{Round: game.Round, Seats: seats[start:], Forfeit: game.Forfeit})
		}
	}
	e.addExtras(&event, lastRound)
	return event
}

func (e *engine) unranked() []int {
	return e.playersWho(func(p *Player) bool { return p.StandIn || p.NoShow })
}

func (e *engine) joinedAfter(round int) []int {
	return slices.DeleteFunc(e.everyPlayer(), func(i int) bool {
		return e.Players[i].Joined <= max(round, 1) || e.booked[i].upTo(round) != 0
	})
}

// lateCredits gives the credit for each regular round that began before a player
// joined. It follows from Joined alone, so leaving and coming back adds nothing.
func (e *engine) lateCredits(lastRound int) []scoring.Credit {
	if e.LateCredit == 0 || e.Format.Stage().Bracket {
		return nil
	}
	lastRound = min(lastRound, e.withGames.last())
	if e.regular > 0 {
		lastRound = min(lastRound, e.regular)
	}
	var credits []scoring.Credit
	for i := range e.Players {
		for round := 1; round < e.Players[i].Joined && round <= lastRound; round++ {
			if !e.booked[i].has(round) {
				credits = append(credits, scoring.Credit{Round: round, Player: i, Points: e.LateCredit})
			}
		}
	}
	return credits
}
