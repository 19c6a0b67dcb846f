package cardfile

import (
	"bytes"
	"encoding/json"
	"errors"
	"fmt"
	"reflect"
	"regexp"
	"slices"
	"strconv"

	"github.com/muster/muster/internal/fault/jsonerr"
	"github.com/muster/muster/internal/files/jsonsize"
	"github.com/muster/muster/rules"
	"github.com/muster/muster/rules/battle"
	"github.com/muster/muster/rules/card"
)

// maxJSONItems is room for the most units, with their weapons, skills and questions.
const maxJSONItems = 250_000

// jsonFile is a [File] as JSON has it, or enough of a unit or a battle log to tell it by.
type jsonFile struct {
	File
	Version int             `json:"version"`
	Units   json.RawMessage `json:"units"`
	Sides   json.RawMessage `json:"sides"`
	Class   json.RawMessage `json:"class"`
	// PackVersion is what a pack is known by.
	PackVersion *float64 `json:"pack"`
	// Roster is the top of New Recruit's own JSON.
	Roster json.RawMessage `json:"roster"`
}

func (b *builder) readJSON(text []byte) error {
	if jsonsize.Items(text) > maxJSONItems {
		return fmt.Errorf("the file's lists have more than %d items in all: split it", maxJSONItems)
	}
	var file jsonFile
	var err error
	if bytes.HasPrefix(bytes.TrimSpace(text), []byte("[")) {
		err = json.Unmarshal(text, &file.Units)
	} else {
		err = json.Unmarshal(text, &file)
	}
	switch {
	case err != nil:
		return jsonError(text, err)
	case file.PackVersion != nil:
		return b.readPack(text, *file.PackVersion)
	case file.Version > battle.Version:
		return fmt.Errorf("the file is version %d, and this release of Muster reads up to version %d", file.Version, battle.Version)
	case file.Sides != nil:
		b.Ruleset = file.Ruleset
		return b.addSides(text)
	case file.Class != nil:
		file = jsonFile{Units: slices.Concat([]byte("["), text, []byte("]"))}
	case file.Roster != nil:
		return b.readBattleScribe(text, nil)
	case file.Units == nil:
		return errors.New(`this JSON file has no "units", and is no pack`)
	}
	if file.Points != nil && (*file.Points < 0 || *file.Points > maxAmount) {
		return fmt.Errorf("points: the total is not from 0 to %d", maxAmount)
	}
	for id, faction := range file.Factions {
		file.Factions[id] = storable(faction)
	}
	b.Name, b.Faction, b.Factions = cleanName(file.Name), cleanName(file.Faction), file.Factions
	b.Ruleset, b.OtherGame, b.Points = file.Ruleset, file.OtherGame, file.Points
	// The units are wrapped in a battle log, so that the log's reader validates them and words any error.
	if err := b.addSides(slices.Concat([]byte(`{"sides":[{"id":"a","units":`), file.Units, []byte("}]}"))); err != nil {
		return asUnitError(err, 0)
	}
	b.askAgain(file.Questions)
	return nil
}

// askAgain restores the open questions that a JSON file lists. It skips a question if its unit is
// gone, or if somebody has since replaced the placeholder with a real value.
func (b *builder) askAgain(questions []Question) {
	units := make(map[string]*card.Unit, len(b.Units))
	for i := range b.Units {
		units[b.Units[i].ID] = &b.Units[i]
	}
	for _, q := range questions {
		if unit := units[q.Unit]; unit != nil && (!q.StandIn || q.slot(unit).guessed) {
			b.Questions = append(b.Questions, q)
		}
	}
}

func (b *builder) addSides(text []byte) error {
	log, err := battle.Parse(text)
	if err != nil {
		return err
	}
	for _, side := range log.Sides {
		b.Units = append(b.Units, side.Units...)
	}
	for i, unit := range b.Units {
		if b.ids[unit.ID]++; unit.ID != "" && b.ids[unit.ID] > 1 {
			return fmt.Errorf("units[%d].id: two units have the id %.40q", i, unit.ID)
		}
	}
	return nil
}

// jsonError says where text that failed to decode is wrong.
func jsonError(text []byte, err error) error {
	if at, broken := jsonerr.Syntax(text, err); broken {
		return fmt.Errorf("line %d is not valid JSON: %w", at.Line, err)
	}
	bad := jsonerr.Find(reflect.TypeFor[jsonFile](), text, err)
	if found, mismatch := bad.Found(); mismatch {
		return fmt.Errorf("%q cannot be a JSON %s", bad.Place(), found)
	}
	return fmt.Errorf("%s: %w", bad.Place(), bad.Cause)
}

// unitsPerSide is the most that a log takes.
const unitsPerSide = 500

// validate checks the units by giving them to the rules engine.
func validate(units []card.Unit) error {
	for first := 0; first < len(units); first += unitsPerSide {
		some := units[first:min(first+unitsPerSide, len(units))]
		if _, err := rules.Verify(&battle.Log{Ruleset: SecondEdition, Sides: []battle.Side{{ID: "a", Units: some}, {ID: "b"}}}); err != nil {
			return asUnitError(err, first)
		}
	}
	return nil
}

var unitPath = regexp.MustCompile(`^sides\[0\]\.units(?:\[(\d+)\])?(.*)$`)

// asUnitError rewrites an error about a side of the temporary battle log so that it points at the
// unit in the user's file. first is the index in the file of that side's first unit.
func asUnitError(err error, first int) error {
	input, ok := errors.AsType[*battle.InputError](err)
	if !ok {
		return err
	}
	match := unitPath.FindStringSubmatch(input.Path)
	if match == nil || match[1] == "" {
		return errors.New("units: " + input.Message)
	}
	index, _ := strconv.Atoi(match[1])
	return fmt.Errorf("units[%d]%s: %s", first+index, match[2], input.Message)
}
