package scoring

import (
	"cmp"
	"fmt"
	"maps"
	"slices"
)

// Line is one player's part of a result, as it was written down.
type Line struct {
	// Name is what a fault calls the player.
	Name    string
	Outcome Outcome
	Score   int
	Values  Values
}

// Leeway is how far a stated outcome may differ from the one that the figures give.
type Leeway int

// The kinds of leeway.
const (
	// Strict allows none.
	Strict Leeway = iota
	// BreakTie lets one of the players who are level at the top be the winner, as a bracket needs.
	BreakTie
	// Awarded lets any outcome stand, as after a forfeit.
	Awarded
)

// Judge checks a game's figures, and fills in each line's score and outcome where they give them.
// A figure that one seat has and another lacks is 0 there. A result with none of the
// figures that decide stands as it is stated. The lines' maps are never changed.
func (s System) Judge(lines []Line, leeway Leeway) *FieldError {
	if fault := firstFault("seats", lines, func(_ int, line Line) *FieldError { return s.checkValues(line) }); fault != nil {
		return fault
	}
	totalled := false
	for _, figure := range s.Figures {
		if recorded(lines, figure.Key) {
			if fault := figure.spread(lines); fault != nil {
				return fault
			}
			totalled = totalled || figure.adds()
		}
	}
	if totalled {
		if fault := s.addUp(lines); fault != nil {
			return fault
		}
	}
	if s.Outcome == ByTotal && totalled || s.Outcome == ByPlace && recorded(lines, PlaceKey) {
		return s.decide(lines, leeway)
	}
	return nil
}

func recorded(lines []Line, key string) bool {
	return slices.ContainsFunc(lines, func(line Line) bool { _, has := line.Values[key]; return has })
}

func (s System) checkValues(line Line) *FieldError {
	known := 0
	for _, figure := range s.Figures {
		value, has := line.Values[figure.Key]
		switch {
		case !has:
			continue
		case figure.Retired && value >= 0 && value <= MaxFigure:
		case figure.Tick && value != 0 && value != figure.Max:
			return faultAt("values."+figure.Key, "%s for %s is 0 or %d, and not %d.", figure.Label, line.Name, figure.Max, value)
		case value < figure.Min || value > figure.Max:
			return faultAt("values."+figure.Key, "%s for %s runs from %d to %d, and cannot be %d.", figure.Label, line.Name, figure.Min, figure.Max, value)
		}
		known++
	}
	if known == len(line.Values) {
		return nil
	}
	keys := []string{}
	for _, figure := range s.Figures {
		keys = append(keys, figure.Key)
	}
	stray := slices.Min(slices.DeleteFunc(slices.Collect(maps.Keys(line.Values)), func(key string) bool { return slices.Contains(keys, key) }))
	if len(keys) == 0 {
		return faultAt("values", "This league's results have no figures, so there is no %.50q. Give the league a system.", stray)
	}
	return faultAt("values", "This league's results have no figure %.50q. Theirs are %v.", stray, keys)
}

// spread gives a figure that some seat has to every seat.
func (f Figure) spread(lines []Line) *FieldError {
	first := slices.IndexFunc(lines, func(line Line) bool { _, has := line.Values[f.Key]; return has })
	usual := 0
	if f.Shared {
		usual = lines[first].Values[f.Key]
	}
	return firstFault("seats", lines, func(i int, line Line) *FieldError {
		switch value, has := line.Values[f.Key]; {
		case has && f.Shared && value != usual:
			return faultAt("values."+f.Key, "%s is the same for everyone, but %s has %d and %s has %d.", f.Label, lines[first].Name, usual, line.Name, value)
		case has:
		case !f.Shared && !f.Retired && (f.Min > 0 || f.adds() && line.Values == nil && line.Outcome == ""):
			return faultAt("values."+f.Key, "%s for %s is missing.", f.Label, line.Name)
		default:
			lines[i].Values = Values{f.Key: usual}
			maps.Copy(lines[i].Values, line.Values)
		}
		return nil
	})
}

func (s System) addUp(lines []Line) *FieldError {
	return firstFault("seats", lines, func(i int, line Line) *FieldError {
		total := 0
		for _, figure := range s.Figures {
			if figure.adds() {
				total += line.Values[figure.Key]
			}
		}
		if lines[i].Score = total; line.Score != 0 && line.Score != total {
			return faultAt("score", "The figures for %s add up to %d, and not to %d.", line.Name, total, line.Score)
		}
		return nil
	})
}

// merit is what decides a game. The higher is the better.
func (s System) merit(score int, values Values) int {
	if s.Outcome == ByPlace {
		return -values[PlaceKey]
	}
	return score
}

func (s System) decide(lines []Line, leeway Leeway) *FieldError {
	merits := make([]int, len(lines))
	for i, line := range lines {
		merits[i] = s.merit(line.Score, line.Values)
	}
	if fault := firstFault("seats", lines, func(i int, _ Line) *FieldError { return s.checkMerit(lines, merits, i) }); fault != nil {
		return fault
	}
	outcomes := s.outcomes(merits)
	// Within a margin that is drawn, the higher total may still be called the winner.
	if winner := slices.IndexFunc(lines, func(line Line) bool { return line.Outcome == Win }); winner >= 0 && merits[winner] == slices.Max(merits) {
		if level := slices.Contains(slices.Delete(slices.Clone(merits), winner, winner+1), merits[winner]); !level || leeway == BreakTie {
			outcomes = slices.Repeat([]Outcome{Loss}, len(lines))
			outcomes[winner] = Win
		}
	}
	return firstFault("seats", lines, func(i int, line Line) *FieldError {
		if lines[i].Outcome = cmp.Or(line.Outcome, outcomes[i]); lines[i].Outcome != outcomes[i] && leeway != Awarded {
			return faultAt("outcome", "%s give %s a %s, and not a %.20s.", s.evidence(lines), line.Name, outcomes[i], line.Outcome)
		}
		return nil
	})
}

