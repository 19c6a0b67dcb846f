package notices

import (
	"context"
	"fmt"
	"strings"
	"time"

	"github.com/muster/muster/internal/auth"
	"github.com/muster/muster/internal/database"
	"github.com/muster/muster/internal/http/links"
	"github.com/muster/muster/internal/notify"
	"github.com/muster/muster/internal/service/internal/access"
	"github.com/muster/muster/internal/service/internal/model"
	"github.com/muster/muster/internal/service/internal/query"
	"github.com/muster/muster/internal/service/internal/txn"
	"github.com/muster/muster/league/view"
)

// word writes the message for a delivery. It reads the league as it is at
// sending, not as it was when the notice was queued.
func (s *Service) word(ctx context.Context, d *model.Delivery) (message notify.Message, err error) {
	switch {
	case d.Topic == view.TopicTest:
		message = notify.Message{Subject: "A test from Muster", Lines: []string{"Notices will arrive here."}, URL: s.links.String()}
	case d.Topic == view.TopicDigest:
		message, err = s.digest(ctx, auth.System(), model.ID(d.LeagueID))
	case d.About.Link != nil:
		message, err = txn.Peek(ctx, s.db, func(tx *database.Tx) (notify.Message, error) { return wordLink(tx, d) })
	default:
		message, err = txn.View(ctx, s.db, auth.System(), model.ID(d.LeagueID), func(scope *txn.Scope) (notify.Message, error) {
			w, err := s.newWriter(scope)
			if err != nil {
				return notify.Message{}, err
			}
			return w.notice(d)
		})
	}
	message.ID = d.ID
	return message, err
}

// writer words the notices of one league.
type writer struct {
	*txn.Scope
	links links.Base
	zone  *time.Location
	// reader is the id of the player to whom a mail is written, and is empty for a webhook.
	reader string
	// squad is the reader's, if they are in one. In doubles the reader is the team.
	squad string
}

func (s *Service) newWriter(scope *txn.Scope) (*writer, error) {
	zone, err := scope.League.Zone()
	return &writer{Scope: scope, links: s.links, zone: zone}, err
}

func (w *writer) notice(d *model.Delivery) (notify.Message, error) {
	if d.PersonID != "" {
		player, err := model.Take[model.Player](w.InLeague().Where("person_id = ?", d.PersonID), "player")
		if err != nil {
			return notify.Message{}, err
		}
		if w.reader, w.squad = player.ID, player.Team(); w.squad != "" && w.League.Settings.Teams.ShareSeat() {
			w.reader, w.squad = w.squad, ""
		}
	}
	if d.Topic == view.TopicAlert {
		return w.alert(d)
	}
	if d.About.Text != "" && d.Topic == view.TopicDeadline {
		return w.message("a change to the rounds", w.page("/rounds"), d.About.Text), nil
	}
	// For a match, this also gives a signed webhook the round.
	games, err := w.gamesOf(&d.About)
	if err != nil {
		return notify.Message{}, err
	}
	switch {
	case d.Topic == view.TopicPairings:
		return w.pairings(d.About, games)
	case d.Topic == view.TopicReminder:
		return w.reminder(d.About, games)
	case d.Topic == view.TopicDeadline:
		return w.newDeadline(d.About, games)
	case d.Topic == view.TopicReport && len(games) == 1:
		return w.report(games[0])
	case d.Topic == view.TopicRuling && len(games) == 1:
		return w.ruling(games[0])
	}
	return notify.Message{}, errMoot
}

func (w *writer) message(subject, url string, lines ...string) notify.Message {
	return notify.Message{Subject: w.League.Settings.Name + ": " + subject, Lines: lines, URL: url}
}

func (w *writer) page(below string) string { return w.links.League(w.League.ID) + below }

func (w *writer) time(t time.Time) string { return t.In(w.zone).Format("Mon 2 Jan, 15:04 MST") }

// names returns the name of each of the league's players, by id.
func (w *writer) names() (map[string]string, error) {
	var players []model.Player
	err := query.Players(w.Tx).Where("players.league_id = ?", w.League.ID).Find(&players).Error
	names := make(map[string]string, len(players))
	for _, player := range players {
		names[player.ID] = player.Name
	}
	return names, err
}

func (w *writer) alert(d *model.Delivery) (notify.Message, error) {
	staff, err := access.IsStaff(w.Tx, auth.Actor{Account: d.AccountID}, w.League.StoreID)
	if err != nil {
		return notify.Message{}, err
	}
	if !staff {
		return notify.Message{}, errMoot
	}
	message := w.message("something needs your attention", w.page("/organise"), d.About.Text)
	return message, query.Name(w.Tx, message.Lines, func(line *string) *string { return line })
}

// wordLink words a mail whose link is yet to be minted.
func wordLink(tx *database.Tx, d *model.Delivery) (notify.Message, error) {
	place := "Muster"
	if d.StoreID != nil {
		store, err := model.Find[model.Store](tx.DB, "store", *d.StoreID)
		if err != nil {
			return notify.Message{}, err
		}
		place = store.Name
	}
	lasts := "The link below works for " + span(d.About.Link.Lifetime) + "."
	if d.Topic == view.TopicInvitation {
		return notify.Message{Subject: "An invitation from " + place, Lines: []string{"You are invited to help run the leagues at " + place + ".", lasts}}, nil
	}
	return notify.Message{
		Subject: "Your link to " + place,
		Lines:   []string{"Someone asked for a way back in for this address. If it was not you, ignore this mail.", lasts},
	}, nil
}

func span(d time.Duration) string {
	switch hours := int(d.Hours()); {
	case hours >= 48:
		return fmt.Sprintf("%d days", hours/24)
	case hours >= 2:
		return fmt.Sprintf("%d hours", hours)
	}
	return fmt.Sprintf("%d minutes", int(d.Minutes()))
}

// maxListed keeps the notice of a large event to a few chat messages.
const maxListed = 64

// listed returns a line for each item, up to maxListed.
func listed[T any](items []T, line func(T) string) (lines []string) {
	for _, item := range items[:min(len(items), maxListed)] {
		lines = append(lines, line(item))
	}
	if more := len(items) - maxListed; more > 0 {
		lines = append(lines, fmt.Sprintf("And %d more.", more))
	}
	return lines
}

func versus(game view.Match) string {
	names := make([]string, len(game.Seats))
	for i, seat := range game.Seats {
		names[i] = seat.Name
	}
	return strings.Join(names, " v ")
}
