package packs

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"github.com/muster/muster/internal/database"
	"github.com/muster/muster/internal/database/ids"
	"github.com/muster/muster/internal/fault"
	"github.com/muster/muster/internal/files/cardfile"
	"github.com/muster/muster/internal/service/internal/explained"
	"github.com/muster/muster/internal/service/internal/model"
	"github.com/muster/muster/rules/card"
)

// Namesake is the question on a card that waits beside a different one of its name.
const Namesake = "The library has another card of this name, which approving this one does not replace."

// Plan is what importing a file's library would change. Nothing of the store's is overwritten unless that was asked for.
type Plan struct {
	owner   Owner
	replace bool

	// IDs has, for each card of the file, the card of the library that stands for it.
	IDs []string
	// Added are the new cards, and Changed those that are replaced or approved.
	Added, Changed []model.Card
	Explained      []model.Explanation
	// DifferingCards and DifferingSkills name what the store has otherwise than the file.
	DifferingCards, DifferingSkills []string
	// superseded are the waiting copies, from an earlier import, of cards that now replace the store's.
	superseded []string
	// unexplained are the skills that a player's file explains and the store does not.
	unexplained []string
}

// Make plans the import of a library that has passed its Check. With replace, which is for
// staff, the file's cards and explanations take the place of different ones of their names.
func Make(tx *database.Tx, owner Owner, file cardfile.Library, replace bool) (_ *Plan, err error) {
	defer fault.Step(&err, "compare the file's cards with the library")
	p := &Plan{owner: owner, replace: replace, IDs: make([]string, len(file.Cards))}
	if len(file.Cards) > 0 {
		var held []model.Card
		if err := owner.Cards(tx).Order("approved DESC, seq").Find(&held).Error; err != nil {
			return nil, err
		}
		p.planCards(file.Cards, shelve(held))
	}
	return p, p.planExplanations(tx, file.Explanations)
}

// shelf finds a library's cards. Each stands for one card of the file at most, so a file's duplicates all arrive.
type shelf struct {
	byID             map[string]*model.Card
	byDigest, byName map[string][]*model.Card
	taken            map[string]bool
}

func shelve(held []model.Card) shelf {
	s := shelf{map[string]*model.Card{}, map[string][]*model.Card{}, map[string][]*model.Card{}, map[string]bool{}}
	for i := range held {
		c := &held[i]
		s.byID[c.ID] = c
		digest := Digest(c)
		s.byDigest[digest] = append(s.byDigest[digest], c)
		if c.Approved {
			s.byName[nameOf(c)] = append(s.byName[nameOf(c)], c)
		}
	}
	return s
}

func nameOf(c *model.Card) string {
	return strings.ToLower(fmt.Sprint(c.Ruleset, strings.Fields(c.Faction), strings.Fields(c.Unit.Label())))
}

// free returns the first of the cards that stands for none of the file's yet, or nil.
func (s shelf) free(cards ...*model.Card) *model.Card {
	if i := slices.IndexFunc(cards, func(c *model.Card) bool { return c != nil && !s.taken[c.ID] }); i >= 0 {
		return cards[i]
	}
	return nil
}

func (p *Plan) planCards(packed []cardfile.PackCard, s shelf) {
	offered, twins, copies := make([]model.Card, len(packed)), make([]*model.Card, len(packed)), map[string]int{}
	// Twins are paired first, so that no card is taken for the rival of one variant when it is the twin of another.
	for i := range packed {
		c := p.unpack(&packed[i])
		digest := Digest(&c)
		copies[digest]++
		// The id follows from the values, so a repeat finds the card even after it has been edited.
		c.ID = ids.Derive(p.owner.StoreID, fmt.Sprint(p.owner.PersonID, " ", digest, " ", copies[digest]))
		if p.owner.PersonID != "" {
			c.Source = cmp.Or(c.Source, digest)
		}
		if offered[i], twins[i] = c, s.free(s.byDigest[digest]...); twins[i] != nil {
			s.taken[twins[i].ID] = true
		}
	}
	for i := range offered {
		p.IDs[i] = p.place(&offered[i], twins[i], s)
	}
}

