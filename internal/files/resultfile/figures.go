package resultfile

import (
	"slices"

	"github.com/muster/muster/internal/files/sheet"
	"github.com/muster/muster/scoring"
)

// figureRoles gives the roles of a figure's columns, for the first player of a row and for the second.
func figureRoles(figure scoring.Figure) [2]string {
	return [2]string{"value_" + figure.Key, "other_value_" + figure.Key}
}

// rolesWith adds the columns of a league's figures. A heading that already has a meaning keeps it.
func rolesWith(figures []scoring.Figure) sheet.Roles {
	all, taken := slices.Clone(roles), words{}
	take := func(headings []string) []string {
		return slices.DeleteFunc(headings, func(heading string) bool {
			was := taken[sheet.Fold(heading)]
			taken[sheet.Fold(heading)] = true
			return was
		})
	}
	for i := 0; i < len(roles) && len(figures) > 0; i++ {
		take(slices.Clone(roles[i].Headings))
	}
	for _, figure := range figures {
		names, spellings := figureRoles(figure), []string{figure.Label, figure.Key}
		all = append(all,
			sheet.Role{Name: names[0], Label: figure.Label + ", player 1", Headings: take(marked(spellings, firstMarks...))},
			sheet.Role{Name: names[1], Label: figure.Label + ", player 2", Headings: take(marked(spellings, secondMarks...))},
		)
	}
	return all
}

func (s *source) hasFigures() bool {
	return slices.ContainsFunc(s.figures, func(figure scoring.Figure) bool { return s.Has(figureRoles(figure)[0]) })
}

// guessFigures gives the second of two columns with one heading to the second player, and asks if that player has none.
func (s *source) guessFigures() {
	for _, figure := range s.figures {
		names := figureRoles(figure)
		s.Split(names[0], names[1])
		if s.Has(names[0]) && !s.Has(names[1]) && !s.oneSided && !figure.Shared {
			s.Missing(names[1], "The %s has one number for two players.", s.Describe(s.Column(names[0])))
		}
	}
}

// readFigures gives a seat the figures of the row's first or second player, and their total if it has no score.
func (r *reader) readFigures(line row, side int, seat *Seat) {
	total, totalled := 0, false
	for _, figure := range line.figures {
		role := figureRoles(figure)[side]
		if line.text(role) == "" {
			continue
		}
		if seat.Values == nil {
			seat.Values = scoring.Values{}
		}
		seat.Values[figure.Key] = r.figure(line, role, figure)
		if figure.InTotal && !figure.Retired {
			total, totalled = total+seat.Values[figure.Key], true
		}
	}
	if totalled && seat.Score == nil {
		seat.Score = &total
	}
}

var tickWords = []string{"1", "x", "y", "yes", "true"}

func (r *reader) figure(line row, role string, figure scoring.Figure) int {
	switch {
	case figure.Tick && !line.ticked(role):
		return 0
	case figure.Tick && slices.Contains(tickWords, sheet.Fold(line.text(role))):
		return figure.Max
	}
	if n := r.number(line, role); n != nil {
		return *n
	}
	return 0
}

// figured reports whether one of the game's figures is not 0.
func (g *Game) figured() bool {
	for _, seat := range g.Seats {
		for _, value := range seat.Values {
			if value != 0 {
				return true
			}
		}
	}
	return false
}
