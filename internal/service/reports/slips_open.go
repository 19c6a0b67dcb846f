package reports

import (
	"cmp"
	"errors"
	"net/http"

	"gorm.io/gorm"

	"github.com/muster/muster/internal/fault"
	"github.com/muster/muster/internal/service/internal/model"
	"github.com/muster/muster/internal/service/internal/pairings"
	"github.com/muster/muster/matches"
)

// seat finds the table of a slip of open play that names none: that of its players' unfinished game
// in the round, or else a new one. It returns 0 if the slip is at fault.
func (p *pile) seat(path string, slip Slip) (table int, err error) {
	if len(slip.Seats) != 2 || slip.Seats[0].Player == slip.Seats[1].Player {
		p.faults.Fail(path+".seats", "Name two different players.")
		return 0, nil
	}
	game, err := p.gameOf(slip.Seats[0].Player, slip.Seats[1].Player)
	if refusal, refused := errors.AsType[*fault.Error](err); refused && refusal.Status < http.StatusInternalServerError {
		p.faults.Fail(path+".seats", "%s", refusal.Message)
		return 0, nil
	}
	if err != nil {
		return 0, err
	}
	p.matchAt[game.TableNumber] = game.ID
	return game.TableNumber, nil
}

func (p *pile) gameOf(playerID, opponentID string) (none model.Match, err error) {
	field, err := pairings.LoadOpenField(p.Scope, p.round)
	if err != nil {
		return none, err
	}
	player, errPlayer := field.Find("player", playerID)
	_, errOpponent := field.Find("opponent", opponentID)
	if err := cmp.Or(errPlayer, errOpponent); err != nil {
		return none, err
	}
	gamesOf := func(id string) *gorm.DB { return p.Model(&model.Seat{}).Select("match_id").Where("player_id = ?", id) }
	var started []model.Match
	err = p.InLeague().Where("round = ? AND status <> ? AND id IN (?) AND id IN (?)", p.round, matches.Final, gamesOf(playerID), gamesOf(opponentID)).
		Order("seq").Limit(1).Find(&started).Error
	switch {
	case err != nil:
		return none, err
	case len(started) > 0:
		return started[0], nil
	}
	return field.Start(p.Edit, player, opponentID)
}
