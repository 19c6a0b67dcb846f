package merges

import (
	"errors"
	"slices"
	"strconv"
	"strings"

	"github.com/muster/muster/internal/audit"
	"github.com/muster/muster/internal/fault"
	"github.com/muster/muster/internal/service/internal/model"
	"github.com/muster/muster/internal/service/internal/namesake"
	"github.com/muster/muster/internal/service/internal/query"
	"github.com/muster/muster/internal/service/internal/txn"
	"github.com/muster/muster/league/view"
)

func (m *merger) joinEntries() error {
	var entries []model.Player
	if err := query.Players(m.Tx).Where("players.person_id IN ?", []string{m.whole.ID, m.part.ID}).Order("players.seq").Find(&entries).Error; err != nil {
		return err
	}
	for _, other := range entries {
		if other.PersonID != m.part.ID {
			continue
		}
		at := slices.IndexFunc(entries, func(p model.Player) bool { return p.PersonID == m.whole.ID && p.LeagueID == other.LeagueID })
		err := m.inLeague(other.LeagueID, func(e *txn.Edit) error {
			e.Audit(audit.PersonMerged, m.whole.ID, "")
			if at >= 0 {
				return m.foldOne(e, entries[at], other)
			}
			m.say("%s: the entry and its games become those of %s.", e.League.Settings.Name, m.whole.Name)
			return nil
		})
		if err != nil {
			return err
		}
	}
	var err error
	m.Players, err = move(m.DB, "players", "person_id", m.part.ID, m.whole.ID)
	return err
}

func (m *merger) splitEntries() error {
	var moved []model.Player
	if err := m.Where("id IN ? AND person_id = ?", m.Players, m.whole.ID).Order("seq").Find(&moved).Error; err != nil {
		return err
	}
	if err := moveOnly(m.DB, "players", "person_id", m.whole.ID, m.part.ID, m.Players); err != nil {
		return err
	}
	for _, player := range moved {
		err := m.inLeague(player.LeagueID, func(e *txn.Edit) error {
			e.Audit(audit.PersonUnmerged, m.whole.ID, "")
			m.say("%s: the entry and its games go back to %s.", e.League.Settings.Name, m.part.Name)
			return nil
		})
		if err != nil {
			return err
		}
	}
	for i := range m.Folds {
		f := &m.Folds[i]
		// The league may have been deleted since.
		if err := m.inLeague(f.Player.LeagueID, func(e *txn.Edit) error { return m.unfold(e, f) }); err != nil && !fault.Is(err, "not_found") {
			return err
		}
	}
	return nil
}

func (m *merger) inLeague(leagueID string, change func(*txn.Edit) error) error {
	_, err := txn.ChangeIn(m.Tx, m.actor, leagueID, func(e *txn.Edit) (view.Done, error) { return view.Done{}, change(e) })
	return err
}

// foldOne leaves one of the two people's entries in a league: the one with games, if either has any.
func (m *merger) foldOne(e *txn.Edit, kept, spare model.Player) error {
	keptGames, errKept := gamesOf(e, &kept)
	spareGames, errSpare := gamesOf(e, &spare)
	if err := errors.Join(errKept, errSpare); err != nil {
		return err
	}
	keptName, spareName := namesake.Label(kept.StoredName, kept.Namesake), namesake.Label(spare.StoredName, spare.Namesake)
	switch {
	case kept.TeamID != nil && spare.TeamID != nil:
		return fault.Conflict("in_two_teams", "%s and %s both have a place in a team in %s, and one person cannot have two. Take one out of their team first.",
			keptName, spareName, e.League.Settings.Name)
	case keptGames != "" && spareGames != "":
		return fault.Conflict("both_played", "Both have games in %s, and one entry's would be lost: %s has %s, and %s has %s. "+
			"If one was paired by mistake, take that round back first. Otherwise drop one, and leave them as two.",
			e.League.Settings.Name, keptName, keptGames, spareName, spareGames)
	case spareGames != "", keptGames == "" && kept.Dropped && !spare.Dropped:
		kept, spare, keptName, spareName = spare, kept, spareName, keptName
	}
	m.say("%s: %s has no games and leaves the list. Any list, fee, bonus or award of theirs goes to %s.", e.League.Settings.Name, spareName, keptName)
	if kept.Dropped && !spare.Dropped {
		m.say("%s: %s has dropped, and stays so until you put them back.", e.League.Settings.Name, keptName)
	}
	f, err := foldInto(e, &kept, spare)
	m.Folds = append(m.Folds, f)
	return err
}

// gamesOf says what results hang on a player, or returns "" if none do.
func gamesOf(e *txn.Edit, player *model.Player) (string, error) {
	var games []struct {
		Round    int
		Friendly bool
	}
	err := e.Raw(`SELECT round, friendly FROM matches WHERE id IN (SELECT match_id FROM seats WHERE player_id = @player)
		UNION SELECT round, FALSE FROM byes WHERE league_id = @league AND player_id = @player ORDER BY round, friendly`,
		map[string]any{"player": player.ID, "league": player.LeagueID}).Scan(&games).Error
	if err != nil {
		return "", err
	}
	if len(games) > 0 {
		named := make([]string, len(games))
		for i, game := range games {
			if named[i] = "round " + strconv.Itoa(game.Round); game.Friendly {
				named[i] = "a friendly in " + named[i]
			}
		}
		return strings.Join(named, ", "), nil
	}
	if player.TeamID != nil {
		return "a place in a team", nil
	}
	if err = query.RequireNoTies(e.Scope, player); fault.Is(err, "player_paired") {
		return "a settled tie", nil
	}
	return "", err
}
