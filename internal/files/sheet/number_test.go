package sheet_test

import (
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
	"github.com/xuri/excelize/v2"

	"github.com/muster/muster/internal/files/sheet"
	"github.com/muster/muster/internal/testkit/upload"
)

func TestANumberIsReadOnlyWhereItIsCertain(t *testing.T) {
	for text, want := range map[string]float64{"12": 12, "4,5": 4.5, "4.50": 4.5, "1.200E+02": 120, "１２": 12} {
		n, ok := sheet.ParseNumber(text)
		assert.True(t, ok, text)
		assert.InDelta(t, want, n, 0, text)
	}
	for _, text := range []string{"", "1,200", "1.200", "-3", "NaN", "0x10", "4/1"} {
		_, ok := sheet.ParseNumber(text)
		assert.False(t, ok, text)
	}
}

func TestAFormatNeitherRoundsANumberNorPartsItsThousands(t *testing.T) {
	book := excelize.NewFile()
	require.NoError(t, book.SetSheetRow("Sheet1", "A1", &[]float64{1200, 4.5}))
	style, err := book.NewStyle(&excelize.Style{NumFmt: 3}) // #,##0
	require.NoError(t, err)
	require.NoError(t, book.SetCellStyle("Sheet1", "A1", "B1", style))
	content, err := book.WriteToBuffer()
	require.NoError(t, err)

	sheets, err := sheet.Read(content.Bytes())
	require.NoError(t, err)
	assert.Equal(t, []sheet.Cell{{Text: "1200"}, {Text: "4.5"}}, sheets[0].Rows[0].Cells)
}

func TestAFormatCountsWhereItSaysWhatWasTyped(t *testing.T) {
	for _, c := range []struct{ format, stored, want string }{
		{"General", "0.30000000000000004", "0.3"}, {"0.0", "88", "88"}, {`"£"0.00`, "12.5", "12.5"}, {"000", "7", "007"}, {"0.0%", "0.07", "7%"},
		{"?/?", "4", "4/1"}, {"# ?/?", "0.5", "1/2"}, {"h:mm", "0.504861111111111", "12:07"}, {"[h]:mm:ss", "1.25833333333333", "30:12:00"},
		{`[$-809]dd\/mm\/yyyy\ hh:mm:ss AM/PM`, "46113.75", "01/04/2026 18:00:00"}, {`d "de" mmmm`, "46113", "1 April"},
	} {
		format := strings.ReplaceAll(c.format, `"`, "&quot;")
		sheets, err := sheet.Read(upload.Workbook{Format: format, Rows: `<row><c s="1"><v>` + c.stored + `</v></c><c t="b"><v>0</v></c></row>`}.File())
		require.NoError(t, err, c.format)
		assert.Equal(t, c.want, sheets[0].Rows[0].Cell(0).Text, c.format)
		assert.Equal(t, "FALSE", sheets[0].Rows[0].Cell(1).Text)
	}
}

func TestAWholeNumberMayHaveIdleDecimals(t *testing.T) {
	for text, whole := range map[string]bool{"88": true, "88.0": true, "88,00": true, "8.8E+01": true, "88.5": false, "88.000": false, "9e99": false} {
		n, ok := sheet.ParseWhole(text)
		assert.Equal(t, whole, ok && n == 88, text)
	}
}

func BenchmarkAWorkbookOfDates(b *testing.B) {
	file := upload.Workbook{Format: "dddd d mmmm yyyy hh:mm", Rows: strings.Repeat("<row>"+strings.Repeat(`<c s="1"><v>46113.5</v></c>`, 10)+"</row>", 30_000)}.File()
	for b.Loop() {
		_, err := sheet.Read(file)
		require.NoError(b, err)
	}
}
