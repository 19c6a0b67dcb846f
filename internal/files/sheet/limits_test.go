package sheet_test

import (
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/muster/muster/internal/files/sheet"
	"github.com/muster/muster/internal/testkit/upload"
)

func TestASmallFileThatStandsForAHugeOneIsRefused(t *testing.T) {
	const first = `<c t="s"><v>0</v></c>`
	for name, c := range map[string]struct {
		file []byte
		want string
	}{
		"commas":               {[]byte(strings.Repeat(",", sheet.MaxBytes)), "1000000 cells"},
		"one long row":         {[]byte(strings.Repeat("a,", 20_000)), "16384 columns"},
		"an open quote":        {[]byte("Name\n\"Ann\n" + strings.Repeat("Bo\n", 50_000)), "quote that is not closed"},
		"empty shared texts":   {upload.Workbook{Shared: strings.Repeat("<si/>", 300_001)}.File(), "more text or formatting"},
		"attributes":           {upload.Workbook{Rows: "<row" + strings.Repeat(` a=""`, 5000) + "/>"}.File(), "more text or formatting"},
		"one text, many cells": {upload.Workbook{Shared: "<si><t>" + strings.Repeat("a", 30_000) + "</t></si>", Rows: "<row>" + strings.Repeat(first, 2000) + "</row>"}.File(), "more text or formatting"},
		"a long format":        {upload.Workbook{Format: strings.Repeat("@", 600)}.File(), "more text or formatting"},
		"far cells":            {upload.Workbook{Rows: strings.Repeat(`<row><c r="XFD1"><v>1</v></c></row>`, 100)}.File(), "1000000 cells"},
		"a tab cut short":      {upload.Workbook{Rows: `<row><c><v>1</v></c></row><row><c><v>2`}.File(), "cannot be read as an XLSX"},
	} {
		_, err := sheet.Read(c.file)
		assert.ErrorContains(t, err, c.want, name)
	}
}

func TestADateIsFoundWithoutFillingInTheCellsAroundIt(t *testing.T) {
	// LibreOffice writes such a last row, and a program that colours whole rows such far cells.
	rows := `<row><c/><c s="1"><v>46113</v></c></row>` + strings.Repeat(`<row><c r="XFD2" s="1"/></row>`, 5000) + `<row r="1048576"/>`
	sheets, err := sheet.Read(upload.Workbook{Format: "d-mmm", Rows: rows}.File())
	require.NoError(t, err)
	require.Len(t, sheets[0].Rows, 1)
	assert.Equal(t, "d-mmm", sheets[0].Rows[0].Cell(1).Date.Shown)
}

func TestAWorkbooksTextIsMeasuredBeforeItIsRead(t *testing.T) {
	const first, tooMuch, tooLong = `<c t="s"><v>0</v></c>`, "more text or formatting", "128 KB of text in one cell"
	repeat := strings.Repeat
	shared := func(text string, rows int) upload.Workbook {
		return upload.Workbook{Shared: "<si>" + text + "</si>", Rows: repeat("<row>"+first+"</row>", rows)}
	}
	long := "<c><v>" + repeat("a", 2000) + "</v></c>"
	for name, c := range map[string]struct {
		book upload.Workbook
		want string
	}{
		"escapes in one text":    {shared("<t>"+repeat("_x0041_", 2001)+"</t>", 1), tooMuch},
		"escapes split by runs":  {shared(repeat("<r><t>&#95;</t></r><r><t>x0041_</t></r>", 2001), 1), tooMuch},
		"escapes in all":         {shared("<t>"+repeat("_x0041_", 1000)+"</t>", 100), tooMuch},
		"escapes in a cell":      {upload.Workbook{Rows: `<row><c t="inlineStr"><is><t>` + repeat("_x0041_", 2001) + "</t></is></c></row>"}, tooMuch},
		"a long text, not named": {shared(repeat("<r><t>"+repeat("a", 50_000)+"</t></r>", 3), 0), tooLong},
		"a long attribute":       {upload.Workbook{Styles: `<xf a="` + repeat("a", 1<<20) + `"/>`}, tooMuch},
		"a long row":             {upload.Workbook{Rows: "<row>" + repeat(long, 600) + "</row>"}, tooMuch},
		"a row in pieces":        {upload.Workbook{Rows: repeat(`<row r="1">`+long+"</row>", 600)}, tooMuch},
		"a row of shared texts":  {upload.Workbook{Shared: "<si><t>" + repeat("a", 2000) + "</t></si>", Rows: "<row>" + repeat(first, 600) + "</row>"}, tooMuch},
	} {
		_, err := sheet.Read(c.book.File())
		assert.ErrorContains(t, err, c.want, name)
	}

	// A pasted army list has an escape at the end of each line.
	sheets, err := sheet.Read(shared("<t>"+repeat("Six_x000D_\n", 40)+"</t>", 500).File())
	require.NoError(t, err)
	assert.Equal(t, strings.TrimSpace(repeat("Six\r\n", 40)), sheets[0].Rows[499].Cell(0).Text)
}
