package league

import (
	"cmp"

	"github.com/muster/muster/scoring"
)

// Preset names a ready-made league.
type Preset string

// The presets.
const (
	DustTournament Preset = "dust_tournament"
	StoreLeague    Preset = "store_league"
	Escalation     Preset = "escalation"
)

const (
	presetRuleset             = "dust-warfare"
	tournamentRounds          = 3
	smallestArmy, largestArmy = 100, 300
	minutesPerHundredPoints   = 30
)

// Presets lists every preset.
func Presets() []Preset { return []Preset{StoreLeague, Escalation, DustTournament} }

// Settings gives the preset's settings, without a name or a start, for that many
// rounds or for its usual number if that is 0. An unknown preset gives false.
func (p Preset) Settings(rounds int) (Settings, bool) {
	s := DefaultSettings()
	s.Ruleset = presetRuleset
	if p == DustTournament {
		s.Rounds = tournamentRounds
	}
	s.Rounds = min(cmp.Or(max(rounds, 0), s.Rounds), MaxRounds)
	switch p {
	case StoreLeague:
	case DustTournament:
		s.OneDay = true
		s.Weeks, s.RoundLength = growing(s.Rounds, largestArmy, largestArmy), TournamentRound(largestArmy)
	case Escalation:
		s.Format, s.Weeks = Open, growing(s.Rounds, smallestArmy, largestArmy)
		s.Points.Draw, s.Points.Loss = 2*scoring.Point, scoring.Point
		s.Extras.Painted = scoring.Point
	default:
		return Settings{}, false
	}
	return s, true
}

// TournamentRound is the time for a game of Dust: 30 minutes for each 100 army points, rounded up.
func TournamentRound(armyPoints int) RoundLength {
	return RoundLength{count: max((armyPoints*minutesPerHundredPoints+99)/100, 1), unit: 'm'}
}

// growing spreads army sizes evenly over the rounds, in steps of ten points.
func growing(rounds, first, last int) []Week {
	weeks := make([]Week, rounds)
	for i := range weeks {
		weeks[i] = Week{Round: i + 1, ArmyPoints: (first + (last-first)*i/max(rounds-1, 1)) / 10 * 10}
	}
	return weeks
}
