// Package cardfile reads unit cards and army lists from the files that people
// have: BattleScribe catalogues and rosters, spreadsheets, and Muster's JSON and packs.
//
// Every unit that it gives is valid in a battle log. Where that takes a value
// which the file lacks or has mistyped, a [Question] says what stands in for it.
package cardfile

import (
	"archive/zip"
	"bytes"
	"cmp"
	"errors"
	"fmt"
	"iter"
	"regexp"
	"slices"
	"strings"

	"github.com/muster/muster/internal/files/plaintext"
	"github.com/muster/muster/internal/files/sheet"
	"github.com/muster/muster/rules"
	"github.com/muster/muster/rules/card"
)

// MaxBytes is the size of the largest file that [Read] takes.
const MaxBytes = 8 << 20

// SecondEdition is the ruleset whose values the public catalogues hold.
const SecondEdition = "dust-1947"

// File is the cards, or the army list, in one file.
type File struct {
	Name string `json:"name,omitempty"`
	// Ruleset is the one that the file's values are for, where it shows that.
	Ruleset string `json:"ruleset,omitempty"`
	// OtherGame marks a file that has no Dust cards. Only its units' names, points and models mean anything.
	OtherGame bool   `json:"other_game,omitempty"`
	Faction   string `json:"faction,omitempty"`
	// Factions gives, by id, that of each unit for which the file names one of its own.
	Factions map[string]string `json:"factions,omitempty"`
	// Points is the total of an army list, and nil for any other file.
	Points *int `json:"points,omitempty"`
	// Units are in the file's order.
	Units []card.Unit `json:"units"`
	// Chosen gives, by id, the options of each unit of a roster that has any.
	Chosen map[string]Chosen `json:"-"`
	// Warnings need no answer, and do not repeat the questions.
	Warnings  []string   `json:"warnings"`
	Questions []Question `json:"questions"`
	// UncheckedSkills are the skills and traits that the ruleset does not know.
	UncheckedSkills []string `json:"unchecked_skills"`
	// Pack is set if the file is a pack. It has the cards as a library keeps them, with their rulesets.
	Pack *Library `json:"-"`
	// Reading shows how a spreadsheet was read.
	Reading sheet.Reading `json:"-"`
}

// Options is what [Read] may be told besides the file.
type Options struct {
	// Ruleset is the one that the cards are wanted for. Without it, the file's own is taken.
	Ruleset string
	// Systems gives files that may be a catalogue's game system.
	Systems iter.Seq[[]byte]
	// Explained has, by name, the skills and traits that can be checked although the ruleset does not know them.
	Explained map[string]card.Ability
	// Choices say how to read a spreadsheet.
	Choices sheet.Choices
}

// Read reads a file, which it knows by its content. An error is fit to show to
// the user, and the file that comes with one has only its Reading.
func Read(data []byte, options Options) (*File, error) {
	b := newBuilder()
	if err := b.readWhole(data, options); err != nil {
		return &File{Reading: b.Reading}, err
	}
	return &b.File, nil
}

func (b *builder) readWhole(data []byte, options Options) error {
	if len(data) > MaxBytes {
		return fmt.Errorf("the file is larger than the limit of %d MB", MaxBytes>>20)
	}
	if err := b.read(data, options); err != nil {
		return err
	}
	if len(b.Units) > maxUnits || len(b.Questions) > maxQuestions {
		return fmt.Errorf("the file has more than %d units, or more than %d values that need an answer: split it", maxUnits, maxQuestions)
	}
	if err := validate(b.Units); err != nil {
		return err
	}
	return b.suit(cmp.Or(options.Ruleset, b.Ruleset), options.Explained)
}

// jsonStart recognises the start of a JSON file. It does not match a
// spreadsheet whose first cell is a title such as [Draft].
var jsonStart = regexp.MustCompile(`^(?:\{|\[\s*(?:\PL|$))`)

// wrappedJSON recognises JSON that was pasted from a chat or a forum with the line above it.
var wrappedJSON = regexp.MustCompile("^(?:```|//).*\\s+\\{")

func (b *builder) read(data []byte, options Options) error {
	if bytes.HasPrefix(data, []byte("PK\x03\x04")) && !isWorkbook(data) {
		return b.readBattleScribe(data, options.Systems)
	}
	text, _ := plaintext.Decode(data) // what is not text may be a workbook
	switch start := bytes.TrimSpace(text); {
	case len(bytes.TrimSpace(data)) == 0:
		return errors.New("the file is empty")
	case bytes.HasPrefix(start, []byte("<")):
		return b.readBattleScribe(data, options.Systems)
	case jsonStart.Match(start):
		return b.readJSON(text)
	case wrappedJSON.Match(start):
		return errors.New("this is JSON with a comment or a chat's ``` around it: remove those lines")
	}
	return b.readSheets(data, options.Choices)
}

func isWorkbook(data []byte) bool {
	archive, err := zip.NewReader(bytes.NewReader(data), int64(len(data)))
	return err == nil && slices.ContainsFunc(archive.File, func(file *zip.File) bool { return strings.HasPrefix(file.Name, "xl/") })
}

// suit checks the cards against a ruleset. It warns if they were made for
// another, and notes the skills and traits that it does not know.
func (b *builder) suit(ruleset string, explained map[string]card.Ability) error {
	if ruleset == "" {
		return nil
	}
	unknown, err := rules.UnknownAbilities(ruleset, b.Units)
	if err != nil {
		return err
	}
	unknown = slices.DeleteFunc(unknown, func(name string) bool { return explained[name].Name != "" })
	lesser := b.Warnings
	b.Warnings = []string{}
	switch {
	case b.Ruleset == SecondEdition && ruleset != b.Ruleset:
		b.warn("These cards hold second-edition values, for the ruleset %s. They are wrong for %s.", b.Ruleset, ruleset)
	case b.Ruleset != "" && ruleset != b.Ruleset:
		b.warn("These cards are for the ruleset %s, and may be wrong for %s.", b.Ruleset, ruleset)
	}
	b.Warnings = append(b.Warnings, lesser...)
	if len(unknown) > 0 {
		b.UncheckedSkills = unknown
		b.warn("The ruleset %s cannot check these skills and traits, so games that involve them are only partly checked until they are explained: %s.", ruleset, strings.Join(unknown, ", "))
	}
	return nil
}
