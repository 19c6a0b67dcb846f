package cardfile

import (
	"bytes"
	"cmp"
	"encoding/json"
	"errors"
	"fmt"
	"reflect"
	"slices"
	"strings"
	"unicode"

	"github.com/muster/muster/internal/fault/jsonerr"
	"github.com/muster/muster/internal/files/jsonsize"
	"github.com/muster/muster/rules"
	"github.com/muster/muster/rules/battle"
	"github.com/muster/muster/rules/card"
)

// PackVersion is the newest version of a pack that can be read. Packs outlive servers, so a key keeps
// its meaning and a new key is optional. A change that an older Muster would misread needs the next version.
const PackVersion = 1

// Pack is a library of cards as a file.
type Pack struct {
	Version int `json:"pack" doc:"The version of the format. A newer one is refused."`
	Library
}

// Library is cards with the explanations of their skills, as a pack or a league's export holds them.
type Library struct {
	Cards        []PackCard        `json:"cards,omitempty"`
	Explanations []PackExplanation `json:"explanations,omitempty"`
}

// PackCard is one card of a [Library].
type PackCard struct {
	// ID is set only in a league's export, whose lists refer to it.
	ID      string    `json:"id,omitempty" doc:"Only in a league's export."`
	Ruleset string    `json:"ruleset"`
	Faction string    `json:"faction,omitempty"`
	Unit    card.Unit `json:"unit"`
	// Waiting marks a card that staff have yet to approve. It may lack the values that its questions ask for.
	Waiting   bool       `json:"waiting,omitempty" doc:"Staff have yet to approve it."`
	Questions []Question `json:"questions,omitempty"`
	Source    string     `json:"source,omitempty" doc:"Lets an import of the file that it first came from skip it."`
}

// PackExplanation is what a skill or trait does in one ruleset.
type PackExplanation struct {
	Ruleset string `json:"ruleset"`
	card.Ability
}

// ErrPackTooLarge is the error of a library that [Read] would not take back as one file.
var ErrPackTooLarge = errors.New("the library is too large for one pack")

// Encode writes the library as a pack, with a line for each card, so that two packs can be compared.
func (l Library) Encode() ([]byte, error) {
	cards, err := jsonLines(l.Cards)
	if err != nil {
		return nil, err
	}
	explanations, err := jsonLines(l.Explanations)
	if err != nil {
		return nil, err
	}
	content := fmt.Appendf(nil, "{\n\"pack\": %d,\n\"cards\": [%s\n],\n\"explanations\": [%s\n]\n}\n", PackVersion, cards, explanations)
	if len(content) > MaxBytes || jsonsize.Items(content) > maxJSONItems || l.overfull() {
		return nil, ErrPackTooLarge
	}
	return content, nil
}

func jsonLines[T any](values []T) ([]byte, error) {
	lines := make([][]byte, len(values))
	for i, value := range values {
		line, err := json.Marshal(value)
		if err != nil {
			return nil, err
		}
		lines[i] = append([]byte("\n"), line...)
	}
	return bytes.Join(lines, []byte(",")), nil
}

func (l Library) overfull() bool {
	questions := 0
	for i := range l.Cards {
		questions += len(l.Cards[i].Questions)
	}
	return len(l.Cards) > maxUnits || questions > maxQuestions
}

// Check finds the library's first fault, and fills in what a person who writes one may leave out.
func (l *Library) Check() *battle.InputError {
	if l.overfull() {
		return &battle.InputError{Path: "cards", Message: fmt.Sprintf("there are more than %d cards, or more than %d questions", maxUnits, maxQuestions)}
	}
	for i := range l.Cards {
		if bad := l.Cards[i].check(); bad != nil {
			return &battle.InputError{Path: fmt.Sprintf("cards[%d].%s", i, bad.Path), Message: bad.Message}
		}
	}
	seen := map[[2]string]bool{}
	for i := range l.Explanations {
		e := &l.Explanations[i]
		bad, key := e.check(), [2]string{e.Ruleset, card.AbilityName(e.Name)}
		if bad == nil && seen[key] {
			bad = &battle.InputError{Path: "name", Message: fmt.Sprintf("%.40q is explained twice", e.Name)}
		}
		if seen[key] = true; bad != nil {
			return &battle.InputError{Path: fmt.Sprintf("explanations[%d].%s", i, bad.Path), Message: bad.Message}
		}
	}
	return nil
}

