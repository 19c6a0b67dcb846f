package cards

import (
	"encoding/json"
	"fmt"
	"slices"
	"strconv"
	"strings"

	"github.com/muster/muster/internal/files/cardfile"
	"github.com/muster/muster/internal/web/form"
	"github.com/muster/muster/league/view"
	"github.com/muster/muster/rules/card"
)

const (
	// knownField picks a weapon of another card, and linesField takes weapons as a card prints them.
	knownField, linesField = "known", "lines"
	// addButton adds those, or else an empty weapon. The value of fillButton is the weapon to fill along.
	addButton, fillButton = "add", "fill"
	// openField lists the weapons whose folds are open.
	openField = "open"
)

// rearrange does whatever a post asks besides saving, and reports whether there was any such thing. A weapon
// that was picked or pasted is added whichever button was pressed, so that it is seen before it is saved.
func rearrange(f *form.Form, s shelf) bool {
	if !f.Filled(addButton, fillButton, knownField, linesField) {
		return false
	}
	var open []string
	for row := range weaponRows(f) {
		for _, class := range card.Classes() {
			f.Set(cellField(row, class), typedCell(f, row, class))
		}
		if f.Get(fillButton) == strconv.Itoa(row) {
			fillAlong(f, row)
			open = append(open, strconv.Itoa(row))
		}
	}
	added := weaponsToAdd(f, s)
	if weaponRows(f)+len(added) > maxWeapons {
		f.Fail(linesField, "A card has at most %d weapons.", maxWeapons)
	}
	if f.Err() != nil {
		return true
	}
	for _, weapon := range added {
		row := weaponRows(f)
		fillWeapon(f, row, weapon)
		f.SetInt(rowsField, new(row+1))
		open = append(open, strconv.Itoa(row))
	}
	for _, name := range []string{addButton, fillButton, knownField, linesField} {
		f.Set(name)
	}
	f.Set(openField, open...)
	return true
}

func weaponsToAdd(f *form.Form, s shelf) (added []card.Weapon) {
	if f.Filled(knownField) {
		all := s.weapons()
		if i := slices.IndexFunc(all, func(known knownWeapon) bool { return known.Value == f.Get(knownField) }); i >= 0 {
			added = append(added, withDashes(all[i].weapon))
		} else {
			f.Fail(knownField, "That card has changed. Choose again.")
		}
	}
	for i, line := range strings.Split(f.Get(linesField), "\n") {
		if strings.TrimSpace(line) == "" {
			continue
		}
		weapon, err := cardfile.ReadWeapon(line)
		if err != nil {
			f.Fail(linesField, "In line %d, %v.", i+1, err)
			break
		}
		added = append(added, weapon)
	}
	if len(added) == 0 && f.Filled(addButton) {
		return []card.Weapon{{}}
	}
	return added
}

// fillAlong copies each cell of a weapon into the empty ones to its right, as far
// as the end of its row, since a weapon often has one cell for several levels.
func fillAlong(f *form.Form, row int) {
	for _, classes := range classRows() {
		for i := 1; i < len(classes); i++ {
			if name := cellField(row, classes[i]); !f.Filled(name) {
				f.Set(name, f.Text(cellField(row, classes[i-1])))
			}
		}
	}
}

// classRows returns the classes of infantry, of vehicles and of aircraft.
func classRows() (rows [][]card.Class) {
	for _, class := range card.Classes() {
		if class.Level() == 1 {
			rows = append(rows, nil)
		}
		rows[len(rows)-1] = append(rows[len(rows)-1], class)
	}
	return rows
}

// knownWeapon is a weapon that can be copied from a card, and the option that picks it.
type knownWeapon struct {
	form.Option
	weapon card.Weapon
}

// weapons lists each different weapon on the shelf, by name.
func (s shelf) weapons() (known []knownWeapon) {
	seen := map[string]bool{}
	for _, c := range s.cards {
		for row, weapon := range c.Unit.Weapons {
			option := form.Option{Value: c.ID + " " + weapon.ID, Label: fmt.Sprintf("%s, as on %s", weapon.Label(), c.Unit.Label())}
			weapon.Name, weapon.ID = weapon.Label(), ""
			uncounted := weapon
			uncounted.Count = 0
			encoded, err := json.Marshal(uncounted)
			lacking := slices.ContainsFunc(c.Questions, func(q view.CardQuestion) bool {
				return q.Required && strings.HasPrefix(q.Field, weaponField(row, ""))
			})
			if err == nil && !lacking && !seen[string(encoded)] {
				seen[string(encoded)], known = true, append(known, knownWeapon{option, weapon})
			}
		}
	}
	slices.SortStableFunc(known, func(a, b knownWeapon) int { return strings.Compare(a.Label, b.Label) })
	return known
}

func weaponOptions(known []knownWeapon) []form.Option {
	options := []form.Option{{Label: "–"}}
	for _, weapon := range known {
		options = append(options, weapon.Option)
	}
	return options
}
