package referee

import (
	"strconv"
	"strings"

	"github.com/muster/muster/rules/internal/army"
)

func count(n int, one, many string) string {
	if n == 1 {
		return "1 " + one
	}
	return strconv.Itoa(n) + " " + many
}

func dice(n int) string   { return count(n, "die", "dice") }
func hits(n int) string   { return count(n, "hit", "hits") }
func damage(n int) string { return strconv.Itoa(n) + " damage" }
func points(n int) string { return count(n, "point", "points") }

// run is "2 to 4", or "2" if both ends are the same.
func run(least, most int) string {
	if least == most {
		return strconv.Itoa(least)
	}
	return strconv.Itoa(least) + " to " + strconv.Itoa(most)
}

func diceBetween(fewest, most int) string {
	if fewest == most {
		return dice(most)
	}
	return run(fewest, most) + " dice"
}

// list is "a, b and c".
func list(items []string) string {
	last := len(items) - 1
	if last < 1 {
		return strings.Join(items, "")
	}
	return strings.Join(items[:last], ", ") + " and " + items[last]
}

// weaponName is "the rifle of Rifle squad", which reads well whatever the names are.
func weaponName(w *army.Weapon) string { return "the " + w.Label() + " of " + w.Owner.Label() }

// sentence capitalises text that begins with a word of ours.
func sentence(text string) string { return strings.ToUpper(text[:1]) + text[1:] }

func number(n float64) string { return strconv.FormatFloat(n, 'f', -1, 64) }

// Length words a distance in the ruleset's unit.
func (m *Measure) Length(n float64) string {
	if n == 1 {
		return "1 " + m.One
	}
	return number(n) + " " + m.Many
}
