package playerfile

import (
	"fmt"
	"regexp"
	"slices"
	"strings"

	"github.com/muster/muster/internal/files/sheet"
)

var (
	// bullet is what numbers or marks a line of a list in a chat or a document.
	bullet = regexp.MustCompile(`^ *(?:\d{1,3}[.)]|[-*•–])(?: +|$)`)
	// trailingAddress is an address after a name, as in Ann <ann@example.com>.
	trailingAddress = regexp.MustCompile(`(?m)([^\s,;:<(–-])[ ,;:<(–-]+([^\s,;<>()]+@[^\s,;<>()]+\.\pL+)[>)]?[,;]? *$`)
	lineEnds        = strings.NewReplacer("\r\n", "\n", "\r", "\n")
	listMarks       = regexp.MustCompile(` *[,;] *`)
)

const maxPasted = 1 << 20

// ReadPasted is [Read] for text that was typed or pasted: a name on each line, or cells copied from a spreadsheet.
func ReadPasted(text string, choices sheet.Choices) (File, error) {
	if len(text) > maxPasted {
		return File{}, sheet.Refuse(fmt.Errorf("more than %d MB was pasted: import it as a file", maxPasted>>20))
	}
	file, err := sheet.Open(tabulate(text), choices, roles)
	if err != nil {
		return File{}, err
	}
	// Only the first line can be headings: further down, Army is somebody's faction. One that has a single cell must be a known heading.
	table := file.Tables[0]
	if len(choices.HeadingRow) == 0 && (table.Header.Number != table.Sheet.Rows[0].Number || len(table.Header.Cells) == 1 && !table.Has(wholeName)) {
		choices.HeadingRow = []string{sheet.NoHeadings}
		return ReadPasted(text, choices)
	}
	return read(file, true)
}

// tabulate gives each line its cells with tabs between them.
func tabulate(text string) []byte {
	if strings.Contains(text, "\t") && strings.Contains(text, `"`) {
		return []byte(text) // A spreadsheet has quoted these cells itself.
	}
	lines := strings.Split(lineEnds.Replace(strings.TrimRight(text, " \r\n")), "\n")
	if len(lines) == 1 && !strings.Contains(text, "\t") && (strings.Count(text, ",")+strings.Count(text, ";") > 1 || strings.Contains(text, ">")) {
		lines = listMarks.Split(lines[0], -1)
	}
	// A comma in only some of the lines is part of a name.
	columns := !strings.Contains(text, "\t") && !slices.ContainsFunc(lines, func(line string) bool { return strings.TrimSpace(line) != "" && !listMarks.MatchString(line) })
	var table strings.Builder
	for _, line := range lines {
		if line = trailingAddress.ReplaceAllString(bullet.ReplaceAllString(line, ""), "$1\t$2"); columns {
			line = listMarks.ReplaceAllString(line, "\t")
		}
		for cell := range strings.SplitSeq(line, "\t") {
			table.WriteString(`"` + strings.ReplaceAll(cell, `"`, `""`) + "\"\t")
		}
		table.WriteString("\n")
	}
	return []byte(table.String())
}
