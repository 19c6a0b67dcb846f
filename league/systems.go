package league

import (
	"slices"

	"github.com/muster/muster/scoring"
)

// System names a game whose scoring comes ready-made. Events vary, so it only fills in settings.
type System string

// The systems of games that have no ruleset. A Dust game's has the id of its ruleset.
const (
	Magic        System = "magic"
	Commander    System = "commander"
	Warhammer40k System = "warhammer_40k"
	WTC          System = "wtc"
	BloodBowl    System = "blood_bowl"
	BoltAction   System = "bolt_action"
)

// SystemSettings are the settings that a [System] fills in.
type SystemSettings struct {
	System    System
	Ruleset   string
	Scoring   scoring.System
	Points    scoring.Scheme
	Tiebreaks []scoring.Tiebreak
	// TableSize is how many players share a game, or 0 for two.
	TableSize int
	// Sides are those that the game pairs across, where the format can.
	Sides []string
}

// Systems lists every system.
func Systems() []System {
	var names []System
	for _, preset := range systems() {
		names = append(names, preset.System)
	}
	return names
}

// Settings gives what the system fills in, or false if there is no such system.
func (s System) Settings() (SystemSettings, bool) {
	all := systems()
	at := slices.IndexFunc(all, func(preset SystemSettings) bool { return preset.System == s })
	if at < 0 {
		return SystemSettings{}, false
	}
	all[at].Scoring = all[at].Scoring.Over(scoring.System{})
	return all[at], true
}

// Use gives the league the scoring of a system, in place of what it had.
func (s *Settings) Use(preset SystemSettings) {
	s.useSides(preset)
	s.useTableSize(preset)
	s.System, s.Scoring, s.Points, s.Tiebreaks = preset.System, preset.Scoring, preset.Points, preset.Tiebreaks
}

// systems makes the presets anew each time, so that no caller can change them for another.
func systems() []SystemSettings {
	const point = scoring.Point
	usual := scoring.DefaultScheme()
	dust := func(ruleset string) SystemSettings {
		return SystemSettings{System: System(ruleset), Ruleset: ruleset, Points: usual, Tiebreaks: scoring.DefaultTiebreaks()}
	}
	other := func(name System, points scoring.Scheme, result scoring.System, tiebreaks ...scoring.Tiebreak) SystemSettings {
		return SystemSettings{System: name, Ruleset: NoRuleset, Scoring: result, Points: points, Tiebreaks: tiebreaks}
	}
	return []SystemSettings{
		dust("dust-warfare"), dust("dust-tactics"), dust("dust-tactics-unleashed"), dust("dust-1947"),
		other(Magic, usual, scoring.System{
			Name: "Magic: The Gathering", Outcome: scoring.ByTotal, Total: "Games won", Floor: "1/3",
			Figures: []scoring.Figure{
				{Key: "games_won", Label: "Games won", Max: 5, InTotal: true, Bye: 2},
				{Key: scoring.DrawnKey, Label: "Games drawn", Max: 5, Shared: true},
			},
		}, scoring.OMW, scoring.GW, scoring.OGW),
		other(Commander, scoring.Scheme{Win: 5 * point, Draw: point, Bye: 5 * point}, scoring.System{
			Name: "Commander", Outcome: scoring.ByPlace,
			Figures: []scoring.Figure{{Key: scoring.PlaceKey, Label: "Place", Min: 1, Max: MaxSeats, Lowest: true, Bye: 1}},
		}, scoring.OMW).atTablesOf(4),
		other(Warhammer40k, usual, victoryPoints("Warhammer 40,000", nil), scoring.OMW, scoring.Score),
		other(WTC, scoring.Scheme{Win: 20 * point, Draw: 10 * point, Bye: 20 * point},
			victoryPoints("Warhammer 40,000 (WTC 20-0)", twentyToNil()), scoring.Score),
		other(BloodBowl, usual, scoring.System{
			Name: "Blood Bowl", Outcome: scoring.ByTotal, Total: "Touchdowns",
			Figures: []scoring.Figure{
				{Key: "touchdowns", Label: "Touchdowns", Max: 20, InTotal: true},
				{Key: "casualties", Label: "Casualties", Max: 30},
			},
			Bonuses: []scoring.Bonus{
				{Figure: "touchdowns", When: scoring.AtLeast, Value: 3, Points: point},
				{Figure: "touchdowns", When: scoring.AgainstAtMost, Points: point},
				{Figure: "casualties", When: scoring.AtLeast, Value: 3, Points: point},
			},
		}, "touchdowns", "casualties"),
		other(BoltAction, usual, scoring.System{
			Name: "Bolt Action", Total: "Points destroyed",
			Figures: []scoring.Figure{{Key: "destroyed", Label: "Points destroyed", Max: MaxArmyPoints, InTotal: true}},
		}, "destroyed").between("Axis", "Allies"),
	}
}

func victoryPoints(name string, margins []scoring.Margin) scoring.System {
	return scoring.System{
		Name: name, Outcome: scoring.ByTotal, Total: "Victory points", Margins: margins,
		Figures: []scoring.Figure{
			{Key: "primary", Label: "Primary", Max: 50, InTotal: true},
			{Key: "secondary", Label: "Secondary", Max: 40, InTotal: true},
			{Key: scoring.PaintedKey, Label: "Painted", Max: 10, Tick: true, InTotal: true},
		},
	}
}

// twentyToNil gives 10 points each up to a margin of 5, and moves one point across for each 5 more.
func twentyToNil() []scoring.Margin {
	const even, step = 10, 5
	table := make([]scoring.Margin, even+1)
	for i := range table {
		table[i] = scoring.Margin{From: step*i + min(i, 1), Ahead: scoring.Points(even+i) * scoring.Point, Behind: scoring.Points(even-i) * scoring.Point}
	}
	return table
}

// MarksPainting reports whether players mark a painted army beside the result. They need not where it is one of its figures.
func (s Settings) MarksPainting() bool {
	figure, asked := s.Scoring.Figure(scoring.PaintedKey)
	return s.Extras.Painted != 0 && (!asked || figure.Retired)
}

// HasArmyPoints reports whether the league's armies are measured in points: those of a ruleset, or of sizes that it was given.
func (s Settings) HasArmyPoints() bool {
	return s.HasRuleset() || slices.ContainsFunc(s.Weeks, func(w Week) bool { return w.ArmyPoints > 0 })
}
