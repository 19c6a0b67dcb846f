package entrants

import (
	"slices"

	"github.com/muster/muster/internal/service/internal/model"
	"github.com/muster/muster/internal/service/internal/query"
	"github.com/muster/muster/internal/service/internal/txn"
	"github.com/muster/muster/league"
)

// sayWhatJoiningDoes tells a preview what becomes of players just added to a running round robin or
// bracket, whose first round fixed the field. It costs a season's pairing, so it does nothing otherwise.
func sayWhatJoiningDoes(e *txn.Edit, added []model.Player) error {
	l := e.League
	stage := l.Settings.Stage(l.CurrentRound)
	if l.CurrentRound == 0 || !stage.FixedPairings || len(added) == 0 || !txn.IsWatched(e.Statement.Context) {
		return nil
	}
	if stage.Bracket {
		e.Say("The bracket is already drawn, so whoever joins now gets no game. They are listed below everyone in it.")
	} else if err := sayForecast(e, added); err != nil {
		return err
	}
	if l.CurrentRound == 1 {
		e.Say("To give them a full place instead, take back round 1 while it has no result, and then add them.")
	}
	return nil
}

// maxNamed is how many newcomers get a sentence of their own.
const maxNamed = 8

func sayForecast(e *txn.Edit, added []model.Player) error {
	file, err := query.File(e.Scope)
	if err != nil {
		return err
	}
	isNew := func(id string) bool {
		return slices.ContainsFunc(added, func(p model.Player) bool { return p.ID == id })
	}
	for i := range file.Players {
		// At a one-day event they are yet to check in.
		file.Players[i].NoShow = file.Players[i].NoShow && !isNew(file.Players[i].ID)
	}
	with, err := file.Forecast(e.League.CurrentRound)
	if err != nil {
		return err
	}
	earlier := *file
	earlier.Players = slices.DeleteFunc(slices.Clone(file.Players), func(p league.Player) bool { return isNew(p.ID) })
	without, err := earlier.Forecast(e.League.CurrentRound)
	if err != nil {
		return err
	}
	e.Say("The round robin is under way, and gets no more rounds.")
	for _, player := range added[:min(len(added), maxNamed)] {
		e.Say("Games that %s would get: %d. Players whom they would miss: %d.", player.ID, with.Games[player.ID], len(with.Unmet[player.ID]))
	}
	lost := 0
	for _, player := range earlier.Players {
		lost += len(slices.DeleteFunc(with.Unmet[player.ID], isNew)) - len(without.Unmet[player.ID])
	}
	if lost > 0 {
		e.Say("The schedule would no longer fit, so the rounds left would be paired afresh. Games between the other players that would never be played: %d.", lost/2)
	} else {
		e.Say("The other players would lose none of their games with each other.")
	}
	return nil
}
