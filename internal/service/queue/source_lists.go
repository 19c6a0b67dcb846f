package queue

import (
	"fmt"
	"maps"
	"slices"
	"strings"

	"github.com/muster/muster/internal/service/internal/access"
	"github.com/muster/muster/internal/service/internal/lists"
	"github.com/muster/muster/internal/service/internal/model"
	"github.com/muster/muster/internal/service/internal/namesake"
	"github.com/muster/muster/league/view"
	"github.com/muster/muster/matches"
)

// listRound is in SQL what listRoundOf is in Go: the round being played, or else the first.
const listRound = "CASE WHEN leagues.current_round > 0 THEN leagues.current_round ELSE 1 END"

func listRoundOf(l *model.League) int { return max(l.CurrentRound, 1) }

func (r reach) league(id string) *model.League {
	return &r.leagues[slices.IndexFunc(r.leagues, func(l model.League) bool { return l.ID == id })]
}

// missingLists has one item for each league that requires lists and lacks some.
func missingLists(r reach) ([]view.QueueItem, error) {
	var requiring []string
	for _, l := range r.leagues {
		if l.Settings.Lists.Required && l.ClosedAt == nil {
			requiring = append(requiring, l.ID)
		}
	}
	type shortfall struct {
		LeagueID string
		Missing  int
	}
	query := r.Table("players").Select("players.league_id, COUNT(*) AS missing").Joins("JOIN leagues ON leagues.id = players.league_id").
		Where("players.league_id IN ? AND NOT players.dropped AND NOT players.is_team AND NOT players.stand_in AND players.joined_round <= "+listRound, requiring).
		Where("NOT EXISTS (SELECT 1 FROM army_lists WHERE army_lists.player_id = players.id AND army_lists.round <= " + listRound + ")").
		Group("players.league_id, leagues.seq").Order("leagues.seq")
	return itemsOf(query, func(s *shortfall) view.QueueItem {
		l := r.league(s.LeagueID)
		list := l.Settings.Terms().List.One()
		round, title := listRoundOf(l), fmt.Sprintf("%d players have no %s", s.Missing, list)
		if s.Missing == 1 {
			title = "1 player has no " + list
		}
		return view.QueueItem{Kind: view.QueueListsMissing, ID: s.LeagueID, League: s.LeagueID, Round: round, Title: title, Detail: fmt.Sprintf("Round %d", round)}
	})
}

// faultyLists leaves out the lists of those whom the caller has yet to play, which may be hidden from them.
func faultyLists(r reach) ([]view.QueueItem, error) {
	own := r.Table("seats").Select("seats.match_id").Joins("JOIN players ON seats.player_id IN (players.id, players.team_id)").
		Joins("JOIN matches ON matches.id = seats.match_id").Where(model.NotFriendly).
		Where("matches.status = ? AND players.person_id IN (?)", matches.Open, access.People(r.Tx, r.actor).Select("id"))
	var rows []struct {
		model.ArmyList
		Name, Faction string
	}
	chosen := r.Table("seats").Select("MAX(seats.faction)").Joins("JOIN matches ON matches.id = seats.match_id").Where(model.NotFriendly).
		Where("seats.player_id = players.id AND matches.round = " + listRound)
	err := r.Table("army_lists").Select("army_lists.*, "+namesake.Shown(r.DB)+" AS name, COALESCE((?), players.faction) AS faction", chosen).
		Joins("JOIN leagues ON leagues.id = army_lists.league_id").Joins("JOIN players ON players.id = army_lists.player_id").
		Joins("JOIN people ON people.id = players.person_id").
		Where("leagues.id IN ? AND leagues.closed_at IS NULL AND NOT players.dropped", r.leagueIDs()).
		Where("army_lists.round = (SELECT MAX(e.round) FROM army_lists e WHERE e.player_id = players.id AND e.round <= "+listRound+")").
		Where("(COALESCE(players.team_id, players.id) NOT IN (SELECT player_id FROM seats WHERE match_id IN (?)) OR players.person_id IN (?))", own, access.People(r.Tx, r.actor).Select("id")).
		Order("army_lists.seq").Find(&rows).Error
	var items []view.QueueItem
	for i, row := range rows {
		l := r.league(row.LeagueID)
		if lists.Accepted(&rows[i].ArmyList, l.Settings, listRoundOf(l)) {
			continue
		}
		var faults []string
		for _, problem := range lists.Problems(&rows[i].ArmyList, l.Settings.Week(listRoundOf(l)).ArmyPoints, row.Faction) {
			faults = append(faults, problem.Message)
		}
		if len(faults) > 0 {
			items = append(items, view.QueueItem{
				Kind: view.QueueList, ID: row.PlayerID, League: l.ID, Round: listRoundOf(l),
				Title: "The " + l.Settings.Terms().List.One() + " of " + row.Name, Detail: strings.Join(faults, " "), Since: &rows[i].SavedAt,
			})
		}
	}
	return items, err
}

// rechecks are the held matches in which a card has been edited since it was put in a list.
func rechecks(r reach) ([]view.QueueItem, error) {
	byCard, err := lists.HeldWithEditedCards(r.Tx, r.Where("matches.league_id IN ?", r.leagueIDs()))
	if err != nil {
		return nil, err
	}
	matchIDs := slices.Concat(slices.Collect(maps.Values(byCard))...)
	items, err := r.matchItems(view.QueueRecheck, r.earning().Where("id IN ?", matchIDs))
	for i := range items {
		items[i].Claims, items[i].Detail = nil, items[i].Detail+". A card in its lists has been edited, which may clear the held result."
	}
	return items, err
}

// submittedCards are the store's business, so a volunteer sees none.
func submittedCards(r reach) ([]view.QueueItem, error) {
	if r.volunteer {
		return nil, nil
	}
	// A player's imported cards are one item, since a catalogue has a hundred.
	batches := r.Table("cards").Select("MIN(seq)").Where("NOT approved AND submitted_by IS NOT NULL").
		Group("submitted_by, ruleset, CASE WHEN source = '' THEN id ELSE '' END")
	if r.storeID != "" {
		batches = batches.Where("store_id = ?", r.storeID)
	} else {
		batches = batches.Where("store_id = ? AND ruleset = ?", r.leagues[0].StoreID, r.leagues[0].Settings.Ruleset)
	}
	const size = `(SELECT COUNT(*) FROM cards batch WHERE batch.store_id = cards.store_id AND batch.ruleset = cards.ruleset
		AND batch.submitted_by = cards.submitted_by AND NOT batch.approved AND batch.source <> '' AND cards.source <> '') AS size`
	query := r.Table("cards").Select("cards.*, people.name, "+size).Joins("JOIN people ON people.id = cards.submitted_by").
		Where("cards.seq IN (?)", batches).Order("cards.seq").Limit(perSource + 1)
	type submission struct {
		model.Card
		Name string
		Size int
	}
	return itemsOf(query, func(s *submission) view.QueueItem {
		item := view.QueueItem{Kind: view.QueueCard, ID: s.ID, Ruleset: s.Ruleset, Title: s.Name + " submitted a card", Detail: s.Unit.Label(), Since: &s.CreatedAt}
		if s.Size > 1 {
			item.Cards, item.Title, item.Detail = s.Size, fmt.Sprintf("%s imported %d cards", s.Name, s.Size), fmt.Sprintf("%s and %d more", item.Detail, s.Size-1)
		}
		return item
	})
}