func (c *PackCard) check() *battle.InputError {
	if bad := rulesetFault(c.Ruleset); bad != nil {
		return bad
	}
	if strings.TrimSpace(c.Unit.Label()) == "" {
		return &battle.InputError{Path: "unit.name", Message: "the card has no name"}
	}
	c.Faction, c.Source, c.Waiting = storable(c.Faction), storable(c.Source), c.Waiting || len(c.Questions) > 0
	// Whom a hero joins and who is in reserve belong to one game, not to a card.
	c.Unit.Joined, c.Unit.OnTable = "", nil
	c.Unit = WithIDs(c.Unit)
	return Fault(c.withStandIns())
}

// storable leaves alone any line that could have been typed, so that a pack changes none.
func storable(line string) string {
	if len(line) > 2*maxName || strings.ContainsFunc(line, unicode.IsControl) {
		return cleanName(line)
	}
	return line
}

// withStandIns returns the unit with a placeholder for each value that is in question and that a battle log needs.
func (c *PackCard) withStandIns() card.Unit {
	unit := c.Unit
	unit.Weapons = slices.Clone(unit.Weapons)
	for _, q := range c.Questions {
		if standIn := map[Field]string{Class: "I1", Range: "U"}[q.Field]; standIn != "" && q.Lacking(&unit) {
			_ = q.Answer(&unit, standIn) // Both placeholders are valid answers.
		}
	}
	return unit
}

func (e *PackExplanation) check() *battle.InputError {
	if bad := rulesetFault(e.Ruleset); bad != nil {
		return bad
	}
	if e.Name = card.AbilityName(e.Name); e.Name == "" || len(e.Name) > maxID {
		return &battle.InputError{Path: "name", Message: fmt.Sprintf("give the skill's name in 1 to %d letters", maxID)}
	}
	bad, _ := errors.AsType[*battle.InputError](rules.CheckAbility(e.Ruleset, e.Ability))
	return bad
}

func rulesetFault(id string) *battle.InputError {
	if rules.RulesetOf(id).ID != "" {
		return nil
	}
	var known []string
	for _, ruleset := range rules.Rulesets() {
		known = append(known, ruleset.ID)
	}
	return &battle.InputError{Path: "ruleset", Message: fmt.Sprintf("%.40q is not one of %s", id, strings.Join(known, ", "))}
}

// readPack also gives the pack's cards as the file's units, for those who only want to look at them.
func (b *builder) readPack(text []byte, version float64) error {
	if version < 1 || version > PackVersion {
		return fmt.Errorf("the pack is version %g, and this release of Muster reads up to version %d", version, PackVersion)
	}
	var pack Pack
	text = jsonerr.Whole(text)
	if err := json.Unmarshal(text, &pack); err != nil {
		bad := jsonerr.Find(reflect.TypeFor[Pack](), text, err)
		return fmt.Errorf("%s: %s", bad.Place(), strings.TrimSuffix(bad.Advice(), "."))
	}
	if bad := pack.Check(); bad != nil {
		return fmt.Errorf("%s: %s", bad.Path, strings.TrimSuffix(bad.Message, "."))
	}
	b.Pack, b.Factions = &pack.Library, map[string]string{}
	for i := range pack.Cards {
		c := &pack.Cards[i]
		unit := c.withStandIns()
		unit.ID = b.ids.mint(unit.ID, "unit")
		b.Units, b.Factions[unit.ID] = append(b.Units, unit), c.Faction
		for _, q := range c.Questions {
			q.Unit, q.Message = unit.ID, cmp.Or(q.Message, unit.Label()+": "+q.Brief)
			b.Questions = append(b.Questions, q)
		}
	}
	return nil
}