func (p *Plan) unpack(c *cardfile.PackCard) model.Card {
	return model.Card{
		StoreID: p.owner.StoreID, Ruleset: c.Ruleset, Faction: c.Faction, Unit: c.Unit, Source: c.Source,
		Approved: !c.Waiting && p.owner.PersonID == "", SubmittedBy: model.Ref(p.owner.PersonID),
		Questions: append([]cardfile.Question{}, c.Questions...),
	}
}

// place decides what becomes of one card of the file, and returns the id of the card that then stands for it.
func (p *Plan) place(c, twin *model.Card, s shelf) string {
	if twin != nil && (twin.Approved || !c.Approved) {
		return twin.ID
	}
	for twin == nil && s.taken[c.ID] {
		// The card that first had this id now stands for another of the file's.
		c.ID = ids.Derive(c.ID, "again")
	}
	earlier, rival := s.byID[c.ID], s.free(s.byName[nameOf(c)]...)
	edited := s.free(earlier)
	if c.Approved && cmp.Or(edited, rival) != nil {
		p.DifferingCards = append(p.DifferingCards, c.Unit.Label())
		if p.replace {
			if twin != nil && twin == earlier {
				p.superseded = append(p.superseded, twin.ID)
			}
			return p.overwrite(cmp.Or(edited, rival), c, s)
		}
	}
	switch {
	case twin != nil && rival == nil:
		return p.overwrite(twin, c, s)
	case twin != nil:
		return twin.ID
	case edited != nil:
		s.taken[edited.ID] = true
		return edited.ID
	case rival != nil && !slices.ContainsFunc(c.Questions, func(q cardfile.Question) bool { return q.Brief == Namesake }):
		c.Approved, c.Questions = false, append(c.Questions, cardfile.Question{Field: cardfile.Card, Brief: Namesake})
	}
	p.Added = append(p.Added, *c)
	return c.ID
}

func (p *Plan) overwrite(held, c *model.Card, s shelf) string {
	s.taken[held.ID] = true
	changed := *c
	changed.ID, changed.Source = held.ID, cmp.Or(c.Source, held.Source)
	p.Changed = append(p.Changed, changed)
	return held.ID
}

func (p *Plan) planExplanations(tx *database.Tx, offered []cardfile.PackExplanation) (err error) {
	byRuleset := map[string]explained.Abilities{}
	for _, e := range offered {
		held, loaded := byRuleset[e.Ruleset]
		if !loaded {
			if held, err = explained.Load(tx, p.owner.StoreID, e.Ruleset); err != nil {
				return err
			}
			byRuleset[e.Ruleset] = held
		}
		if !explained.Needed(e.Ruleset, e.Name) {
			continue
		}
		own, has := held.ByName[e.Name]
		differs := has && !sameAbility(own, e.Ability)
		if differs {
			p.DifferingSkills = append(p.DifferingSkills, e.Name)
		}
		switch {
		case has && (!differs || !p.replace):
		case p.owner.PersonID != "":
			p.unexplained = append(p.unexplained, e.Name)
		default:
			held.ByName[e.Name] = e.Ability
			p.Explained = append(p.Explained, model.Explanation{StoreID: p.owner.StoreID, Ruleset: e.Ruleset, Name: e.Name, Definition: e.Ability})
		}
		if len(held.ByName) > MaxExplanations {
			return ErrTooManyExplanations
		}
	}
	return nil
}

// ErrTooManyExplanations refuses an explanation beyond MaxExplanations.
var ErrTooManyExplanations = fault.Conflict("library_full", "A store explains at most %d names for one ruleset. Remove one that no card uses.", MaxExplanations)

func sameAbility(a, b card.Ability) bool {
	sameSet := func(x, y []string) bool {
		return slices.Equal(slices.Sorted(slices.Values(x)), slices.Sorted(slices.Values(y)))
	}
	return a.Use == b.Use && a.Shared == b.Shared && sameSet(a.Effects, b.Effects) && sameSet(a.When, b.When)
}
