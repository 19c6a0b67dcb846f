package cardfile

import (
	"cmp"
	"errors"
	"fmt"
	"math"
	"slices"
	"strconv"

	"github.com/muster/muster/internal/files/battlescribe"
)

// Chosen is what a player chose for a unit of a roster, beyond the unit itself.
type Chosen struct {
	// Names are those of the options, such as a variant or an upgrade.
	Names []string
	// Weapons and Skills are those that came with the options, the weapons by id.
	Weapons, Skills []string
	// Profile means that the unit's class, health and moves came with an option.
	Profile bool
}

// addSelection adds a unit for each that a roster's selection stands for.
func (b *builder) addSelection(entry *battlescribe.Entry) error {
	copies := entry.Count
	// In other games, several of one model are a single unit.
	if b.OtherGame && entry.Type != "unit" {
		copies = 1
	}
	if copies > 1 && len(b.Units)+copies > unitsPerSide {
		return fmt.Errorf("with its %d of %.40q, the roster has more than %d units", copies, entry.Name, unitsPerSide)
	}
	one := *entry
	if copies > 1 {
		one = entry.One()
		if entry.Points != nil {
			one.Points = new(math.Floor(math.Round(*entry.Points) / float64(copies)))
		}
	}
	markVariants(one.Parts)
	first, asked := len(b.Units), len(b.Questions)
	chosen := b.addEntry(&one)
	questions := slices.Clone(b.Questions[asked:])
	for i := 1; i < copies; i++ {
		unit := b.Units[first]
		unit.ID = b.ids.mint(unit.Name, "unit")
		// The last few cost a point more where that keeps the total.
		if unit.Points != nil && copies-i <= int(math.Round(*entry.Points))%copies {
			unit.Points = new(*unit.Points + 1)
		}
		b.Units = append(b.Units, unit)
		for _, q := range questions {
			if q.Unit = unit.ID; len(b.Questions) <= maxQuestions {
				b.Questions = append(b.Questions, q)
			}
		}
	}
	if len(chosen.Names) > 0 {
		for _, unit := range b.Units[first:] {
			b.Chosen[unit.ID] = chosen
		}
	}
	return nil
}

// markVariants marks each part that has a full unit profile as an option
// that the player chose, whether or not the roster says so.
func markVariants(parts []battlescribe.Entry) {
	for i := range parts {
		parts[i].Chosen = parts[i].Chosen || slices.ContainsFunc(parts[i].Profiles, isStatLine)
	}
}

// total returns the roster's points. It prefers the total that the
// file states, which is what the player saw in their app.
func (b *builder) total(roster *battlescribe.Document) error {
	sum, priced := 0.0, roster.Points != nil
	for _, entry := range roster.Entries {
		if entry.Points != nil {
			sum, priced = sum+*entry.Points, true
		}
	}
	total := *cmp.Or(roster.Points, &sum)
	if total < 0 || total > maxAmount {
		return errors.New("the roster's total is not from 0 to " + strconv.Itoa(maxAmount) + " points")
	}
	b.Points = new(int(math.Round(total)))
	if roster.TakenForPoints != "" {
		b.warn("The roster has several costs, and its %.40q are taken for its points.", roster.TakenForPoints)
	}
	switch {
	case !priced:
		b.warn(`The roster has no cost named "pts" or "Points", so its total is 0.`)
	case math.Abs(total-sum) > 0.01:
		b.warn("The roster states a total of %g points, but its selections add up to %g.", total, sum)
	case total != math.Round(total):
		b.warn("The roster's total of %g points is rounded to %d.", total, *b.Points)
	}
	return nil
}

// isFielded tells a roster's units from its settings, which are free upgrades with no models.
func (b *builder) isFielded(entry *battlescribe.Entry) bool {
	costs := entry.Points != nil && *entry.Points != 0
	return entry.Type != "upgrade" || costs || models(entry) > 0 || !b.OtherGame && anyProfile([]battlescribe.Entry{*entry}, isStatLine)
}
