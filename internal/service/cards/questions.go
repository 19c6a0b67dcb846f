package cards

import (
	"cmp"
	"fmt"
	"maps"
	"slices"
	"strings"

	"github.com/muster/muster/internal/fault/validate"
	"github.com/muster/muster/internal/files/cardfile"
	"github.com/muster/muster/internal/service/internal/model"
	"github.com/muster/muster/league/view"
)

func showQuestions(c *model.Card) []view.CardQuestion {
	shown := make([]view.CardQuestion, len(c.Questions))
	for i, q := range c.Questions {
		shown[i] = view.CardQuestion{Field: q.Path(&c.Unit), Message: cmp.Or(q.Brief, q.Message), Options: q.Options, Required: q.Lacking(&c.Unit)}
		if q.Place != "" {
			shown[i].Message += " (See " + q.Place + ".)"
		}
	}
	return shown
}

// caution adds a question about the whole card, so that staff look at it before they approve it.
func caution(c *model.Card, format string, args ...any) {
	c.Questions = append(c.Questions, cardfile.Question{Field: cardfile.Card, Brief: fmt.Sprintf(format, args...)})
}

// applyAnswers sets the answered values on a card, and reports whether the card is then
// complete. Errors go into fields, under names that begin with place.
func applyAnswers(c *model.Card, answers map[string]string, place string, fields *validate.Fields) (complete bool) {
	complete = true
	unasked := maps.Clone(answers)
	for _, q := range c.Questions {
		path := q.Path(&c.Unit)
		delete(unasked, path)
		if text := strings.TrimSpace(answers[path]); text != "" {
			if err := q.Answer(&c.Unit, text); err != nil {
				complete = false
				fields.Fail(place+path, "%.40q will not do: %v.", text, err)
			}
		} else if q.Lacking(&c.Unit) {
			complete = false
			fields.Fail(place+path, "%s cannot be used until this is answered.", c.Unit.Label())
		}
	}
	for _, path := range slices.Sorted(maps.Keys(unasked)) {
		fields.Fail(place+path, "%s has no question about this. Edit the card to change it.", c.Unit.Label())
	}
	return complete
}
