package sheet

import (
	"bytes"
	"encoding/csv"
	"errors"
	"fmt"
	"io"
	"regexp"
	"strings"

	"github.com/muster/muster/internal/files/plaintext"
)

// separators are in order of preference: a comma is the likeliest to be part of a value.
const separators = "\t;,|"

// sampleRows is how many rows decide the separator.
const sampleRows = 200

var errNotText = errors.New("this is neither a CSV file nor an XLSX workbook: save it as CSV UTF-8, or as XLSX")

var (
	lineEnds      = strings.NewReplacer("\r\r\n", "\n", "\r\n", "\n", "\r", "\n")
	separatorLine = regexp.MustCompile(`^(?i)\s*"?sep=([\t;,|])"?[ \t;,|]*(\n|$)`)
	// codeFence is what a chat program puts around pasted text.
	codeFence = regexp.MustCompile("(?m)^```\\w*[ \\t]*$")
	// spaceAfterQuote is padding that encoding/csv takes for part of a quoted value.
	spaceAfterQuote = regexp.MustCompile(`(?m)([^"])"[ \x{a0}]+([\t;,|]|$)`)
	// spaceBeforeQuote is padding that it cannot be told to drop between tabs.
	spaceBeforeQuote = regexp.MustCompile(`(?m)(^|\t) +"`)
	// quotedOpening is a line such as "Winter" league, whose quote it would never see closed.
	quotedOpening = regexp.MustCompile(`(?m)^"([^"\t;,|\n]+)"( [^"\t;,|\n]+)([\t;,|]|$)`)
)

func readCSV(data []byte) ([]Sheet, error) {
	text, err := csvText(data)
	if err != nil {
		return nil, err
	}
	// encoding/csv builds a whole row before it returns it, so the cells are counted first.
	if mostSeparators(text) > maxCells {
		return nil, errTooBig
	}
	text = tidy(text)
	separator := guessSeparator(text)
	if line := separatorLine.FindStringSubmatch(text); line != nil {
		separator, text = rune(line[1][0]), "\n"+text[len(line[0]):]
	}
	var b builder
	reader := newReader(text, separator)
	for width := 0; ; {
		record, err := reader.Read()
		if errors.Is(err, io.EOF) {
			b.endSheet("")
			return b.sheets, nil
		}
		if err != nil {
			return nil, fmt.Errorf("the file cannot be read as CSV: %w", err)
		}
		if len(record) > maxColumns {
			return nil, errTooBig
		}
		b.current.ragged, width = b.current.ragged || width > 0 && len(record) != width, len(record)
		cells := make([]Cell, len(record))
		for i, value := range record {
			cells[i].Text = unguard(strings.TrimFunc(value, isPadding))
		}
		line, _ := reader.FieldPos(0)
		if err := b.add(line, cells); err != nil {
			return nil, err
		}
	}
}

// tidy mends what encoding/csv would misread. Each step copies the text, so it is taken only where it is needed.
func tidy(text string) string {
	if strings.Contains(text, "```") {
		text = codeFence.ReplaceAllString(text, "")
	}
	if !strings.Contains(text, `"`) {
		return text
	}
	for _, step := range []struct {
		fault  *regexp.Regexp
		mended string
	}{{spaceAfterQuote, `$1"$2`}, {spaceBeforeQuote, `$1"`}, {quotedOpening, `"""$1""$2"$3`}} {
		if step.fault.MatchString(text) {
			text = step.fault.ReplaceAllString(text, step.mended)
		}
	}
	return text
}

// csvText returns a file's text with Unix line ends.
func csvText(data []byte) (string, error) {
	decoded, err := plaintext.Decode(data)
	if errors.Is(err, plaintext.ErrNotText) {
		before, _, _ := bytes.Cut(data, []byte{0})
		return "", fmt.Errorf("line %d has a zero byte, so %w", 1+bytes.Count(before, []byte("\n")), errNotText)
	}
	text := string(decoded)
	if strings.Contains(text, "\r") {
		text = lineEnds.Replace(text)
	}
	switch at := strings.IndexFunc(text, isControl); {
	case at < 0:
		return text, err
	case !strings.Contains(text[:at], "\n"):
		return "", errNotText
	default:
		return "", fmt.Errorf("line %d has an invisible control character (%U): type it again", 1+strings.Count(text[:at], "\n"), text[at])
	}
}

func isControl(r rune) bool { return r < ' ' && r != '\n' && r != '\t' }

func mostSeparators(text string) (most int) {
	for _, separator := range separators {
		most = max(most, strings.Count(text, string(separator)))
	}
	return most
}

func newReader(text string, separator rune) *csv.Reader {
	reader := csv.NewReader(strings.NewReader(text))
	reader.Comma, reader.FieldsPerRecord, reader.ReuseRecord = separator, -1, true
	// A typed file has names such as Ann "Ace" Example without quotes around them.
	reader.LazyQuotes = true
	reader.TrimLeadingSpace = separator != '\t'
	return reader
}

// guessSeparator picks the one that splits most rows into the same number of cells.
func guessSeparator(text string) rune {
	best, bestRows := ',', 0
	for _, separator := range separators {
		reader, rowsByWidth := newReader(text, separator), map[int]int{}
		for range sampleRows {
			record, err := reader.Read()
			if err != nil {
				break
			}
			if rowsByWidth[len(record)]++; len(record) > 1 && rowsByWidth[len(record)] > bestRows {
				best, bestRows = separator, rowsByWidth[len(record)]
			}
		}
	}
	return best
}

// unguard undoes the two ways in which a CSV file keeps a value from being read as a formula.
func unguard(value string) string {
	if len(value) >= 3 && strings.HasPrefix(value, `="`) && strings.Count(value, `"`) == 2 && strings.HasSuffix(value, `"`) {
		return value[2 : len(value)-1]
	}
	if rest, guarded := strings.CutPrefix(value, "'"); guarded && needsGuard(rest) {
		return rest
	}
	return value
}
