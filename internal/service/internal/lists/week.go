package lists

import (
	"errors"
	"fmt"
	"slices"
	"time"

	"github.com/muster/muster/internal/audit"
	"github.com/muster/muster/internal/service/internal/model"
	"github.com/muster/muster/internal/service/internal/txn"
	"github.com/muster/muster/league"
	"github.com/muster/muster/league/view"
	"github.com/muster/muster/matches"
)

// Week is some players' lists for one round, with all that decides who may see and change them.
type Week struct {
	scope  *txn.Scope
	rules  league.ListRules
	round  int
	lists  map[string]*model.ArmyList
	locks  map[string]model.ArmyLock
	paired map[int]time.Time
	// begun has the players whose game of this round has begun; rivals, those whom the caller has yet to play.
	begun, rivals map[string]bool
	// committed is the last round for which each player has reported or said that they are ready.
	committed map[string]int
	// factions has the players who played this round with another faction than they have now.
	factions map[string]string
	// toPlay has the seats of this round's unreported games.
	toPlay []seat
	// members has those who share each team's seat, and teamOf each one's team.
	members map[string][]model.Player
	teamOf  map[string]string
}

// seat is a player's place in a match that is still open, or of the week or after it.
type seat struct {
	MatchID, PlayerID string
	Round             int
	Status            matches.Status
	Forfeit           league.Forfeit
	Faction           *string
	Contested, Void   bool
	BackedReportID    string
	Challenged        bool
	// FirstReporter and FirstKind are of the match's first report, and are read only in open play.
	FirstReporter string
	FirstKind     view.ReportKind
}

// vouched reports whether a seat's own player has said that its game took place. A
// dispute does not say so, and neither does the silence that lets a report confirm itself.
func (s seat) vouched() bool {
	return s.FirstReporter == s.PlayerID || (s.BackedReportID != "" && !s.Contested)
}

// boundByStaff reports whether the word of staff shows the player's list. On a game that the
// player never agreed to, only a result that staff entered themselves does, and no ruling.
func (s seat) boundByStaff() bool { return !s.Challenged || s.FirstKind == view.StaffReport }

// Load reads a round's lists in a fixed number of queries: those of the players named, or else everyone's.
func Load(s *txn.Scope, round int, playerIDs ...string) (*Week, error) {
	w := &Week{
		scope: s, rules: s.League.Settings.Lists, round: round,
		lists: map[string]*model.ArmyList{}, locks: map[string]model.ArmyLock{}, paired: map[int]time.Time{},
		begun: map[string]bool{}, rivals: map[string]bool{}, committed: map[string]int{}, factions: map[string]string{},
	}
	playerIDs, err := w.loadPartners(playerIDs)
	if err != nil {
		return nil, err
	}
	lists := s.InLeague().Where("round = (SELECT MAX(e.round) FROM army_lists e WHERE e.player_id = army_lists.player_id AND e.round <= ?)", round)
	columns := "seats.match_id, seats.player_id, seats.faction, seats.backed_report_id, seats.challenged, matches.round, matches.status, matches.forfeit, matches.void, matches.contested"
	if s.League.Settings.Format.Stage().ChosenOpponents {
		columns += ", COALESCE((SELECT player_id FROM reports WHERE match_id = matches.id ORDER BY seq LIMIT 1), '') AS first_reporter"
		columns += ", COALESCE((SELECT kind FROM reports WHERE match_id = matches.id ORDER BY seq LIMIT 1), '') AS first_kind"
	}
	seats := s.Table("seats").Select(columns).
		Joins("JOIN matches ON matches.id = seats.match_id").Where("matches.league_id = ?", s.League.ID).Where(model.NotFriendly)
	// Finding earlier open games reads all the league's matches, and only staff who play need them.
	if s.Role.Staff && len(s.Role.Players) > 0 {
		seats = seats.Where("matches.round >= ? OR matches.status = ?", round, matches.Open)
	} else {
		seats = seats.Where("matches.round >= ?", round)
	}
	if len(playerIDs) > 0 {
		lists = lists.Where("player_id IN ?", playerIDs)
		seats = seats.Where("seats.match_id IN (?)", s.Table("seats").Select("match_id").Where("player_id IN ?", playerIDs))
	}
	var (
		standing []model.ArmyList
		seated   []seat
		locks    []model.ArmyLock
		rounds   []model.Round
	)
	err = errors.Join(
		lists.Find(&standing).Error, seats.Scan(&seated).Error, w.loadRivalSquads(),
		s.InLeague().Where("round >= ?", round).Find(&locks).Error,
		s.InLeague().Select("number", "paired_at").Where("paired_at IS NOT NULL").Find(&rounds).Error,
	)
	for i := range standing {
		w.lists[standing[i].PlayerID] = &standing[i]
	}
	for _, r := range rounds {
		w.paired[r.Number] = *r.PairedAt
	}
	seated = w.withPartners(seated)
	w.joinLists()
	w.readLocks(locks)
	w.readSeats(seated)
	w.toPlay = slices.DeleteFunc(seated, func(s seat) bool { return s.Round != round || s.Status != matches.Open })
	return w, err
}