func (s System) checkMerit(lines []Line, merits []int, i int) *FieldError {
	level := slices.Index(merits[:i], merits[i])
	barred := level >= 0 && s.Ties == TiesBarred
	const path = "values." + PlaceKey
	switch {
	case s.Outcome == ByTotal && barred:
		return faultAt("values", "%s and %s both have a total of %d, and this league bars ties.", lines[level].Name, lines[i].Name, merits[i])
	case s.Outcome == ByTotal:
	case barred:
		return faultAt(path, "%s and %s are both in place %d, and this league bars ties.", lines[level].Name, lines[i].Name, -merits[i])
	case -merits[i] > len(lines):
		return faultAt(path, "%s cannot have place %d in a game for %d.", lines[i].Name, -merits[i], len(lines))
	case merits[i] == slices.Max(merits) && merits[i] != -1:
		return faultAt(path, "Nobody has place 1. The best is %s, in place %d.", lines[i].Name, -merits[i])
	}
	return nil
}

// outcomes gives a win to a sole leader, a draw to those who share the lead, and a loss to the rest.
func (s System) outcomes(merits []int) []Outcome {
	best, leaders := slices.Max(merits), 0
	outcomes := slices.Repeat([]Outcome{Loss}, len(merits))
	for i, merit := range merits {
		if row, tabled := s.margin(best - merit); merit == best || tabled && row.Ahead == row.Behind {
			outcomes[i] = Draw
			leaders++
		}
	}
	if leaders == 1 {
		outcomes[slices.Index(merits, best)] = Win
	}
	return outcomes
}

// evidence names the numbers that decided a game, as in "The totals 80, 48".
func (s System) evidence(lines []Line) string {
	text, joint := "The totals", " "
	if s.Outcome == ByPlace {
		text = "The places"
	}
	for _, line := range lines {
		merit := s.merit(line.Score, line.Values)
		text, joint = fmt.Sprint(text, joint, max(merit, -merit)), ", "
	}
	return text
}

// JudgeNew is [System.Judge] for a result that is being reported. A bare score is
// taken for the total, and so for the figure itself where one figure is the whole of it.
func (s System) JudgeNew(lines []Line, leeway Leeway) *FieldError {
	totalled := slices.ContainsFunc(s.Figures, func(f Figure) bool { return f.adds() && recorded(lines, f.Key) })
	if totalled || !s.Totals() || !slices.ContainsFunc(lines, func(line Line) bool { return line.Score != 0 }) {
		return s.Judge(lines, leeway)
	}
	most := 0
	for _, figure := range s.Figures {
		if figure.adds() {
			most += figure.Max
		}
	}
	sole, isSole := s.soleTotal()
	fault := firstFault("seats", lines, func(i int, line Line) *FieldError {
		if line.Score < 0 || line.Score > most {
			return faultAt("score", "%s for %s runs from 0 to %d, and cannot be %d.", s.TotalLabel(), line.Name, most, line.Score)
		}
		if isSole {
			lines[i].Values = Values{sole.Key: line.Score}
			maps.Copy(lines[i].Values, line.Values)
		}
		return nil
	})
	if fault == nil {
		fault = s.Judge(lines, leeway)
	}
	if fault == nil && s.Outcome == ByTotal {
		fault = s.decide(lines, leeway)
	}
	return fault
}

// Rejudge is [System.Judge] for a result that was taken under an earlier system. What that
// system worked out from the figures is worked out again, and what the players stated must still hold.
func (s System) Rejudge(earlier System, lines []Line, leeway Leeway) *FieldError {
	bare := func(system System) []Line {
		blank := make([]Line, len(lines))
		for i, line := range lines {
			blank[i] = Line{Values: line.Values}
		}
		if system.Judge(blank, Strict) != nil {
			return make([]Line, len(lines))
		}
		return blank
	}
	was, is := bare(earlier), bare(s)
	// Figures that come out of retirement gave the result under a system before that one.
	revived := slices.ContainsFunc(earlier.Figures, func(f Figure) bool {
		now, _ := s.Figure(f.Key)
		return f.Retired && !now.Retired && recorded(lines, f.Key)
	})
	redecided := leeway == Strict && (revived || was[0].Outcome != "") && is[0].Outcome != "" &&
		!slices.EqualFunc(was, is, func(a, b Line) bool { return a.Outcome == b.Outcome })
	retotalled := slices.ContainsFunc(s.Figures, func(f Figure) bool { return f.adds() && recorded(lines, f.Key) })
	for i := range lines {
		if redecided {
			lines[i].Outcome = ""
		}
		if retotalled && (revived || lines[i].Score == was[i].Score) {
			lines[i].Score = 0
		}
	}
	return s.Judge(lines, leeway)
}
