package cardfile

import (
	"errors"
	"fmt"
	"regexp"
	"slices"
	"strconv"
	"strings"

	"github.com/muster/muster/rules/card"
)

var (
	// keypadCell is a cell without its slash, which a telephone's keypad lacks. No card has a damage of two digits.
	keypadCell = regexp.MustCompile(`^([1-9]\d?|\*\*?)([1-9#])$`)
	// repeatedCell is such as 1/1x3.
	repeatedCell = regexp.MustCompile(`^(.+)[xX×](\d{1,2})$`)
	// countWord is such as 4x or x4.
	countWord   = regexp.MustCompile(`^(?:[1-9]\d?[xX×]|[xX×][1-9]\d?)$`)
	spacedSlash = regexp.MustCompile(` */ *`)
)

// KeypadCell spells out a cell that was typed on a keypad: 41 is 4/1, *# is */#, and 0 cannot harm.
// Any other text is returned as it is.
func KeypadCell(text string) string {
	if text == "0" {
		return "-"
	}
	return keypadCell.ReplaceAllString(text, "$1/$2")
}

// ReadWeapon reads a weapon's line as a card prints it: the count, name and range, the cells from I1
// onwards, and then any traits, as in "4x Carbine 16 2/1 1/1x2 - reload". The line may end early,
// and the weapon then has no cell for the remaining classes. An error is fit to show to the user.
func ReadWeapon(line string) (card.Weapon, error) {
	line = spacedSlash.ReplaceAllString(line, "/")
	words, columns := strings.Fields(line), strings.Contains(strings.TrimSpace(line), "\t")
	if columns {
		words = strings.Split(line, "\t")
		for i := range words {
			words[i] = strings.TrimSpace(words[i])
		}
	}
	first, end := cellsAmong(words)
	switch {
	case first == end:
		return card.Weapon{}, errors.New("it has no cell such as 4/1")
	case first < 2:
		return card.Weapon{}, errors.New("begin with the weapon's name and range")
	}
	reach, ok := parseRange(words[first-1])
	if !ok {
		return card.Weapon{}, fmt.Errorf("%.40q is neither a range nor a cell", words[first-1])
	}
	weapon := card.Weapon{Range: reach}
	err := setName(&weapon, words[:first-1], columns)
	if err == nil {
		err = setCells(&weapon, words[first:end])
	}
	if err == nil {
		err = setTraits(&weapon, words[end:])
	}
	return weapon, err
}

// cellsAmong finds the last run of cells. It takes in a spreadsheet's empty columns, except at its end.
func cellsAmong(words []string) (first, end int) {
	end = len(words)
	for end > 0 && len(cellsOf(words[end-1])) == 0 {
		end--
	}
	first = end
	for first > 0 && (words[first-1] == "" || len(cellsOf(words[first-1])) > 0) {
		first--
	}
	// Empty columns at the end are cells as far as they make up a whole row.
	for end > first && end < len(words) && words[end] == "" && end-first < len(card.Classes()) {
		end++
	}
	return first, end
}

// cellsOf returns the cells that a word stands for, if any.
func cellsOf(word string) []card.Cell {
	times := 1
	if match := repeatedCell.FindStringSubmatch(word); match != nil {
		word = match[1]
		times, _ = strconv.Atoi(match[2]) // The pattern lets only digits through.
	}
	cell, ok := parseCell(word)
	switch {
	case !ok || word == "":
		return nil
	case cell == "":
		cell = "-"
	}
	return slices.Repeat([]card.Cell{cell}, times)
}

func setName(weapon *card.Weapon, words []string, columns bool) error {
	// Without columns, a bare number is part of a name such as MG 44.
	isCount := func(word string) bool {
		return countWord.MatchString(word) || columns && countWord.MatchString(word+"x")
	}
	for _, i := range []int{0, len(words) - 1} {
		if len(words) > 1 && isCount(words[i]) {
			weapon.Count, _ = readFigure(words[i]) // The pattern lets only 1 to 99 through.
			words = slices.Delete(slices.Clone(words), i, i+1)
			break
		}
	}
	if columns && len(words) > 1 {
		return errors.New("before the cells, copy only the columns of the name, the count and the range")
	}
	// A mistyped cell in the middle would otherwise be taken for the range.
	for i := len(words) - 1; i > 0; i-- {
		if _, afterRange := parseRange(words[i-1]); afterRange && len(cellsOf(words[i])) > 0 {
			return fmt.Errorf("between %.40q and the last cells is something that is not a cell such as 4/1", words[i])
		}
	}
	if weapon.Name = cleanName(strings.Join(words, " ")); weapon.Name == "" {
		return errors.New("begin with the weapon's name and range")
	}
	return nil
}

func setCells(weapon *card.Weapon, words []string) error {
	var cells []card.Cell
	for _, word := range words {
		if word == "" {
			word = "-"
		}
		cells = append(cells, cellsOf(word)...)
	}
	classes := card.Classes()
	switch {
	case len(cells) > len(classes):
		return fmt.Errorf("it has %d cells after the range, and a card has %d", len(cells), len(classes))
	case words[0] == "" && len(cells) < len(classes):
		return errors.New("the column after the range is empty: put - there if it is I1, or leave it out")
	}
	weapon.Vs = map[card.Class]card.Cell{}
	for i, cell := range cells {
		weapon.Vs[classes[i]] = cell
	}
	return nil
}

func setTraits(weapon *card.Weapon, words []string) error {
	for trait := range strings.SplitSeq(strings.Join(words, " "), ",") {
		trait = strings.TrimSpace(trait)
		if strings.ContainsAny(trait, "/*#") || strings.IndexAny(trait, "0123456789") == 0 {
			return fmt.Errorf("%.40q is neither a cell such as 4/1 nor a trait", trait)
		}
		if name := card.AbilityName(trait); name != "" {
			weapon.Traits = append(weapon.Traits, name)
		}
	}
	return nil
}
