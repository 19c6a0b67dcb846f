package scoring

import (
	"cmp"
	"fmt"
	"regexp"
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"
)

// The limits of a system. The largest total is far below the highest score.
const (
	MaxFigures = 40
	MaxFigure  = 1_000_000
	// MaxRows is the most margins, places or bonuses.
	MaxRows  = 40
	MaxLabel = 60
)

// FieldError says which part of a system or of a result is wrong, and why.
type FieldError struct {
	// Path is such as "figures[1].max" or "seats[0].values.primary".
	Path string
	// Cause is a sentence that makes sense without the path.
	Cause string
}

func (f *FieldError) Error() string { return f.Path + ": " + f.Cause }

func faultAt(path, format string, args ...any) *FieldError {
	return &FieldError{Path: path, Cause: fmt.Sprintf(format, args...)}
}

// Check gives the system's first fault, or nil.
func (s System) Check() *FieldError {
	_, isFraction := s.Floor.floor()
	switch {
	case len(s.Figures) > MaxFigures:
		return faultAt("figures", "A result has at most %d figures.", MaxFigures)
	case max(len(s.Margins), len(s.Places), len(s.Bonuses)) > MaxRows:
		return faultAt("bonuses", "A system has at most %d each of margins, places and bonuses.", MaxRows)
	case !isFraction:
		return faultAt("floor", "The floor is from 0 to 1, such as 0.33 or 1/3, and not %.20q.", s.Floor)
	case s.Ties != "" && s.Ties != TiesAllowed && s.Ties != TiesBarred:
		return faultAt("ties", "Ties are allowed or barred, and not %.20q.", s.Ties)
	}
	return cmp.Or(
		checkLabel("name", s.Name), checkLabel("total", s.Total), firstFault("figures", s.Figures, s.checkFigure), s.checkDecider(),
		firstFault("margins", s.Margins, s.checkMargin), firstFault("bonuses", s.Bonuses, s.checkBonus),
		firstFault("places", s.Places, func(_ int, p Points) *FieldError { return checkPoints("", p) }),
	)
}

func firstFault[T any](list string, elements []T, check func(int, T) *FieldError) *FieldError {
	for i, element := range elements {
		if fault := check(i, element); fault != nil {
			fault.Path = strings.TrimSuffix(fmt.Sprintf("%s[%d].%s", list, i, fault.Path), ".")
			return fault
		}
	}
	return nil
}

func checkLabel(path, label string) *FieldError {
	if utf8.RuneCountInString(label) > MaxLabel || strings.ContainsFunc(label, unicode.IsControl) {
		return faultAt(path, "A name is one line of at most %d characters.", MaxLabel)
	}
	return nil
}

func checkPoints(path string, p Points) *FieldError {
	if p.Validate() != nil {
		return faultAt(path, "Points run from %s to %s, and cannot be %s.", -MaxPoints, MaxPoints, p)
	}
	return nil
}

var figureKey = regexp.MustCompile(`^[a-z][a-z0-9_]{0,39}$`)

func (s System) checkFigure(i int, f Figure) *FieldError {
	earlier := s.Figures[:i]
	switch {
	case strings.TrimSpace(f.Label) == "":
		return faultAt("label", "A figure needs a label.")
	case !figureKey.MatchString(f.Key):
		return faultAt("key", "A figure's key is up to 40 small letters, digits and underscores, such as games_won, and not %.50q.", f.Key)
	case Tiebreak(f.Key).Valid():
		return faultAt("key", "%s is a tiebreak already. Give the figure another key.", f.Key)
	case slices.ContainsFunc(earlier, func(e Figure) bool { return e.Key == f.Key }):
		return faultAt("key", "Two figures have the key %s.", f.Key)
	case !f.Retired && slices.ContainsFunc(earlier, func(e Figure) bool { return !e.Retired && strings.EqualFold(e.Label, f.Label) }):
		return faultAt("label", "Two figures are called %s.", f.Label)
	case f.Max < 1 || f.Max > MaxFigure:
		return faultAt("max", "The most for %s is from 1 to %d, and not %d.", f.Label, MaxFigure, f.Max)
	case f.Min < 0 || f.Min > f.Max || f.Tick && f.Min != 0:
		return faultAt("min", "The least for %s is from 0 to its most, or 0 for a tick, and not %d.", f.Label, f.Min)
	case f.Bye < 0 || f.Bye > f.Max:
		return faultAt("bye", "A bye counts as 0 to %d of %s, and not %d.", f.Max, f.Label, f.Bye)
	}
	return checkLabel("label", f.Label)
}

func (s System) checkDecider() *FieldError {
	place, placed := s.Figure(PlaceKey)
	switch {
	case s.Outcome != "" && s.Outcome != AsReported && !s.Decides():
		return faultAt("outcome", "The outcome is reported, total or place, and not %.20q.", s.Outcome)
	case s.Outcome == ByTotal && !s.Totals():
		return faultAt("outcome", "The highest total cannot win while no figure is in the total.")
	case s.Outcome == ByPlace && (!placed || place.Retired || place.Min != 1 || place.Shared || place.InTotal):
		return faultAt("outcome", "First place can win only if each player has a figure with the key place, from 1 and not in the total.")
	case len(s.Margins) > 0 && s.Outcome != ByTotal:
		return faultAt("margins", "A margin table needs the outcome to go by the total.")
	case len(s.Places) > 0 && !s.Decides():
		return faultAt("places", "Points by place need the outcome to go by place or by the total.")
	case len(s.Places) > 0 && len(s.Margins) > 0:
		return faultAt("places", "Points go by place or by the margin, and not by both.")
	case s.Ties == TiesBarred && !s.Decides():
		return faultAt("ties", "Ties can be barred only where the outcome goes by place or by the total.")
	}
	return nil
}

func (s System) checkMargin(i int, m Margin) *FieldError {
	switch {
	case i == 0 && (m.From != 0 || m.Ahead != m.Behind):
		return faultAt("from", "A margin table begins at a margin of 0, which gives both players the same.")
	case i > 0 && m.From <= s.Margins[i-1].From:
		return faultAt("from", "The margins must rise, and %d comes after %d.", m.From, s.Margins[i-1].From)
	case m.Ahead < m.Behind:
		return faultAt("ahead", "At a margin of %d, the player ahead gets less than the player behind.", m.From)
	}
	return cmp.Or(checkPoints("ahead", m.Ahead), checkPoints("behind", m.Behind))
}

func (s System) checkBonus(_ int, b Bonus) *FieldError {
	switch figure, known := s.Figure(b.Figure); {
	case !known:
		return faultAt("figure", "A bonus is for one of the result's figures, and %.50q is none.", b.Figure)
	case !slices.Contains(Thresholds(), b.When):
		return faultAt("when", "A bonus is for one of %v, and not %.20q.", Thresholds(), b.When)
	case b.Value < 0 || b.Value > figure.Max:
		return faultAt("value", "%s runs to %d, so a bonus cannot be for %d.", figure.Label, figure.Max, b.Value)
	case b.Value == 0 && (b.When == Each || b.When == AtLeast):
		return faultAt("value", "This bonus for %s needs a number from 1.", figure.Label)
	case b.When == Each && b.Points.Validate() == nil:
		return checkPoints("points", b.Points*Points(figure.Max/b.Value))
	}
	return checkPoints("points", b.Points)
}