func (w *Week) readLocks(locks []model.ArmyLock) {
	for _, lock := range locks {
		if lock.Round == w.round {
			w.locks[lock.PlayerID] = lock
		}
		if lock.Ready {
			w.committed[lock.PlayerID] = max(w.committed[lock.PlayerID], lock.Round)
		}
	}
}

func (w *Week) readSeats(seats []seat) {
	unready, callers, backed := map[string]bool{}, map[string]bool{}, map[string]bool{}
	for _, s := range seats {
		backed[s.MatchID] = backed[s.MatchID] || s.BackedReportID != ""
		unready[s.MatchID] = unready[s.MatchID] || !w.locks[s.PlayerID].Ready && w.members[s.PlayerID] == nil || s.Challenged
		callers[s.MatchID] = callers[s.MatchID] || w.Owns(s.PlayerID)
	}
	for _, s := range seats {
		// No army was fielded in a game that was ruled unplayed, and none need have been in one that is void.
		reported := s.Status != matches.Open && s.Forfeit == "" && !s.Void
		// In open play anyone can start a game and report it, so that alone shows and locks
		// only their own list. A result that no player backs is the word of staff.
		played := reported && (!w.scope.League.Settings.OpenPlay(s.Round) || s.vouched() || (!backed[s.MatchID] && s.boundByStaff()))
		if played || (reported && s.Status == matches.Final) {
			w.committed[s.PlayerID] = max(w.committed[s.PlayerID], s.Round)
		}
		if s.Round == w.round {
			w.begun[s.PlayerID] = w.begun[s.PlayerID] || played || !unready[s.MatchID]
			if s.Faction != nil {
				w.factions[s.PlayerID] = *s.Faction
			}
		}
		// Lists carry forward, so another round's would give this game's away.
		if s.Status == matches.Open && callers[s.MatchID] {
			w.rivals[s.PlayerID] = true
		}
	}
}

// List returns the list that a player fields, which may be an earlier round's, or nil. It may be hidden.
func (w *Week) List(playerID string) *model.ArmyList { return w.lists[playerID] }

// Faction returns what a player played the week's round with, or else their present faction.
func (w *Week) Faction(player *model.Player) string {
	if faction, changed := w.factions[player.ID]; changed {
		return faction
	}
	return player.Faction
}

// Lock returns how a player's list departs from the league's deadline.
func (w *Week) Lock(playerID string) model.ArmyLock {
	lock := w.locks[playerID]
	lock.LeagueID, lock.PlayerID, lock.Round = w.scope.League.ID, playerID, w.round
	return lock
}

// Owns reports whether the caller is that player.
func (w *Week) Owns(playerID string) bool {
	return slices.ContainsFunc(w.scope.Role.Players, func(p model.Player) bool { return p.ID == playerID })
}

// Faces reports whether the caller has a game with that player still to play.
func (w *Week) Faces(playerID string) bool { return w.rivals[playerID] }

// GamesToPlay returns the ids of a player's unreported matches in the week's round.
func (w *Week) GamesToPlay(playerID string) (matchIDs []string) {
	for _, s := range w.toPlay {
		if s.PlayerID == playerID {
			matchIDs = append(matchIDs, s.MatchID)
		}
	}
	return matchIDs
}

// Challenged reports whether a player has yet to agree to an unreported match of the week's round.
func (w *Week) Challenged(playerID, matchID string) bool {
	return slices.ContainsFunc(w.toPlay, func(s seat) bool { return s.PlayerID == playerID && s.MatchID == matchID && s.Challenged })
}

// Round returns the number of the week's round.
func (w *Week) Round() int { return w.round }

// Audit records an act on a player's list. It says nothing of what the list holds.
func (w *Week) Audit(e *txn.Edit, action audit.Action, playerID string) {
	e.AuditAs(playerID, action, playerID, fmt.Sprintf("for round %d", w.round))
}

// Deadline returns when the league locks a player's list, or nil where that is not known yet or there is none.
func (w *Week) Deadline(player *model.Player) *time.Time {
	round := w.round
	if w.rules.Lock == league.LockAtStart {
		round = min(round, player.JoinedRound)
	}
	paired, known := w.paired[round]
	if !known || !w.rules.LocksAfterPairing() {
		return nil
	}
	return new(paired.Add(time.Duration(w.rules.LockHours) * time.Hour))
}

func (w *Week) due(player *model.Player) bool {
	deadline := w.Deadline(player)
	return deadline != nil && !deadline.After(w.scope.Now)
}

// Locked reports whether a player can no longer change their list. Lists carry
// forward, so committing one to a later round locks this round's too.
func (w *Week) Locked(player *model.Player) bool {
	return !w.locks[player.ID].Unlocked && (w.committed[player.ID] >= w.round || w.due(player))
}

// Public reports whether everyone who may read the league may see a player's list.
func (w *Week) Public(player *model.Player) bool {
	return w.rules.Reveal == league.RevealAtOnce || w.begun[player.ID] || (w.rules.RevealsAtLock() && w.due(player))
}

// Visible reports whether the caller may see a player's list. To their own opponents, staff are players.
func (w *Week) Visible(player *model.Player) bool {
	return w.Public(player) || w.Owns(player.ID) || w.Owns(w.SeatHolder(player.ID)) || (w.scope.Role.Staff && !w.rivals[player.ID])
}
