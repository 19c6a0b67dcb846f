package sheet_test

import (
	"archive/zip"
	"bytes"
	"strings"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
	"github.com/xuri/excelize/v2"
	"golang.org/x/text/encoding"
	"golang.org/x/text/encoding/charmap"
	"golang.org/x/text/encoding/unicode"

	"github.com/muster/muster/internal/files/sheet"
)

var roles = sheet.Roles{
	{Name: "name", Label: "Name", Headings: []string{"name", "player"}, Words: []string{"name"}, Holds: sheet.Words | sheet.Code},
	{Name: "points", Label: "Points", Headings: []string{"points"}},
}

func encoded(t *testing.T, as encoding.Encoding, text string) string {
	t.Helper()
	out, err := as.NewEncoder().String(text)
	require.NoError(t, err)
	return out
}

func open(t *testing.T, file string, choices sheet.Choices) *sheet.File {
	t.Helper()
	opened, err := sheet.Open([]byte(file), choices, roles)
	require.NoError(t, err)
	return opened
}

func tableOf(t *testing.T, file []byte) *sheet.Table {
	t.Helper()
	return open(t, string(file), sheet.Choices{}).Tables[0]
}

func names(table *sheet.Table) (all []string) {
	for _, row := range table.Rows {
		all = append(all, table.Text(row, "name"))
	}
	return all
}

func TestAFileAsPeopleSaveItReadsLikeACleanOne(t *testing.T) {
	const clean = "Name,Points\nZoë O’Dice,1\n\"Sample, Sam\",2\n"
	for name, file := range map[string]string{
		"clean":                           clean,
		"byte-order mark and CRLF":        "\ufeff" + strings.ReplaceAll(clean, "\n", "\r\n"),
		"old Mac line ends":               strings.ReplaceAll(clean, "\n", "\r"),
		"UTF-16 with tabs":                encoded(t, unicode.UTF16(unicode.LittleEndian, unicode.UseBOM), "Name\tPoints\nZoë O’Dice\t1\nSample, Sam\t2"),
		"UTF-16, big-endian":              encoded(t, unicode.UTF16(unicode.BigEndian, unicode.UseBOM), clean),
		"Windows-1252":                    encoded(t, charmap.Windows1252, clean),
		"semicolons and decimal commas":   "Name;Points\nZoë O’Dice;1,5\nSample, Sam;2,5\n",
		"a sep line":                      "sep=|\nName|Points\nZoë O’Dice|1\nSample, Sam|2\n",
		"a title and empty rows":          "Winter league, 2026\n\n,\nPLAYER:,points\n,\nZoë O’Dice,1\n\n\"Sample, Sam\",2\n,,\n",
		"spaces around cells":             " Name , Points \n Zoë O’Dice\u00a0 , 1\n \"Sample, Sam\" , 2 \n",
		"a total at the foot":             clean + "Total:,3\n",
		"a title that opens with a quote": "\"Winter\" league\n" + clean,
		"spaces between tabs":             "Name\tPoints\n \"Zoë\u00a0O’Dice\" \t1\nSample, Sam\t2",
		"a note beside the table":         "Name,Points,\nZoë O’Dice,1,owes a fiver\n\"Sample, Sam\",2,\n",
		"lines that are only numbered":    "#,Name,Paid\n1,Zoë O’Dice,TRUE\n2,\"Sample, Sam\",FALSE\n3,,FALSE\n4,,FALSE\n",
		"a count at the foot":             clean + "\n2 players\n",
		"copied from a chat":              "```csv\n" + clean + "```\n",
		"a repeated header":               "Name,Points\nZoë O’Dice,1\nName,Points\n\"Sample, Sam\",2\n",
	} {
		t.Run(name, func(t *testing.T) {
			opened := open(t, file, sheet.Choices{})
			assert.NoError(t, opened.Reading().Err())
			assert.Equal(t, []string{"Zoë O’Dice", "Sample, Sam"}, names(opened.Tables[0]))
		})
	}
}

