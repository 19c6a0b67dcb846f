// Package lists says which army list each player fields in a round, whether it
// is locked, and who may see it. Whatever shows a list or its cards asks here first.
package lists

import (
	"slices"

	"github.com/muster/muster/internal/fault"
	"github.com/muster/muster/internal/service/internal/model"
	"github.com/muster/muster/internal/service/internal/namesake"
	"github.com/muster/muster/internal/service/internal/txn"
	"github.com/muster/muster/league/view"
	"github.com/muster/muster/matches"
	"github.com/muster/muster/rules/card"
)

// Army is what one seat of a match fields.
type Army struct {
	Player, Name string
	// Unlocked means that staff have let the player change their list.
	Unlocked bool
	// Registered is false for a player with no list.
	Registered bool
	// Hidden means that the caller may not see the list yet. Its Units are then left
	// out, and its Points must not be shown. Public means that anybody may see it.
	Hidden, Public bool
	// ShownByReport means that a report of the game shows the list, whoever makes it. In open play it does not.
	ShownByReport bool
	// Units have ids that are unique in the match. A pasted list has none.
	Units  []view.ArmyUnit
	Points int
	// unpriced means that a card has no points, so that Points is too low.
	unpriced bool
}

// CanLose reports whether the army may have been worth that many points.
func (a Army) CanLose(points int) bool { return !a.Registered || a.unpriced || points <= a.Points }

// Cards returns the army as a side of a battle log has it. It returns nil where
// there is nothing to judge a log by: no list, a hidden or a pasted one, or one
// with a roster's own card that staff have yet to check.
func (a Army) Cards() []card.Unit { return view.CardsOf(a.Units) }

// entrant is a player with their name, and whether they have anything to do with lists.
type entrant struct {
	model.Player
	UsesLists bool
}

// Of returns the armies of the players of a match, given in seat order, as the caller may see them.
func Of(s *txn.Scope, match *model.Match, playerIDs []string) ([]Army, error) {
	var entrants []entrant
	// Until PostgreSQL has analysed the tables, it would answer a join here by reading every row.
	err := s.Table("players").Select(`players.*, (SELECT `+namesake.Shown(s.DB)+` FROM people WHERE id = players.person_id) AS name,
		EXISTS (SELECT 1 FROM army_lists WHERE player_id = players.id UNION ALL SELECT 1 FROM army_locks WHERE player_id = players.id) AS uses_lists`).
		Where("id IN ?", playerIDs).Find(&entrants).Error
	if err != nil {
		return nil, err
	}
	players := make([]model.Player, len(playerIDs))
	for _, e := range entrants {
		players[slices.Index(playerIDs, e.ID)] = e.Player
	}
	// Most leagues have no lists, and their reports need none of the rest.
	week := &Week{}
	if slices.ContainsFunc(entrants, func(e entrant) bool { return e.UsesLists || e.IsTeam }) {
		if week, err = Load(s, match.Round, playerIDs...); err != nil {
			return nil, err
		}
	}
	return week.Armies(match, players), nil
}

// ForMatch is Of for a match whose seats are yet to be read.
func ForMatch(s *txn.Scope, match *model.Match) ([]Army, error) {
	var playerIDs []string
	if err := s.Model(&model.Seat{}).Where("match_id = ?", match.ID).Order("position").Pluck("player_id", &playerIDs).Error; err != nil {
		return nil, err
	}
	return Of(s, match, playerIDs)
}

// Fields reports whether a match is played with the player's list. A friendly must not give
// away a list that a league opponent has yet to see, so until then it is played without.
func (w *Week) Fields(match *model.Match, player *model.Player) bool {
	return w.List(player.ID) != nil && (!bool(match.Friendly) || w.Public(player))
}

// Armies returns the armies of the players of a match, given in seat order.
func (w *Week) Armies(match *model.Match, players []model.Player) []Army {
	armies, uses := make([]Army, len(players)), map[string]int{}
	for i := range players {
		player, army := &players[i], &armies[i]
		army.Player, army.Name, army.Unlocked = player.ID, player.Name, slices.ContainsFunc(w.Holders(player.ID), func(id string) bool { return w.locks[id].Unlocked })
		if !w.Fields(match, player) {
			continue
		}
		list := w.List(player.ID)
		army.Registered, army.Points, army.Public, army.Hidden = true, list.Points, w.Public(player), !w.Visible(player)
		army.ShownByReport = !w.scope.League.Settings.OpenPlay(w.round)
		army.unpriced = slices.ContainsFunc(list.Units, func(u view.ArmyUnit) bool { return u.Unit.Points == nil })
		// A hidden list takes no ids, or the others' would tell what it holds.
		if !army.Hidden {
			army.Units = slices.Clone(list.Units)
		}
		for _, unit := range army.Units {
			uses[unit.Unit.ID]++
		}
	}
	for i := range armies {
		setApart(armies[i].Units, uses, "-"+string(rune('a'+i)))
	}
	return armies
}

// setApart gives a suffix to each id that another army uses too. Neither keeps the
// bare id, so that a log cannot name the wrong one by it.
func setApart(units []view.ArmyUnit, uses map[string]int, suffix string) {
	renamed := make(map[string]string, len(units))
	for i := range units {
		id := units[i].Unit.ID
		if uses[id] > 1 {
			for uses[id] > 0 {
				id += suffix
			}
			uses[id]++
		}
		renamed[units[i].Unit.ID], units[i].Unit.ID = id, id
	}
	for i := range units {
		units[i].Unit.Joined = renamed[units[i].Unit.Joined]
	}
}

// RequireNoneHidden refuses staff something that holds every list, while one of their own opponents' is hidden from them.
func RequireNoneHidden(s *txn.Scope) error {
	for _, player := range s.Role.Players {
		var open []model.Match
		seated := s.Table("seats").Select("match_id").Where("player_id = ?", player.ID)
		if err := s.Where("status = ? AND id IN (?)", matches.Open, seated).Find(&open).Error; err != nil {
			return err
		}
		for i := range open {
			armies, err := ForMatch(s, &open[i])
			if err != nil {
				return err
			}
			if slices.ContainsFunc(armies, func(a Army) bool { return a.Hidden }) {
				return fault.Conflict("list_hidden", "The file would hold your opponent's army list for round %d, which is still hidden from you. "+
					"Ask another member of staff, or try again once your game has begun.", open[i].Round)
			}
		}
	}
	return nil
}
