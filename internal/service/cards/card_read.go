package cards

import (
	"cmp"
	"context"
	"fmt"
	"slices"

	"github.com/muster/muster/internal/auth"
	"github.com/muster/muster/internal/fault"
	"github.com/muster/muster/internal/files/cardfile"
	"github.com/muster/muster/internal/service/internal/explained"
	"github.com/muster/muster/league/view"
	"github.com/muster/muster/rules/card"
)

// MostReadBytes is the largest file that Read takes. It is less than an import's, since anyone may send one.
const MostReadBytes = 2 << 20

// FileCards are the cards of a file that can be played with as they are.
type FileCards struct {
	view.CardLibrary
	Lacking []string `json:"lacking" doc:"The names of the file's other cards, which lack a value. Import the file into a store to complete them."`
}

// Read gives a file's cards for a game outside any league. It stores nothing.
func (s *Service) Read(_ context.Context, _ auth.Actor, in ImportInput) (read FileCards, _ error) {
	if err := checkRuleset(in.Ruleset); err != nil {
		return read, err
	}
	if len(in.File)+len(in.GameSystem) > MostReadBytes {
		return read, fault.Invalid("file", "This file is larger than %d MB. Import it into a store instead.", MostReadBytes>>20)
	}
	file, err := in.read(explained.None(in.Ruleset))
	if err != nil {
		return read, err
	}
	if file.Ruleset != "" && file.Ruleset != in.Ruleset {
		return read, fault.Invalid("file", "These cards are for the ruleset %s, not %s.", file.Ruleset, in.Ruleset)
	}
	library, err := in.libraryOf(file)
	if err != nil {
		return read, err
	}
	read = FileCards{CardLibrary: view.CardLibrary{Name: cmp.Or(file.Name, "Your file"), Abilities: []card.Ability{}}, Lacking: []string{}}
	for i, c := range library.Cards {
		switch {
		case c.Ruleset != in.Ruleset:
		case slices.ContainsFunc(c.Questions, func(q cardfile.Question) bool { return q.Lacking(&c.Unit) }):
			read.Lacking = append(read.Lacking, c.Unit.Label())
		default:
			read.Cards = append(read.Cards, view.Card{
				ID: fmt.Sprint("card-", i+1), Ruleset: c.Ruleset, Faction: c.Faction, Unit: c.Unit,
				Questions: []view.CardQuestion{}, Unchecked: explained.None(in.Ruleset).Unknown(c.Unit),
			})
		}
	}
	for _, e := range library.Explanations {
		if e.Ruleset == in.Ruleset {
			read.Abilities = append(read.Abilities, e.Ability)
		}
	}
	if len(read.Cards) == 0 {
		return read, fault.Invalid("file", "This file has no complete card for the ruleset %s.", in.Ruleset)
	}
	return read, nil
}

// libraryOf gives any file as a pack would.
func (in ImportInput) libraryOf(file *cardfile.File) (library cardfile.Library, _ error) {
	if file.Pack != nil {
		return *file.Pack, nil
	}
	offers, err := in.offers(file)
	for _, c := range cardsOf(offers) {
		library.Cards = append(library.Cards, cardfile.PackCard{Ruleset: c.Ruleset, Faction: c.Faction, Unit: c.Unit, Questions: c.Questions})
	}
	return library, err
}