func TestWhatWouldBeMisreadIsRefusedWithItsPlace(t *testing.T) {
	assert.ErrorContains(t, open(t, "Name\n\nSample, Sam\n", sheet.Choices{}).Reading().Err(), `row 3, column B holds "Sam"`)
	assert.ErrorContains(t, open(t, "Name,\nSam,Sample\nAnn,Example\n", sheet.Choices{}).Reading().Err(), `row 2, column B holds "Sample"`)
	assert.ErrorContains(t, open(t, "Name,name\na,b\n", sheet.Choices{}).Reading().Err(), "repeated in row 1, column B")
}

func TestAFileThatIsNoSpreadsheetIsRefused(t *testing.T) {
	var bomb bytes.Buffer
	zipper := zip.NewWriter(&bomb)
	part, err := zipper.Create("xl/worksheets/sheet1.xml")
	require.NoError(t, err)
	_, err = part.Write(make([]byte, 65<<20))
	require.NoError(t, err)
	require.NoError(t, zipper.Close())

	for file, want := range map[string]string{
		"\x89PNG\r\n\x1a\n\x00\x00\x00\rIHDR": "neither a CSV file nor",
		"\xd0\xcf\x11\xe0 and so on":          "old .xls",
		"Name\nAnn\x00 Example\n":             "line 2 has a zero byte",
		"PK\x03\x04 cut short":                "cannot be read as an XLSX",
		bomb.String():                         "at most 32 MB unzipped",
		" \n,,\n":                             "nothing in it",
		strings.Repeat("a\n", 100_001):        "more than 100000 rows",
	} {
		_, err := sheet.Read([]byte(file))
		assert.ErrorContains(t, err, want)
	}
}

func TestNamesStayTextAndComeBackUnchanged(t *testing.T) {
	awkward := []string{"=1+1", "+44", "-Dash-", "@home", "'=quoted", "'Tis", `Ann "Ace", Jr`, "4/1", "007", "Zoë 🎲"}
	rows := [][]sheet.Value{sheet.Texts("Name", "Points")}
	for _, name := range awkward {
		rows = append(rows, []sheet.Value{sheet.Text(name), sheet.Number(-1.5)})
	}

	csv, err := sheet.WriteCSV(rows)
	require.NoError(t, err)
	assert.Contains(t, string(csv), "\r\n'=1+1,-1.5\r\n'+44,-1.5\r\n'-Dash-,-1.5\r\n'@home,")
	assert.Equal(t, awkward, names(tableOf(t, csv)))

	xlsx, err := sheet.WriteXLSX("Standings", rows)
	require.NoError(t, err)
	assert.Equal(t, awkward, names(tableOf(t, xlsx)))
	book, err := excelize.OpenReader(bytes.NewReader(xlsx))
	require.NoError(t, err)
	formula, err := book.GetCellFormula("Standings", "A2")
	require.NoError(t, err)
	assert.Empty(t, formula)
}

func TestACellThatBecameADateIsMarked(t *testing.T) {
	book := excelize.NewFile()
	day := time.Date(2026, time.April, 1, 0, 0, 0, 0, time.UTC)
	require.NoError(t, book.SetSheetRow("Sheet1", "A3", &[]any{"4/1", day, 0.5}))
	for cell, format := range map[string]int{"B3": 16, "C3": 9} {
		style, err := book.NewStyle(&excelize.Style{NumFmt: format})
		require.NoError(t, err)
		require.NoError(t, book.SetCellStyle("Sheet1", cell, cell, style))
	}
	file, err := book.WriteToBuffer()
	require.NoError(t, err)

	sheets, err := sheet.Read(file.Bytes())
	require.NoError(t, err)
	assert.Equal(t, []sheet.Row{{Number: 3, Cells: []sheet.Cell{{Text: "4/1"}, {Text: "1-Apr", Date: &sheet.Date{Time: day, Shown: "d-mmm"}}, {Text: "50%"}}}}, sheets[0].Rows)
}
