package queue

import (
	"gorm.io/gorm"

	"github.com/muster/muster/internal/auth"
	"github.com/muster/muster/internal/database"
	"github.com/muster/muster/internal/service/internal/model"
	"github.com/muster/muster/league/view"
)

// perSource bounds what one source adds to the queue.
const perSource = 100

// source lists one kind of thing that needs a person, oldest first. It makes a
// fixed number of queries, and returns more than perSource items only to show
// that there are more.
type source func(reach) ([]view.QueueItem, error)

// sources are in the order of the queue: first what holds up a whole league.
var sources = []source{
	waitingSchedules, parkedWork, pausedMail, bracketRulings, disputed, held, rechecks, dropped, overdue, friendlies, signUps, faultyLists, missingLists, submittedCards, mentions, alerts, failedDeliveries,
}

// reach is the part of a store that a queue covers.
type reach struct {
	*database.Tx
	actor   auth.Actor
	leagues []model.League
	// storeID is set where the queue is the whole store's.
	storeID   string
	volunteer bool
}

func (r reach) leagueIDs() []string {
	ids := make([]string, len(r.leagues))
	for i := range r.leagues {
		ids[i] = r.leagues[i].ID
	}
	return ids
}

// oldest begins a source's query on a table whose rows belong to leagues.
func (r reach) oldest(table string) *gorm.DB {
	return r.Table(table).Where(table+".league_id IN ?", r.leagueIDs()).Order(table + ".seq").Limit(perSource + 1)
}

func (r reach) gather() (view.Queue, error) {
	names := make(map[string]string, len(r.leagues))
	for i := range r.leagues {
		names[r.leagues[i].ID] = r.leagues[i].Settings.Name
	}
	queue := view.Queue{Items: []view.QueueItem{}}
	for _, list := range sources {
		items, err := list(r)
		if err != nil {
			return view.Queue{}, err
		}
		if len(items) > perSource {
			items, queue.More = items[:perSource], true
		}
		for _, item := range items {
			item.LeagueName = names[item.League]
			queue.Items = append(queue.Items, item)
		}
	}
	return queue, nil
}

// itemsOf turns a source's rows into items.
func itemsOf[Row any](query *gorm.DB, item func(*Row) view.QueueItem) ([]view.QueueItem, error) {
	var rows []Row
	if err := query.Find(&rows).Error; err != nil {
		return nil, err
	}
	items := make([]view.QueueItem, len(rows))
	for i := range rows {
		items[i] = item(&rows[i])
	}
	return items, nil
}
