package query

import (
	"slices"

	"github.com/muster/muster/league"
)

// markMissed adds to each player's absences the Swiss rounds, up to last, in which
// they had no place: they had dropped, or were not checked in. The rank that this
// cost them must not earn them a bye. No other format gives byes by rank.
func markMissed(file *league.File, last int) {
	if !file.Format.Stage().PairedByResults {
		return
	}
	placed := make(map[string][league.MaxRounds + 1]bool, len(file.Players))
	place := func(id string, round int) {
		rounds := placed[id]
		rounds[round] = true
		placed[id] = rounds
	}
	for _, game := range file.Games {
		if game.Bye != "" {
			place(game.Bye, game.Round)
		}
		for _, seat := range game.Seats {
			place(seat.Player, game.Round)
		}
	}
	for i := range file.Players {
		player := &file.Players[i]
		rounds := placed[player.ID]
		for round := max(player.Joined, 1); round <= min(last, file.Rounds) && !player.StandIn; round++ {
			if at, listed := slices.BinarySearch(player.Absent, round); !listed && !rounds[round] {
				player.Absent = slices.Insert(player.Absent, at, round)
			}
		}
	}
}

// markNoShows leaves a player who is not checked in marked as a no-show only if they have never had a game or a bye.
func markNoShows(file *league.File) {
	if !slices.ContainsFunc(file.Players, func(p league.Player) bool { return p.NoShow }) {
		return
	}
	came := make(map[string]bool, len(file.Players))
	for _, game := range slices.Concat(file.Games, file.Friendlies) {
		came[game.Bye] = true
		for _, seat := range game.Seats {
			came[seat.Player] = true
		}
	}
	for i := range file.Players {
		file.Players[i].NoShow = file.Players[i].NoShow && !came[file.Players[i].ID]
	}
}
