package spreadsheets

import (
	"slices"
	"strings"

	"github.com/muster/muster/internal/files/resultfile"
	"github.com/muster/muster/internal/files/sheet"
	"github.com/muster/muster/internal/service/internal/model"
	"github.com/muster/muster/internal/service/internal/regulars"
	"github.com/muster/muster/league/view"
)

const (
	// PeopleChoice is the parameter that says whom names mean.
	PeopleChoice = "people"
	// SomebodyNew is its answer for none of the store's people.
	SomebodyNew = "new"
)

// nameKey spells a name without what separates the parts of a choice.
func nameKey(name string) string {
	return strings.Join(strings.FieldsFunc(sheet.NameKey(name), func(r rune) bool { return strings.ContainsRune(" _,:!=", r) }), "_")
}

// loadRegulars reads the choices of people, and the store's regulars if those or a preview need them.
func (p *plan) loadRegulars() (err error) {
	p.chosen, p.regulars = map[string]string{}, &regulars.Index{}
	if p.offering || len(p.in.People) > 0 {
		if p.regulars, err = regulars.Of(p.Scope); err != nil {
			return err
		}
	}
	p.known = map[string]view.Lookalike{}
	for _, person := range p.regulars.All() {
		p.known[person.ID] = person
	}
	for _, item := range p.in.People {
		at := strings.LastIndex(item, ":")
		person := item[at+1:]
		if _, found := p.known[person]; at < 0 || !found && person != SomebodyNew {
			p.faults.Fail(PeopleChoice, "%.60q is not a name, a colon, and then the id of one of the store's people or %s.", item, SomebodyNew)
			continue
		}
		p.chosen[nameKey(item[:at])] = person
	}
	return nil
}

// stranger returns whom a name means that is not plainly one player's, if that was chosen or can be suggested.
// It notes the people whom the name may mean, and reports false if the caller is to decide.
func (p *plan) stranger(seat resultfile.Seat) (player *model.Player, settled bool) {
	name := view.ImportedName{Name: seat.Name, Key: nameKey(seat.Name), Offers: p.regulars.Like(seat.Name, "")}
	name.Person = p.chosen[name.Key]
	same := slices.DeleteFunc(slices.Clone(name.Offers), func(like view.Lookalike) bool { return !like.SameName })
	entered := slices.IndexFunc(name.Offers, func(like view.Lookalike) bool { return like.Player != "" })
	switch {
	case name.Person != "" || !p.in.Suggest:
	case entered >= 0:
		name.Doubtful = true
		p.doubts = []sheet.Doubt{{Choice: PeopleChoice, Message: "The file has names that are like those of the league's players. Say who each is."}}
	case len(same) == 1 && strings.Contains(seat.Name, " ") && p.byPerson[same[0].ID] == nil:
		name.Person = same[0].ID
	}
	if len(name.Offers) > 0 || name.Person != "" {
		p.names = append(p.names, name)
	}
	switch person := p.known[name.Person]; {
	case name.Person == "":
		return nil, name.Doubtful
	case name.Person == SomebodyNew:
		return p.enter(seat.Name, ""), true
	case p.byPerson[person.ID] == nil:
		return p.enter(person.Name, person.ID), true
	default:
		return p.byPerson[person.ID], true
	}
}
