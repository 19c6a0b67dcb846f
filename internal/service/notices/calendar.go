package notices

import (
	"cmp"
	"context"
	"fmt"

	"gorm.io/gorm/clause"

	"github.com/muster/muster/internal/audit"
	"github.com/muster/muster/internal/auth"
	"github.com/muster/muster/internal/database"
	"github.com/muster/muster/internal/database/ids"
	"github.com/muster/muster/internal/notify/ical"
	"github.com/muster/muster/internal/service/internal/model"
	"github.com/muster/muster/internal/service/internal/schedule"
	"github.com/muster/muster/internal/service/internal/txn"
	"github.com/muster/muster/league"
	"github.com/muster/muster/league/view"
)

// Calendar returns a league's rounds as iCalendar, to anyone who may read the
// league or who gives its calendar token. A round that staff pair has no date,
// and so no event, until they do.
func (s *Service) Calendar(ctx context.Context, actor auth.Actor, leagueID, token string) (view.File, error) {
	return txn.Read(ctx, s.db, func(tx *database.Tx) (view.File, error) {
		scope, err := enterCalendar(tx, actor, leagueID, token)
		if err != nil {
			return view.File{}, err
		}
		rounds, err := schedule.Rounds(scope)
		if err != nil {
			return view.File{}, err
		}
		name := scope.League.Settings.Name
		var events []ical.Event
		for _, round := range rounds[:scope.League.LastRound()] {
			if start := cmp.Or(round.OpensAt, round.PairedAt); start != nil {
				events = append(events, ical.Event{
					UID: fmt.Sprintf("%s-round-%d@muster", leagueID, round.Number), Summary: fmt.Sprintf("%s: round %d", name, round.Number),
					URL: s.links.League(leagueID) + "/rounds", Start: *start, End: round.ClosesAt,
				})
			}
		}
		return view.File{Name: name + ".ics", MediaType: ical.MediaType, Content: ical.Feed(name, events, tx.Now)}, nil
	})
}

func enterCalendar(tx *database.Tx, actor auth.Actor, leagueID, token string) (*txn.Scope, error) {
	scope, refusal := txn.Enter(tx, actor, leagueID)
	if refusal == nil || token == "" {
		return scope, refusal
	}
	key, err := storedKey(tx, leagueID)
	if err != nil {
		return nil, err
	}
	holder, err := calendarHolder(tx, key, token)
	if err != nil {
		return nil, err
	}
	return txn.Enter(tx, holder, leagueID)
}

// storedKey returns the key of a league that a caller has named, which is empty if there is none.
func storedKey(tx *database.Tx, leagueID string) (key model.CalendarKey, err error) {
	if ids.Valid(leagueID) {
		err = tx.Where("league_id = ?", leagueID).Find(&key).Error
	}
	return key, err
}

// CalendarLink returns the address to subscribe to, for anyone who may read the
// league. That of a private league holds its token, made when first asked for.
func (s *Service) CalendarLink(ctx context.Context, actor auth.Actor, leagueID string) (view.CalendarLink, error) {
	scope, err := txn.Peek(ctx, s.db, func(tx *database.Tx) (*txn.Scope, error) { return txn.Enter(tx, actor, leagueID) })
	if err != nil {
		return view.CalendarLink{}, err
	}
	if scope.League.Visibility == league.Public {
		return s.calendarLink(leagueID, ""), nil
	}
	return txn.Write(ctx, s.db, func(tx *database.Tx) (view.CalendarLink, error) {
		return s.keyCalendar(tx, scope, database.UnlessPresent)
	})
}

// ReplaceCalendarToken lets staff end every subscription to a private league's calendar, and every key to its screen.
func (s *Service) ReplaceCalendarToken(ctx context.Context, actor auth.Actor, leagueID string) (view.CalendarLink, error) {
	return txn.StaffChange(ctx, s.db, actor, leagueID, func(e *txn.Edit) (view.CalendarLink, error) {
		e.Audit(audit.LeagueCalendarTokenReplaced, leagueID, "")
		return s.keyCalendar(e.Tx, e.Scope, clause.OnConflict{UpdateAll: true})
	})
}

func (s *Service) keyCalendar(tx *database.Tx, scope *txn.Scope, ifPresent clause.OnConflict) (view.CalendarLink, error) {
	leagueID := scope.League.ID
	secret, err := leagueSecret(tx, leagueID, ifPresent)
	if err != nil {
		return view.CalendarLink{}, err
	}
	reader, err := calendarReader(tx, scope)
	if err != nil {
		return view.CalendarLink{}, err
	}
	return s.calendarLink(leagueID, auth.Sign(secret, reader)), nil
}

// leagueSecret returns what signs a private league's calendar tokens and screen keys, made when first needed.
func leagueSecret(tx *database.Tx, leagueID string, ifPresent clause.OnConflict) (string, error) {
	if err := tx.Clauses(ifPresent).Create(&model.CalendarKey{LeagueID: leagueID, Secret: auth.NewToken()}).Error; err != nil {
		return "", err
	}
	key, err := model.Take[model.CalendarKey](tx.Where("league_id = ?", leagueID), "calendar")
	if err != nil {
		return "", err
	}
	return key.Secret, nil
}

func (s *Service) calendarLink(leagueID, token string) view.CalendarLink {
	link := view.CalendarLink{URL: s.links.To("/api/v1/leagues/" + leagueID + "/calendar"), Token: token, League: leagueID}
	if token != "" {
		link.URL += "?token=" + token
	}
	return link
}
