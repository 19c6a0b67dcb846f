package leagues

import (
	"slices"

	"github.com/muster/muster/internal/audit"
	"github.com/muster/muster/internal/database"
	"github.com/muster/muster/internal/database/ids"
	"github.com/muster/muster/internal/fault"
	"github.com/muster/muster/internal/service/internal/entrants"
	"github.com/muster/muster/internal/service/internal/model"
	"github.com/muster/muster/internal/service/internal/namesake"
	"github.com/muster/muster/internal/service/internal/query"
	"github.com/muster/muster/internal/service/internal/txn"
	"github.com/muster/muster/league"
)

// origin returns the settings that a new league starts from: a preset's, an earlier league's, or the defaults.
func (in SettingsInput) origin(tx *database.Tx, storeID string) (league.Settings, error) {
	switch {
	case in.Preset != "" && in.CopyFrom != "":
		return league.Settings{}, fault.Invalid("preset", "Give either a preset or copy_from, not both.")
	case in.CopyPlayers && in.CopyFrom == "":
		return league.Settings{}, fault.Invalid("copy_players", "Name the league to copy in copy_from.")
	case in.Preset != "":
		return in.preset()
	case in.CopyFrom == "":
		return league.DefaultSettings(), nil
	}
	earlier, err := model.Find[model.League](tx.Where("store_id = ?", storeID), "league", in.CopyFrom)
	if fault.Is(err, "not_found") {
		err = fault.Invalid("copy_from", "The store has no league with this id.")
	}
	if err != nil {
		return league.Settings{}, err
	}
	settings := earlier.Settings
	settings.Name, settings.StartsAt, settings.Resized = "", nil, false
	return settings, nil
}

func (in SettingsInput) preset() (league.Settings, error) {
	var rounds int
	set(&rounds, in.Rounds)
	settings, known := in.Preset.Settings(rounds)
	if !known {
		return settings, fault.Invalid("preset", "%.40q is not a preset. Choose from %s.", in.Preset, list(league.Presets()))
	}
	if settings = in.forGame(settings); in.Preset != league.DustTournament {
		return settings, nil
	}
	set(&settings.Weeks, in.Weeks)
	largest := 0
	for _, week := range settings.Weeks {
		largest = max(largest, min(week.ArmyPoints, league.MaxArmyPoints))
	}
	if largest > 0 {
		settings.RoundLength = league.TournamentRound(largest)
	}
	return settings, nil
}

// refuseOrigin refuses, for a league that exists, what only a new one can ask for.
func (in SettingsInput) refuseOrigin() error {
	switch {
	case in.Preset != "":
		return fault.Invalid("preset", "A preset only starts a new league.")
	case in.CopyFrom != "" || in.CopyPlayers:
		return fault.Invalid("copy_from", "Only a new league can be copied from another.")
	}
	return nil
}

// copyPlayers enters the players of an earlier league, except those who
// dropped or were erased. Their private links go on working.
func (in SettingsInput) copyPlayers(e *txn.Edit) error {
	if !in.CopyPlayers {
		return nil
	}
	var players []model.Player
	err := query.Players(e.Tx).Where("league_id = ? AND NOT players.dropped AND people.erased_at IS NULL", in.CopyFrom).
		Order("players.seq").Find(&players).Error
	if err != nil {
		return err
	}
	earlier := slices.Clone(players)
	players = slices.DeleteFunc(players, func(p model.Player) bool { return p.IsTeam })
	for i, was := range players {
		players[i] = model.Player{
			ID: ids.New(), LeagueID: e.League.ID, PersonID: was.PersonID, Faction: was.Faction, Side: was.Side, StandIn: was.StandIn, KeptTable: was.KeptTable,
			JoinedRound: 1, CreatedAt: e.Now,
		}
		e.Audit(audit.PlayerAdded, players[i].ID, "")
	}
	if err := model.Insert(e.DB, players); err != nil {
		return err
	}
	if e.League.Settings.Teams.On() {
		return entrants.CopyTeams(e, earlier, players)
	}
	return namesake.Number(e.Tx, e.League.ID)
}
