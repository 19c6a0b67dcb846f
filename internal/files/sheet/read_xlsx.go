package sheet

import (
	"bytes"
	"errors"
	"fmt"

	"github.com/xuri/excelize/v2"
)

var errNotWorkbook = fmt.Errorf("the file cannot be read as an XLSX workbook of at most %d MB unzipped: save it again as XLSX or CSV", maxUnzipped>>20)

func readXLSX(data []byte) (sheets []Sheet, err error) {
	defer func() {
		// excelize indexes by what a workbook says of itself, and panics on some that lie.
		if recover() != nil {
			sheets, err = nil, errNotWorkbook
		}
	}()
	measured, err := openWorkbook(data)
	if err != nil {
		return nil, err
	}
	// With equal limits, nothing is unzipped to disk.
	book, err := excelize.OpenReader(bytes.NewReader(measured.file), excelize.Options{UnzipSizeLimit: maxUnzipped, UnzipXMLSizeLimit: maxUnzipped})
	if err != nil || len(book.GetSheetList()) == 0 {
		return nil, errNotWorkbook
	}
	defer func() { _ = book.Close() }()
	return readTabs(book, measured)
}

func readTabs(book *excelize.File, measured *workbook) ([]Sheet, error) {
	tabs := book.WorkBook.Sheets.Sheet
	if len(tabs) > maxTabs {
		return nil, errTooIntricate
	}
	var b builder
	shown, read := newFormats(book), map[string]bool{}
	for _, tab := range tabs {
		if visible, _ := book.GetSheetVisible(tab.Name); !visible {
			continue
		}
		// A part was measured once, so it is not read under a second name.
		part := measured.targets[tab.ID]
		if read[part] {
			return nil, errNotWorkbook
		}
		read[part] = true
		if err := readTab(book, tab.Name, measured.styles[part], shown, &b); errors.Is(err, errTooBig) || errors.Is(err, errTooLong) {
			return nil, err
		} else if err != nil {
			return nil, errNotWorkbook
		}
		b.endSheet(tab.Name)
	}
	return b.sheets, nil
}

func readTab(book *excelize.File, name string, stored storedCells, shown *formats, b *builder) error {
	rows, err := book.Rows(name)
	if err != nil {
		return err
	}
	for number := 1; rows.Next(); number++ {
		values, err := rows.Columns(excelize.Options{RawCellValue: true})
		if err != nil {
			return err
		}
		cells := make([]Cell, len(values))
		for i, value := range values {
			if value == "" {
				continue
			}
			cells[i].Text = value
			if as, found := stored[place{number, i + 1}]; found {
				cells[i] = shown.show(value, as)
			}
		}
		if err := b.add(number, cells); err != nil {
			return err
		}
	}
	return errors.Join(rows.Error(), rows.Close())
}
