package sheet_test

import (
	"testing"

	"github.com/stretchr/testify/require"

	"github.com/muster/muster/internal/files/sheet"
	"github.com/muster/muster/internal/testkit/fuzz"
	"github.com/muster/muster/internal/testkit/upload"
)

func readsOrRefuses(t *testing.T, file []byte) {
	t.Helper()
	opened, err := sheet.Open(file, sheet.Choices{}, roles)
	if err != nil {
		return
	}
	require.Len(t, opened.Reading().Sheets, len(opened.Tables))
	for _, table := range opened.Tables {
		for _, row := range table.Sheet.Rows {
			require.NotEmpty(t, row.Cells[len(row.Cells)-1].Text)
		}
		for _, row := range table.Rows {
			require.Greater(t, row.Number, table.Header.Number)
		}
	}
}

func FuzzCSV(f *testing.F) {
	fuzz.Run(f, [][]byte{
		[]byte("sep=;\n\"Winter\" league\nName;Points\n\"Sample; Sam\" ;1,5\n=\"007\";2\nTotal;3\n"),
		[]byte("\xff\xfeN\x00a\x00m\x00e\x00\t\x00#\x00\r\x00\n\x00A\x00\t\x001\x00"),
	}, readsOrRefuses)
}

// FuzzWorkbook damages a tab before it is zipped, since a damaged zip gets no further than its checksum.
func FuzzWorkbook(f *testing.F) {
	rows := `<row r="1"><c r="A1" t="s"><v>0</v></c><c r="C1" t="inlineStr"><is><t>Points</t></is></c></row>` +
		`<row r="3"><c t="s" s="1"><v>1</v></c><c s="1"><v>46113</v></c><c><f>1+1</f><v>2.50</v></c></row>`
	fuzz.Run(f, [][]byte{[]byte(rows)}, func(t *testing.T, rows []byte) {
		t.Helper()
		readsOrRefuses(t, upload.Workbook{Rows: string(rows), Shared: "<si><t>Name</t></si><si><r><t>Ann</t></r></si>", Format: "d-mmm"}.File())
	})
}
