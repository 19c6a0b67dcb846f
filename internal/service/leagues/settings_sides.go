package leagues

import (
	"cmp"
	"slices"

	"github.com/muster/muster/internal/audit"
	"github.com/muster/muster/internal/fault/validate"
	"github.com/muster/muster/internal/service/internal/model"
	"github.com/muster/muster/internal/service/internal/txn"
	"github.com/muster/muster/league"
)

// applySides comes after the format and the system. A game that has sides pairs across them where it can, so a
// change of format takes that choice with it, and is refused only where staff asked for it themselves.
func (in SettingsInput) applySides(fields *validate.Fields, s *league.Settings, before league.Settings) {
	preset, _ := s.System.Settings()
	if preset.Sides != nil && s.CanPairAcrossSides() != before.CanPairAcrossSides() {
		s.AcrossSides = new(s.CanPairAcrossSides())
	}
	s.AcrossSides = cmp.Or(in.AcrossSides, s.AcrossSides)
	set(&s.Sides, in.Sides)
	if len(s.Sides) == 1 || len(s.Sides) > league.MaxSides {
		fields.Fail("sides", "Name 2 to %d sides, or none.", league.MaxSides)
		return
	}
	sides := []string{}
	for _, given := range s.Sides {
		side := fields.Name("sides", given)
		if slices.ContainsFunc(sides, func(earlier string) bool { return league.SameSide(earlier, side) }) {
			fields.Fail("sides", "%.40q is named twice.", side)
		}
		sides = append(sides, side)
	}
	// Having none is said only where a league file would otherwise take the system's.
	if s.Sides = sides; preset.Sides == nil && len(sides) == 0 {
		s.Sides = nil
	}
	if preset.Sides == nil && !s.PairsAcrossSides() {
		s.AcrossSides = nil
	}
}

// enlist puts each player who has no side, and whose faction is now one of the league's, on that side.
func enlist(e *txn.Edit, before league.Settings) error {
	if slices.Equal(before.Sides, e.League.Settings.Sides) {
		return nil
	}
	var players []model.Player
	if err := e.InLeague().Select("id", "faction").Where("side = '' AND faction <> ''").Order("seq").Find(&players).Error; err != nil {
		return err
	}
	for _, player := range players {
		side, named := e.League.Settings.NamedSide(player.Faction)
		if !named {
			continue
		}
		e.Audit(audit.PlayerUpdated, player.ID, audit.Changes(nil, map[string]string{"side": side}))
		if err := e.Model(&player).Update("side", side).Error; err != nil {
			return err
		}
	}
	return nil
}
