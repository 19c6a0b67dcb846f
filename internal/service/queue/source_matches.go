package queue

import (
	"strings"

	"gorm.io/gorm"

	"github.com/muster/muster/internal/service/internal/model"
	"github.com/muster/muster/internal/service/internal/query"
	"github.com/muster/muster/internal/service/internal/schedule"
	"github.com/muster/muster/league/view"
	"github.com/muster/muster/matches"
)

func disputed(r reach) ([]view.QueueItem, error) {
	return r.matchItems(view.QueueDisputed, r.earning().Where("status = ?", matches.Disputed))
}

func held(r reach) ([]view.QueueItem, error) {
	return r.matchItems(view.QueueHeld, r.earning().Where("status = ?", matches.Held))
}

// deserted is true of a row of matches that has not been reported, and whose player has left the league.
const deserted = `(matches.status = 'open' AND EXISTS (SELECT 1 FROM seats WHERE seats.match_id = matches.id
	AND (SELECT dropped FROM players WHERE players.id = seats.player_id)))`

func dropped(r reach) ([]view.QueueItem, error) {
	items, err := r.matchItems(view.QueueDropped, r.oldest("matches").Where(deserted))
	for i, item := range items {
		for _, seat := range item.Match.Seats {
			if seat.Dropped {
				items[i].Detail += ". " + seat.Name + " has dropped"
			}
		}
	}
	return items, err
}

// overdue leaves out a game that dropped lists, and a report that will confirm itself. A round with no deadline
// is over once the next is paired, and every round once play has ended.
func overdue(r reach) ([]view.QueueItem, error) {
	var neverConfirming, ended []string
	for i := range r.leagues {
		if schedule.ConfirmWait(&r.leagues[i]) == 0 {
			neverConfirming = append(neverConfirming, r.leagues[i].ID)
		}
		if r.leagues[i].PlayEnded() {
			ended = append(ended, r.leagues[i].ID)
		}
	}
	doubtful, err := query.WonOnLowerScore(r.Tx, r.leagueIDs()...)
	if err != nil {
		return nil, err
	}
	return r.matchItems(view.QueueOverdue, r.oldest("matches").Select("matches.*").
		Joins("JOIN leagues ON leagues.id = matches.league_id").
		Joins("JOIN rounds ON rounds.league_id = matches.league_id AND rounds.number = matches.round").
		Where("(matches.status = ? OR (matches.status = ? AND (matches.contested OR matches.id IN ? OR matches.league_id IN ?)))",
			matches.Open, matches.Reported, doubtful, neverConfirming).
		Where("(matches.league_id IN ? OR rounds.closes_at <= ? OR (rounds.closes_at IS NULL AND matches.round < leagues.current_round))", ended, r.Now).
		Where("NOT "+deserted).Where(model.StandsAlone).
		Where("(matches.extended_to IS NULL OR matches.extended_to <= ?)", r.Now))
}

func (r reach) matchItems(kind view.QueueKind, selection *gorm.DB) ([]view.QueueItem, error) {
	var rows []model.Match
	if err := selection.Find(&rows).Error; err != nil || len(rows) == 0 {
		return nil, err
	}
	shown, err := query.Matches(r.Tx, rows)
	if err != nil {
		return nil, err
	}
	items := make([]view.QueueItem, len(shown))
	for i, match := range shown {
		names := make([]string, len(match.Seats))
		for j, seat := range match.Seats {
			names[j] = seat.Name
		}
		items[i] = view.QueueItem{
			Kind: kind, ID: match.ID, League: match.League, Match: &shown[i],
			Title: strings.Join(names, " v "), Detail: match.Place(),
		}
		if kind == view.QueueOverdue && match.Deadline != nil && !match.Deadline.After(r.Now) {
			items[i].Since = match.Deadline
		}
	}
	return items, r.addClaims(items)
}
