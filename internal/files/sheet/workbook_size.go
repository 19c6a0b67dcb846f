package sheet

import (
	"bytes"
	"cmp"
	"encoding/xml"
	"errors"
	"fmt"
	"io"
	"slices"
	"strconv"
	"strings"

	"github.com/xuri/excelize/v2"
)

// The limits on a workbook's XML, each of which bounds something that excelize builds in memory or does for every cell.
const (
	maxTabs = 256
	// maxStoredCells is lower than a CSV file's limit, since each is parsed twice.
	maxStoredCells = 300_000
	// maxElements leaves out rows, cells and values, which are read one at a time. A distinct text takes two.
	maxElements    = 300_000
	maxDepth       = 32
	maxAttributes  = 4096
	maxFormats     = 2000
	maxFormatBytes = 512
)

var errTooIntricate = fmt.Errorf("the workbook has more than %d tabs or %d cells, or more text or formatting than Muster reads: copy the cells to a new one, or save it as CSV", maxTabs, maxStoredCells)

// place is a cell's row and column, counted from 1.
type place struct{ row, column int }

// storedCells has each cell that is not text. To give a cell's style, excelize
// would build the whole tab in memory, with every empty cell before a far one.
type storedCells map[place]storedCell

type storedCell struct {
	style int
	// tick marks a cell that is true or false.
	tick bool
}

// workbookSize is what the parts of a workbook add up to.
type workbookSize struct {
	unzipped                       uint64
	elements, rows, cells, formats int
	text                           workbookText
}

// partReader is the state of measuring one part.
type partReader struct {
	*workbookSize
	decoder *xml.Decoder
	styles  storedCells
	// open has the names of the elements that are not yet closed.
	open                 []string
	at                   place
	highestRow, rowCells int
	// shared marks a cell whose value is the number of a shared text.
	shared bool
	// sharedList marks the part that lists those texts.
	sharedList bool
	value      []byte
	// held is the text so far of the cell or the shared text that is open.
	held *textSize
}

// measure adds a part to the size, and stops at the first limit that it passes.
func (s *workbookSize) measure(name string, content []byte) (storedCells, error) {
	// The decoder builds all of a tag's attributes before it returns any, and no tag has a < within it.
	for tag := range bytes.SplitSeq(content, []byte("<")) {
		if len(tag) > maxTokenBytes || len(tag) > maxAttributes && bytes.Count(tag, []byte("=")) > maxAttributes {
			return nil, errTooIntricate
		}
	}
	p := partReader{workbookSize: s, decoder: xml.NewDecoder(bytes.NewReader(content)), styles: storedCells{}, sharedList: name == "xl/sharedstrings.xml"}
	for {
		offset := p.decoder.InputOffset()
		token, err := p.decoder.Token()
		if errors.Is(err, io.EOF) {
			return p.styles, nil
		}
		if err != nil {
			return nil, errNotWorkbook
		}
		if p.decoder.InputOffset()-offset > maxTokenBytes {
			return nil, errTooIntricate
		}
		switch token := token.(type) {
		case xml.StartElement:
			err = p.start(token)
		case xml.CharData:
			err = p.characters(token)
		case xml.EndElement:
			err = p.end(token.Name.Local)
		}
		if err != nil {
			return nil, err
		}
	}
}

func (p *partReader) start(e xml.StartElement) error {
	name := e.Name.Local
	holdsText := name == "c" || name == "si"
	// No workbook has anything within a value, or a cell or a row within a cell, and excelize would read those otherwise.
	misplaced := slices.Contains(p.open, "v") || p.held != nil && (holdsText || name == "row")
	if p.open = append(p.open, name); misplaced || len(p.open) > maxDepth {
		return errNotWorkbook
	}
	if holdsText {
		p.held = &textSize{}
	}
	switch name {
	case "v":
		p.value = p.value[:0]
	case "row":
		p.startRow(e)
	case "c":
		return p.startCell(e)
	case "numFmt":
		code := attribute(e, "formatCode")
		if p.formats++; p.formats > maxFormats || len(code) > maxFormatBytes {
			return errTooIntricate
		}
	default:
		if p.elements++; p.elements > maxElements {
			return errTooIntricate
		}
	}
	return nil
}

func (p *partReader) startRow(e xml.StartElement) {
	number, _ := strconv.Atoi(attribute(e, "r"))
	p.at = place{row: cmp.Or(number, p.at.row+1)}
	// excelize joins a row to the one before it unless its number is higher.
	if p.at.row > p.highestRow {
		p.rows, p.highestRow, p.rowCells = p.rows+1, p.at.row, 0
	}
}

func (p *partReader) startCell(e xml.StartElement) error {
	p.cells++
	if p.rowCells++; p.cells > maxStoredCells || p.rowCells > maxColumns {
		return errTooIntricate
	}
	p.at.column++
	if column, _, err := excelize.CellNameToCoordinates(attribute(e, "r")); err == nil {
		p.at.column = column
	}
	kind := attribute(e, "t")
	if p.shared = kind == "s"; slices.Contains([]string{"", "n", "b", "d"}, kind) {
		style, _ := strconv.Atoi(attribute(e, "s"))
		p.styles[p.at] = storedCell{style: style, tick: kind == "b"}
	}
	return nil
}

func (p *partReader) characters(piece []byte) error {
	if p.text.stored += len(piece); p.text.stored > maxStoredText {
		return errTooIntricate
	}
	if p.held == nil {
		return nil
	}
	if p.held.add(piece); p.held.bytes > maxCellBytes {
		return errTooLong
	}
	if p.shared && p.open[len(p.open)-1] == "v" {
		p.value = append(p.value, piece...)
	}
	return nil
}

func (p *partReader) end(name string) (err error) {
	p.open = p.open[:len(p.open)-1]
	switch {
	case name == "si":
		if len(p.open) == 1 && p.sharedList {
			p.text.shared = append(p.text.shared, *p.held)
		}
		p.held = nil
	case name == "c":
		err = p.text.show(p.rows, *p.held)
		p.held, p.shared = nil, false
	case name == "v" && p.shared:
		// As in excelize, what is no number stands for the first text.
		number, _ := strconv.Atoi(strings.TrimSpace(string(p.value)))
		if p.text.uses = append(p.text.uses, sharedUse{p.rows, number}); len(p.text.uses) > maxStoredCells {
			return errTooIntricate
		}
	}
	return err
}

// attribute returns the last of that name, which is the one that excelize reads.
func attribute(e xml.StartElement, name string) (value string) {
	for _, a := range e.Attr {
		if a.Name.Local == name {
			value = a.Value
		}
	}
	return value
}
