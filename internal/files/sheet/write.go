package sheet

import (
	"bytes"
	"encoding/csv"
	"errors"
	"strconv"
	"strings"

	"github.com/xuri/excelize/v2"
)

// The media types of the two formats.
const (
	CSVType  = "text/csv; charset=utf-8"
	XLSXType = "application/vnd.openxmlformats-officedocument.spreadsheetml.sheet"
)

// Value is a cell to write: text, which stays text whatever it begins with, or a number.
type Value struct {
	text     string
	number   float64
	isNumber bool
}

// Text returns a cell of text.
func Text(text string) Value { return Value{text: text} }

// Number returns a cell that a spreadsheet can add up.
func Number[N int | float64](n N) Value { return Value{number: float64(n), isNumber: true} }

// Plus returns a cell of text with more after it.
func (v Value) Plus(more string) Value { return Text(v.text + more) }

// Texts returns a cell for each text.
func Texts(texts ...string) []Value {
	values := make([]Value, len(texts))
	for i, text := range texts {
		values[i] = Text(text)
	}
	return values
}

// WriteCSV writes rows with the byte-order mark by which Excel knows UTF-8. Text
// that a spreadsheet would run as a formula gets an apostrophe, which Read removes.
func WriteCSV(rows [][]Value) ([]byte, error) {
	file := bytes.NewBufferString("\ufeff")
	writer := csv.NewWriter(file)
	writer.UseCRLF = true
	records := make([][]string, len(rows))
	for i, row := range rows {
		for _, value := range row {
			switch {
			case value.isNumber:
				value.text = strconv.FormatFloat(value.number, 'f', -1, 64)
			case needsGuard(value.text):
				value.text = "'" + value.text
			}
			records[i] = append(records[i], value.text)
		}
	}
	err := writer.WriteAll(records)
	return file.Bytes(), err
}

// needsGuard also holds for text that would look guarded, so that reading it back loses no apostrophe.
func needsGuard(text string) bool {
	text = strings.TrimLeft(text, "'")
	return text != "" && strings.ContainsRune("=+-@\t\r", rune(text[0]))
}

// WriteXLSX writes rows as a workbook of one tab, the first row staying in view.
func WriteXLSX(tab string, rows [][]Value) (content []byte, err error) {
	book := excelize.NewFile()
	defer func() { err = errors.Join(err, book.Close()) }()
	if err := book.SetSheetName(book.GetSheetName(0), tab); err != nil {
		return nil, err
	}
	stream, err := book.NewStreamWriter(tab)
	if err != nil {
		return nil, err
	}
	if err := stream.SetPanes(&excelize.Panes{Freeze: true, YSplit: 1, TopLeftCell: "A2", ActivePane: "bottomLeft"}); err != nil {
		return nil, err
	}
	for i, row := range rows {
		cells := make([]any, len(row))
		for j, value := range row {
			if cells[j] = value.text; value.isNumber {
				cells[j] = value.number
			}
		}
		if err := stream.SetRow("A"+strconv.Itoa(i+1), cells); err != nil {
			return nil, err
		}
	}
	if err := stream.Flush(); err != nil {
		return nil, err
	}
	file, err := book.WriteToBuffer()
	if err != nil {
		return nil, err
	}
	return file.Bytes(), nil
}
