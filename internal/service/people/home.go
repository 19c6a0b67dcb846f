package people

import (
	"context"
	"slices"

	"gorm.io/gorm/clause"

	"github.com/muster/muster/internal/auth"
	"github.com/muster/muster/internal/database"
	"github.com/muster/muster/internal/service/internal/access"
	"github.com/muster/muster/internal/service/internal/model"
	"github.com/muster/muster/internal/service/internal/query"
	"github.com/muster/muster/internal/service/internal/txn"
	"github.com/muster/muster/league"
	"github.com/muster/muster/league/view"
	"github.com/muster/muster/matches"
)

// homeLeagues bounds a home page, for a regular of many seasons.
const homeLeagues = 20

// Home returns who the caller is as a player, with their leagues, the games that concern them now, and their tasks.
func (s *Service) Home(ctx context.Context, actor auth.Actor) (view.Home, error) {
	if actor.Anonymous() {
		return view.Home{}, access.ErrSignIn
	}
	return txn.Read(ctx, s.db, func(tx *database.Tx) (view.Home, error) {
		home := view.Home{People: []view.HomePerson{}}
		err := access.People(tx, actor).Select("people.id, people.name, stores.id AS store, stores.name AS store_name").
			Joins("JOIN stores ON stores.id = people.store_id").Order("people.seq").Scan(&home.People).Error
		if err != nil {
			return home, err
		}
		if home.Leagues, err = entries(tx, actor); err != nil {
			return home, err
		}
		if err := addGames(tx, home.Leagues); err != nil {
			return home, err
		}
		home.Tasks, err = tasks(tx, actor, home.Leagues)
		return home, err
	})
}

func entries(tx *database.Tx, actor auth.Actor) ([]view.HomeLeague, error) {
	var players []model.Player
	err := query.Players(tx).Joins("JOIN leagues ON leagues.id = players.league_id").
		Where("leagues.archived_at IS NULL AND players.person_id IN (?)", access.People(tx, actor).Select("id")).
		Order(clause.OrderBy{Expression: clause.Expr{SQL: "leagues.status = ?, leagues.seq DESC", Vars: []any{league.Finished}}}).
		Limit(homeLeagues).Find(&players).Error
	if err != nil {
		return nil, err
	}
	leagueIDs := make([]string, len(players))
	for i, player := range players {
		leagueIDs[i] = player.LeagueID
	}
	var leagues []model.League
	if err := tx.Where("id IN ?", leagueIDs).Find(&leagues).Error; err != nil {
		return nil, err
	}
	summaries := make(map[string]view.LeagueSummary, len(leagues))
	for i := range leagues {
		summaries[leagues[i].ID] = query.Summary(&leagues[i])
	}
	found := make([]view.HomeLeague, len(players))
	for i, player := range players {
		found[i] = view.HomeLeague{League: summaries[player.LeagueID], Player: query.Player(&player), Matches: []view.Match{}}
	}
	return found, addTeams(tx, found)
}

func addGames(tx *database.Tx, entries []view.HomeLeague) error {
	playerIDs := make([]string, len(entries))
	// A phone may hold the links of several members of one team.
	byPlayer := make(map[string][]*view.HomeLeague, len(entries))
	for i, entry := range entries {
		playerIDs[i], byPlayer[entry.Player.ID] = entry.Player.ID, []*view.HomeLeague{&entries[i]}
		if team := entry.Team; team != nil {
			playerIDs, byPlayer[team.ID] = append(playerIDs, team.ID), append(byPlayer[team.ID], &entries[i])
		}
	}
	var rows []model.Match
	err := model.WithFriendlies(tx.DB).Joins("JOIN leagues ON leagues.id = matches.league_id").
		Where("matches.id IN (?)", tx.Model(&model.Seat{}).Select("match_id").Where("player_id IN ?", playerIDs)).
		Where("matches.status <> ? OR matches.round = leagues.current_round", matches.Final).
		Where(model.NotFriendly+" OR matches.status <> ? AND leagues.status <> ?", matches.Final, league.Finished).
		Where("NOT matches.set_aside").Order("matches.seq").Find(&rows).Error
	if err != nil {
		return err
	}
	games, err := query.Matches(tx, rows)
	if err != nil {
		return err
	}
	for _, game := range games {
		for _, seat := range game.Seats {
			for _, entry := range byPlayer[seat.Player] {
				addGame(entry, game, seat)
			}
		}
	}
	var free []string
	err = tx.Model(&model.Bye{}).Joins("JOIN leagues ON leagues.id = byes.league_id AND leagues.current_round = byes.round").
		Where("player_id IN ?", playerIDs).Pluck("player_id", &free).Error
	for _, playerID := range free {
		for _, entry := range byPlayer[playerID] {
			entry.Bye = true
		}
	}
	return err
}

func addGame(entry *view.HomeLeague, game view.Match, own view.Seat) {
	if !game.Friendly {
		entry.Matches = append(entry.Matches, game)
		return
	}
	entry.Friendlies = append(entry.Friendlies, game)
	if game.Status == matches.Reported && own.Waiting {
		entry.FriendliesToConfirm++
	}
}

// addTeams gives each entry the team that its player is in, if any.
func addTeams(tx *database.Tx, entries []view.HomeLeague) error {
	teamIDs, sizes := []string{}, map[string]int{}
	for _, entry := range entries {
		if entry.Player.Team != "" && !entry.Player.Dropped {
			teamIDs, sizes[entry.League.ID] = append(teamIDs, entry.Player.Team), entry.League.Teams.Fielded()
		}
	}
	if len(teamIDs) == 0 {
		return nil
	}
	var rows []model.Player
	if err := query.Players(tx).Where("players.id IN ?", teamIDs).Find(&rows).Error; err != nil {
		return err
	}
	teams, err := query.Teams(tx, rows, func(leagueID string) int { return sizes[leagueID] })
	for i, entry := range entries {
		if at := slices.IndexFunc(teams, func(team view.Team) bool { return team.ID == entry.Player.Team }); at >= 0 && !entry.Player.Dropped {
			entries[i].Team = &teams[at]
		}
	}
	return err
}
