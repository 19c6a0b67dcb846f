package outbox

import (
	"slices"

	"github.com/muster/muster/internal/database"
	"github.com/muster/muster/internal/notify"
	"github.com/muster/muster/internal/service/internal/model"
	"github.com/muster/muster/league"
	"github.com/muster/muster/league/view"
)

// audience is everyone who can be told of one league.
type audience struct {
	tx       *database.Tx
	league   *model.League
	webhooks []model.Webhook
	readers  []reader
}

// reader is a player who has given an address.
type reader struct {
	PlayerID, PersonID string
	// TeamID is empty for someone who has left their team.
	TeamID  string
	Dropped bool
	Muted   []view.Topic `gorm:"serializer:json"`
}

// audienceOf loads the webhooks and players who may be told of the notices. If the only
// notice is of one match's report, it loads only that match's players.
func audienceOf(tx *database.Tx, l *model.League, notices ...Notice) (*audience, error) {
	a := &audience{tx: tx, league: l}
	err := tx.Where("store_id = ? AND (league_id IS NULL OR league_id = ?)", l.StoreID, l.ID).Order("seq").Find(&a.webhooks).Error
	if err != nil {
		return nil, err
	}
	a.webhooks = slices.DeleteFunc(a.webhooks, func(hook model.Webhook) bool { return !MayHear(&hook, l) })
	// Subqueries, because PostgreSQL would answer a join by reading the people of every store.
	readers := tx.Table("players").Select("id AS player_id, person_id, dropped, COALESCE(CASE WHEN NOT dropped THEN team_id END, '') AS team_id, (SELECT muted FROM mail_choices WHERE id = players.person_id) AS muted").
		Where("(SELECT email FROM people WHERE id = players.person_id) <> ''")
	if len(notices) == 1 && notices[0].Topic == view.TopicReport && len(notices[0].Players) == 0 {
		seated := "id"
		if l.Settings.Teams.ShareSeat() {
			seated, readers = "team_id", readers.Where("league_id = ?", l.ID)
		}
		readers = readers.Where(seated+" IN (SELECT player_id FROM seats WHERE match_id = ?)", notices[0].MatchID)
	} else {
		readers = readers.Where("league_id = ?", l.ID)
	}
	return a, readers.Order("seq").Find(&a.readers).Error
}

// MayHear keeps a private league out of the Discord channel that its store has for all leagues,
// whose readers nobody chose with that league in mind.
func MayHear(hook *model.Webhook, l *model.League) bool {
	return hook.LeagueID != nil || hook.Kind != view.ByDiscord || l.Settings.Visibility == league.Public
}

// SameReceiver reports whether two webhooks lead to one place, which is to get each notice once.
func SameReceiver(a, b *model.Webhook) bool {
	return a.Kind == b.Kind && notify.SameReceiver(a.URL, b.URL)
}

func (a *audience) empty() bool { return len(a.webhooks)+len(a.readers) == 0 }

// of returns one delivery for each receiver of the notice. Only the receiver is filled in.
func (a *audience) of(notice Notice) (receivers []model.Delivery, err error) {
	if notice.Topic == view.TopicAlert {
		return a.staff()
	}
	var told []*model.Webhook
	for _, webhook := range a.webhooks {
		same := func(other *model.Webhook) bool { return SameReceiver(other, &webhook) }
		if slices.Contains(webhook.Topics, notice.Topic) && !slices.ContainsFunc(told, same) {
			told = append(told, &webhook)
			receivers = append(receivers, model.Delivery{WebhookID: webhook.ID})
		}
	}
	players, everyone := notice.Players, len(notice.Players) == 0 && notice.MatchID == ""
	if len(players) == 0 && !everyone && len(a.readers) > 0 {
		if err := a.tx.Model(&model.Seat{}).Where("match_id = ?", notice.MatchID).Pluck("player_id", &players).Error; err != nil {
			return nil, err
		}
	}
	for _, r := range a.readers {
		if ((everyone && !r.Dropped) || slices.Contains(players, r.PlayerID) || slices.Contains(players, r.TeamID)) && !slices.Contains(r.Muted, notice.Topic) {
			receivers = append(receivers, model.Delivery{PersonID: r.PersonID})
		}
	}
	return receivers, nil
}

func (a *audience) staff() (receivers []model.Delivery, err error) {
	err = a.tx.Model(&model.Staff{}).Select("account_id").Where("store_id = ?", a.league.StoreID).Scan(&receivers).Error
	return receivers, err
}
