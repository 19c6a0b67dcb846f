package pairing

import (
	"errors"
	"fmt"
	"slices"
)

// Vacant stands for a number of the Berger tables whose player is no longer in the field.
const Vacant = -1

const noteOffSchedule = "The round-robin schedule no longer fits, after a late entry or a changed game, " +
	"so this round is paired to give everyone the opponents they have met least."

// RoundRobin pairs one round by the Berger tables. numbers has the player who
// holds each of the tables' numbers, or [Vacant]. While it stays the same, no
// drop or absence moves anyone else's game. After the last round the tables
// begin again, with seats swapped.
//
// If a player has no number, or a scheduled game has been played out of turn, the
// round is paired as by [Swiss], but without regard to points.
func RoundRobin(field Field, numbers []int) (Round, error) {
	if err := field.validate(); err != nil {
		return Round{}, err
	}
	if field.Round < 1 || len(numbers) < 2 {
		return Round{}, errors.New("a round robin needs two players or more, and its rounds count from 1")
	}
	numbered := make([]bool, len(field.Players))
	for _, player := range numbers {
		if player == Vacant {
			continue
		}
		if player < 0 || player >= len(numbered) || numbered[player] {
			return Round{}, fmt.Errorf("player %d is not in the field, or holds two numbers", player)
		}
		numbered[player] = true
	}
	round, fits := scheduled(&field, numbers)
	for i := range field.Players {
		fits = fits && (numbered[i] || field.Players[i].Placed)
	}
	switch {
	case !fits:
		return offSchedule(field), nil
	case len(round.Games)+len(round.Byes) == 0:
		round.Notes = []string{noteNobody}
	case field.ThreeWay:
		seatByes(&field, &round)
	}
	return round, nil
}

// ScheduledOpponent gives the player whom the Berger tables have another meet in a round, counted
// from 1, or [Vacant] if there is none. numbers is as for [RoundRobin].
func ScheduledOpponent(numbers []int, player, round int) int {
	own := slices.Index(numbers, player)
	if own < 0 || round < 1 {
		return Vacant
	}
	for _, game := range berger(len(numbers)+len(numbers)%2, round-1) {
		if other := game[0] + game[1] - own; slices.Contains(game[:], own) && other < len(numbers) {
			return numbers[other]
		}
	}
	return Vacant
}

// berger gives the games of one round of the Berger tables, as pairs of numbers.
// Count must be even. The round and the numbers both count from 0.
func berger(count, round int) [][2]int {
	last := count - 1
	pivot := round % last * count / 2 % last
	games := [][2]int{{pivot, last}}
	if round%last%2 == 1 {
		games[0] = [2]int{last, pivot}
	}
	for i := 1; i < count/2; i++ {
		games = append(games, [2]int{(pivot + i) % last, (pivot - i + last) % last})
	}
	if round/last%2 == 1 {
		for i := range games {
			slices.Reverse(games[i][:])
		}
	}
	return games
}

func scheduled(field *Field, numbers []int) (round Round, fits bool) {
	count := len(numbers) + len(numbers)%2
	cycle := (field.Round - 1) / (count - 1)
	present := func(number int) bool {
		return number < len(numbers) && numbers[number] != Vacant && !field.Players[numbers[number]].Placed
	}
	for _, game := range berger(count, field.Round-1) {
		a, b := game[0], game[1]
		if present(a) && present(b) {
			// Games for three bring players together out of turn by design.
			if !field.ThreeWay && field.Players[numbers[a]].met(numbers[b]) > cycle {
				return Round{}, false
			}
			reason := fmt.Sprintf("The round-robin schedule has number %d against number %d in this round.", a+1, b+1)
			round.Games = append(round.Games, Game{Seats: []int{numbers[a], numbers[b]}, Reason: reason})
			continue
		}
		if present(b) {
			a, b = b, a
		}
		if present(a) {
			reason := "The scheduled opponent is not available in this round."
			if b == len(numbers) {
				reason = "In an odd field everyone is left over in turn, and the schedule makes this their round."
			}
			round.Byes = append(round.Byes, Bye{Player: numbers[a], Reason: reason})
		}
	}
	return round, true
}

func offSchedule(field Field) Round {
	field.Players = slices.Clone(field.Players)
	for i := range field.Players {
		field.Players[i].Points = 0
	}
	round := swiss(&field)
	for i := range round.Games {
		round.Games[i].Reason = "Off the round-robin schedule: paired for the fewest rematches, whatever the points."
	}
	round.Notes = append(round.Notes, noteOffSchedule)
	return round
}

// seatByes adds each player with a bye to the game for two whose players have
// had the fewest games for three, and then have met them least.
func seatByes(field *Field, round *Round) {
	for len(round.Byes) > 0 {
		extra, best, least := round.Byes[0].Player, -1, 0
		for i, game := range round.Games {
			a, b := &field.Players[game.Seats[0]], &field.Players[game.Seats[1]]
			cost := (a.ThreeWays+b.ThreeWays)*maxFreeRounds + a.met(extra) + b.met(extra)
			if len(game.Seats) == 2 && (best < 0 || cost < least) {
				best, least = i, cost
			}
		}
		if best < 0 {
			return
		}
		game := &round.Games[best]
		game.Seats = append(game.Seats, extra)
		game.Reason += " The third player has no opponent, and joins those who have had the fewest games for three."
		round.Byes = round.Byes[1:]
	}
}
