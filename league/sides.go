package league

import (
	"slices"
	"strings"
)

// MaxSides is the most sides that a league names.
const MaxSides = 12

// sideKey is equal for the spellings of one side.
func sideKey(side string) string { return strings.ToLower(strings.Join(strings.Fields(side), " ")) }

// SameSide reports whether two texts name one side, or both name none.
func SameSide(a, b string) bool { return sideKey(a) == sideKey(b) }

// NamedSide gives the league's own spelling of a side, or false if it is not among its Sides.
func (s Settings) NamedSide(side string) (string, bool) {
	if at := slices.IndexFunc(s.Sides, func(named string) bool { return SameSide(named, side) }); at >= 0 {
		return s.Sides[at], true
	}
	return "", false
}

// SideOf gives the side to enter a player on. One who names none, and whose faction is one of the league's Sides, is on that.
func (s Settings) SideOf(side, faction string) string {
	if side == "" {
		side, _ = s.NamedSide(faction)
	} else if named, known := s.NamedSide(side); known {
		return named
	}
	return side
}

// HasSides reports whether players are asked for their side.
func (s Settings) HasSides() bool { return s.PairsAcrossSides() || len(s.Sides) > 0 }

// PairsAcrossSides reports whether AcrossSides is set, and true.
func (s Settings) PairsAcrossSides() bool { return s.AcrossSides != nil && *s.AcrossSides }

// CanPairAcrossSides reports whether the format leaves who meets to the pairing.
func (s Settings) CanPairAcrossSides() bool { return s.Format.Stage().PairedByResults }

func (s SystemSettings) between(sides ...string) SystemSettings {
	s.Sides = sides
	return s
}

// useSides takes a preset's sides, or gives up those of the last one. Sides that staff named themselves stay.
func (s *Settings) useSides(preset SystemSettings) {
	if last, _ := s.System.Settings(); last.Sides != nil && slices.Equal(last.Sides, s.Sides) {
		s.Sides, s.AcrossSides = nil, nil
	}
	if preset.Sides != nil {
		if s.AcrossSides = new(s.CanPairAcrossSides()); len(s.Sides) == 0 {
			s.Sides = preset.Sides
		}
	}
}

// fillSides gives a file its system's sides, and pairs across them unless the file says not to.
func (f *File) fillSides(preset SystemSettings) {
	if f.Sides == nil {
		f.Sides = preset.Sides
	}
	if f.AcrossSides == nil && preset.Sides != nil {
		f.AcrossSides = new(f.rules().CanPairAcrossSides())
	}
}

func (f *File) usesSides() bool {
	seated := func(g Game) bool { return slices.ContainsFunc(g.Seats, func(s Seat) bool { return s.Side != nil }) }
	return f.AcrossSides != nil || f.Sides != nil || slices.ContainsFunc(f.Players, func(p Player) bool { return p.Side != "" }) ||
		slices.ContainsFunc(f.Games, seated)
}
