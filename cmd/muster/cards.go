package main

import (
	"fmt"
	"iter"
	"os"
	"path/filepath"
	"strconv"
	"strings"
	"text/tabwriter"

	"github.com/muster/muster/internal/files/cardfile"
	"github.com/muster/muster/internal/files/sheet"
	"github.com/muster/muster/rules/card"
)

type cardsCommand struct {
	fileArguments
	Ruleset string `help:"The ruleset that the cards are wanted for, to hear what it cannot check."`

	Encoding   string   `help:"That of a CSV file that is not Unicode, such as windows-1250."`
	HeadingRow []string `help:"The number of a spreadsheet's row of headings, or none." placeholder:"ROW"`
	Columns    []string `help:"What a spreadsheet's columns hold, as in A:unit,D:ignore." placeholder:"LETTER:ROLE"`
	Skip       []string `help:"A spreadsheet's rows to leave out, as in 4,7-9." placeholder:"ROWS"`
}

// Run exits with 2 if a file cannot be read.
func (c *cardsCommand) Run(out *console) error {
	return fileJob[*cardfile.File]{maxBytes: cardfile.MaxBytes, answer: c.read, text: cardsText}.run(c.fileArguments, out)
}

// read lists the questions among the warnings too, since nobody can answer them here.
func (c *cardsCommand) read(path string, data []byte) (*cardfile.File, error) {
	options := cardfile.Options{Ruleset: c.Ruleset, Choices: sheet.Choices{Encoding: c.Encoding, HeadingRow: c.HeadingRow, Columns: c.Columns, Skip: c.Skip}}
	if path != "-" {
		options.Systems = gameSystemsIn(filepath.Dir(path))
	}
	file, err := cardfile.Read(data, options)
	if err != nil {
		return nil, err
	}
	if c.Ruleset == "" && file.Ruleset == cardfile.SecondEdition {
		file.Warnings = append(file.Warnings, "These cards hold second-edition values, for the ruleset "+file.Ruleset+". They are wrong for any other.")
	}
	for _, question := range file.Questions {
		file.Warnings = append(file.Warnings, question.Message)
	}
	return file, nil
}

// gameSystemsIn passes over what it cannot read: the catalogue's reader warns if its own is missing.
func gameSystemsIn(folder string) iter.Seq[[]byte] {
	return func(yield func([]byte) bool) {
		entries, _ := os.ReadDir(folder)
		for _, entry := range entries {
			if extension := strings.ToLower(filepath.Ext(entry.Name())); extension != ".gst" && extension != ".gstz" {
				continue
			}
			if data, err := readLimited(filepath.Join(folder, entry.Name()), nil, cardfile.MaxBytes); err == nil && !yield(data) {
				return
			}
		}
	}
}

func cardsText(name string, file *cardfile.File) string {
	var text strings.Builder
	fmt.Fprintf(&text, "%s: %d unit", name, len(file.Units))
	if len(file.Units) != 1 {
		text.WriteString("s")
	}
	if file.Points != nil {
		fmt.Fprintf(&text, ", %d points", *file.Points)
	}
	text.WriteString("\n")
	table := tabwriter.NewWriter(&text, 0, 0, 2, ' ', 0)
	for _, unit := range file.Units {
		class, points := string(unit.Class)+" ", "?"
		if file.OtherGame {
			class = ""
		}
		if unit.Points != nil {
			points = strconv.Itoa(*unit.Points)
		}
		fmt.Fprintf(table, "  %s\t%sx%d\t%s points%s\n", unit.Label(), class, unit.Size(), points, weaponsText(unit.Weapons))
	}
	_ = table.Flush() // a strings.Builder never fails
	for _, warning := range file.Warnings {
		fmt.Fprintf(&text, "  warning: %s\n", warning)
	}
	return text.String()
}

func weaponsText(weapons []card.Weapon) (text string) {
	joint := "\t"
	for _, weapon := range weapons {
		text += fmt.Sprintf("%s%d %s", joint, weapon.Carried(), weapon.Label())
		joint = ", "
	}
	return text
}
