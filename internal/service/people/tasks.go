package people

import (
	"cmp"
	"math"
	"slices"

	"github.com/muster/muster/internal/auth"
	"github.com/muster/muster/internal/database"
	"github.com/muster/muster/internal/service/internal/lists"
	"github.com/muster/muster/internal/service/internal/model"
	"github.com/muster/muster/internal/service/internal/txn"
	"github.com/muster/muster/league"
	"github.com/muster/muster/league/view"
	"github.com/muster/muster/matches"
)

// pressing is the order of a player's tasks: first a game in progress, then
// what an opponent is waiting for, then what is still to play.
var pressing = []view.TaskKind{
	view.TaskCarryOn, view.TaskConfirm, view.TaskMendLog, view.TaskSettleDispute,
	view.TaskMatchUp, view.TaskRegisterList, view.TaskReport, view.TaskConfirmFriendly, view.TaskStartGame,
}

// tasks returns what waits for a player in all their leagues, the most pressing first.
func tasks(tx *database.Tx, actor auth.Actor, entries []view.HomeLeague) ([]view.Task, error) {
	all := []view.Task{}
	for _, entry := range entries {
		own, err := withMissingList(tx, actor, entry, leagueTasks(entry))
		if err != nil {
			return nil, err
		}
		all = append(all, own...)
	}
	all, err := withoutMatchedUp(tx, all)
	if err != nil {
		return nil, err
	}
	if err := markTracked(tx, all); err != nil {
		return nil, err
	}
	due := func(task view.Task) int64 {
		if task.Due == nil {
			return math.MaxInt64
		}
		return task.Due.Unix()
	}
	slices.SortStableFunc(all, func(a, b view.Task) int {
		return cmp.Or(cmp.Compare(slices.Index(pressing, a.Kind), slices.Index(pressing, b.Kind)), cmp.Compare(due(a), due(b)))
	})
	return all, nil
}

func leagueTasks(entry view.HomeLeague) (found []view.Task) {
	l := entry.League
	task := func(kind view.TaskKind) view.Task {
		return view.Task{Kind: kind, League: l.ID, Player: entry.Player.ID, Round: l.CurrentRound}
	}
	for _, match := range entry.Matches {
		kind, waits := matchTask(match, entry.SeatIn(match))
		if match.Boards > 0 {
			kind, waits = view.TaskMatchUp, waits && entry.Player.Captain
		}
		if waits {
			t := task(kind)
			t.Match, t.Round, t.Due = match.ID, match.Round, match.Deadline
			found = append(found, t)
		}
	}
	if entry.FriendliesToConfirm > 0 {
		found = append(found, task(view.TaskConfirmFriendly))
	}
	hasGame := slices.ContainsFunc(entry.Matches, func(match view.Match) bool { return match.Round == l.CurrentRound })
	if l.Status == league.Running && l.OpenPlay(l.CurrentRound) && expected(entry) && !hasGame {
		found = append(found, task(view.TaskStartGame))
	}
	return found
}

// expected reports whether the league counts on a player for games to come.
func expected(entry view.HomeLeague) bool {
	return !entry.League.Closed && !entry.Entrant().Dropped && !entry.Entrant().StandIn && (!entry.League.Teams.On() || entry.Team != nil && !entry.Team.Forming)
}

func matchTask(match view.Match, player string) (kind view.TaskKind, waits bool) {
	waits = slices.ContainsFunc(match.Seats, func(seat view.Seat) bool { return seat.Player == player && seat.Waiting })
	switch match.Status {
	case matches.Open:
		return view.TaskReport, true
	case matches.Disputed:
		return view.TaskSettleDispute, true
	case matches.Held:
		return view.TaskMendLog, waits
	case matches.Reported:
		return view.TaskConfirm, waits
	default:
		return "", false
	}
}

// withMissingList asks for a list that the league requires, while the player can still give one.
// It comes before the game that needs it, and so takes the place of that game's task.
func withMissingList(tx *database.Tx, actor auth.Actor, entry view.HomeLeague, found []view.Task) ([]view.Task, error) {
	if !entry.League.Lists.Required || entry.League.Closed || entry.Entrant().Dropped || entry.Entrant().StandIn {
		return found, nil
	}
	scope, err := txn.Enter(tx, actor, entry.League.ID)
	if err != nil {
		return nil, err
	}
	player, err := model.Find[model.Player](tx.DB, "player", entry.Player.ID)
	if err != nil {
		return nil, err
	}
	round := max(entry.League.CurrentRound, entry.Player.Joined, 1)
	week, err := lists.Load(scope, round, player.ID)
	if err != nil || week.List(player.ID) != nil || week.Locked(player) {
		return found, err
	}
	task := view.Task{Kind: view.TaskRegisterList, League: entry.League.ID, Player: player.ID, Round: round, Due: week.Deadline(player)}
	if at := slices.IndexFunc(found, func(t view.Task) bool { return t.Kind == view.TaskReport && t.Round == round }); at >= 0 {
		task.Match, task.Due = found[at].Match, cmp.Or(task.Due, found[at].Due)
		found = slices.Delete(found, at, at+1)
	}
	return append(found, task), nil
}

// markTracked asks for a game that has begun on the tracker to be carried on.
func markTracked(tx *database.Tx, all []view.Task) error {
	var open, begun []string
	for _, task := range all {
		if task.Kind == view.TaskReport {
			open = append(open, task.Match)
		}
	}
	err := tx.Model(&model.TrackedGame{}).Where("match_id IN ? AND revision > 0", open).Pluck("match_id", &begun).Error
	for i, task := range all {
		if slices.Contains(begun, task.Match) {
			all[i].Kind = view.TaskCarryOn
		}
	}
	return err
}

// withoutMatchedUp leaves a captain only those matches to match up that have no board under way.
func withoutMatchedUp(tx *database.Tx, all []view.Task) ([]view.Task, error) {
	var open, underWay []string
	for _, task := range all {
		if task.Kind == view.TaskMatchUp {
			open = append(open, task.Match)
		}
	}
	if len(open) == 0 {
		return all, nil
	}
	err := tx.Model(&model.Match{}).Where("id IN ? AND NOT "+model.StandsAlone, open).Pluck("id", &underWay).Error
	return slices.DeleteFunc(all, func(task view.Task) bool { return slices.Contains(underWay, task.Match) }), err
}
