package league

import (
	"slices"

	"github.com/muster/muster/scoring"
)

// placesBefore gives each player's points and rank before a round, which is what the round is paired by.
// Tiebreaks matter only in choosing who is left over, so they are not computed for a field that fills its tables.
func (e *engine) placesBefore(round int) ([]scoring.Place, error) {
	even := e.stillToPair(round)%e.TableSize == 0
	if even && e.Scoring.EarnsByOutcome() && e.Extras == (scoring.Extras{}) && len(e.Adjustments) == 0 && !e.OmitEarlyLeavers {
		return e.placesByResults(round - 1), nil
	}
	event := e.event(round - 1)
	if even {
		event.Tiebreaks = nil
	}
	return scoring.Places(event)
}

// placesByResults is [scoring.Places] where there are no tiebreaks or extras. It
// needs no copy of the games, which would be a third of all that pairing allocates.
func (e *engine) placesByResults(lastRound int) []scoring.Place {
	places := make([]scoring.Place, len(e.Players))
	for i := range e.Games {
		switch game := &e.Games[i]; {
		case game.Round > lastRound:
		case game.Bye != "":
			places[e.seated[i][0]].Points += e.Points.Bye
		case game.finished():
			for j, player := range e.seated[i] {
				places[player].Points += game.Seats[j].earned(e.Points)
			}
		}
	}
	for _, credit := range e.lateCredits(lastRound) {
		places[credit.Player].Points += credit.Points
	}
	ranked := slices.DeleteFunc(e.everyPlayer(), func(i int) bool { return e.Players[i].StandIn || e.Players[i].NoShow })
	descending := make([]scoring.Points, len(ranked)) // negated, to sort the best first
	for at, i := range ranked {
		descending[at] = -places[i].Points
	}
	slices.Sort(descending)
	for _, i := range e.unranked() {
		places[i] = scoring.Place{}
	}
	for _, i := range ranked {
		ahead, _ := slices.BinarySearch(descending, -places[i].Points)
		places[i].Rank = ahead + 1
	}
	return places
}

func (s *Seat) earned(scheme scoring.Scheme) scoring.Points {
	if s.Points != nil {
		return *s.Points
	}
	return scheme.For(s.Outcome)
}
