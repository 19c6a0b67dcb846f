package card

import (
	"fmt"
	"strconv"
	"strings"
)

// Cell is a weapon's entry against one class, as the card prints it: "4/1" is
// four dice for each weapon and one damage for each hit. The dice may be "*"
// or "**" (blast), the damage may be "#" (kill), and "-" cannot harm.
type Cell string

// Firepower is what a [Cell] means. The zero value cannot harm.
type Firepower struct {
	// Dice is the dice for each weapon firing, and with Blast also for each
	// living model of the target.
	Dice  int
	Blast bool
	// Damage is the damage of one hit. With Kill it is zero, and a hit does the
	// full health of one target model.
	Damage int
	Kill   bool
}

// Harms reports whether the weapon can be fired at the class at all.
func (f Firepower) Harms() bool { return f.Dice > 0 }

// Parse reads the cell. An empty one cannot harm.
func (c Cell) Parse() (Firepower, error) {
	text := strings.TrimSpace(string(c))
	if text == "" || text == "-" || text == "–" || text == "—" {
		return Firepower{}, nil
	}
	dice, damage, _ := strings.Cut(text, "/")
	dice, damage = strings.TrimSpace(dice), strings.TrimSpace(damage)

	var f Firepower
	if f.Blast = dice == "*" || dice == "**"; f.Blast {
		f.Dice = len(dice)
	} else {
		f.Dice = wholeNumber(dice)
	}
	if f.Kill = damage == "#" || damage == "☠"; !f.Kill {
		f.Damage = wholeNumber(damage)
	}
	if f.Dice == 0 || f.Damage == 0 && !f.Kill {
		return Firepower{}, fmt.Errorf(`%.40q is not a cell: write dice/damage, such as "4/1", "*/1" or "1/#", or "-"`, string(c))
	}
	return f, nil
}

// wholeNumber is zero for anything but digits.
func wholeNumber(text string) int {
	n, err := strconv.ParseUint(text, 10, 31)
	if err != nil {
		return 0
	}
	return int(n)
}
