package sheet_test

import (
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
	"golang.org/x/text/encoding/ianaindex"

	"github.com/muster/muster/internal/files/sheet"
)

func TestEachDoubtNamesAChoiceThatSettlesIt(t *testing.T) {
	for name, c := range map[string]struct {
		file, doubt string
		choices     sheet.Choices
	}{
		"two likely columns": {"Team name,Real name\nReds,Ann\nBlues,Bo\n", "columns=A:name", sheet.Choices{Columns: []string{"b:name"}}},
		"a repeated heading": {"Name,Name\nAnn,Lee\nBo,Ray\n", "columns=B:ignore", sheet.Choices{Columns: []string{"B:ignore"}}},
		"no headings":        {"Ann\nBo\n", "heading_row=none", sheet.Choices{HeadingRow: []string{"none"}, Columns: []string{"A:name"}}},
		"unknown headings":   {"Wer\nAnn\nBo\n", "heading_row=1", sheet.Choices{HeadingRow: []string{"1"}, Columns: []string{"1!A:name"}}},
	} {
		assert.ErrorContains(t, open(t, c.file, sheet.Choices{}).Reading().Err(), c.doubt, name)
		settled := open(t, c.file, c.choices)
		assert.NoError(t, settled.Reading().Err(), name)
		assert.Equal(t, []string{"Ann", "Bo"}, names(settled.Tables[0]), name)
	}
}

func TestAHeadingCountsOnlyIfTheValuesSuitIt(t *testing.T) {
	assert.Equal(t, []string{"Ann"}, names(tableOf(t, []byte("Name,Billing name\nann@example.test,Ann\n"))))
	assert.Equal(t, []string{"Ann"}, names(tableOf(t, []byte("Name,Real name\n,Ann\n"))))
}

func TestRowsAreLeftOutOrKeptByChoice(t *testing.T) {
	file := open(t, "Name\nAnn\nBo\n\nCy\nDi\nTotal\n", sheet.Choices{Skip: []string{"3-5"}, Keep: []string{"7"}})
	assert.Equal(t, []string{"Ann", "Di", "Total"}, names(file.Tables[0]))
	assert.Equal(t, []sheet.LeftOut{{Row: 3, Why: "Left out by choice"}, {Row: 5, Why: "Left out by choice"}}, file.Reading().Sheets[0].LeftOut)
}

func TestAChoiceThatNamesNothingIsRefused(t *testing.T) {
	for want, choices := range map[string]sheet.Choices{
		`skip: "9" names no row`:           {Skip: []string{"9"}},
		`keep: "2!2" names no row`:         {Keep: []string{"2!2"}},
		`heading_row: "top" names no row`:  {HeadingRow: []string{"top"}},
		`"Z:name" names no column`:         {Columns: []string{"Z:name"}},
		"one of: name, points, ignore":     {Columns: []string{"A:age"}},
		"Columns A and B are both":         {Columns: []string{"A:name", "B:name"}},
		`sheets: The file has no tab "Ex"`: {Sheets: []string{"Ex"}},
	} {
		assert.ErrorContains(t, open(t, "Name,Points\nAnn,1\n", choices).Reading().Err(), want)
	}
}

func legacy(t *testing.T, name, text string) string {
	t.Helper()
	as, err := ianaindex.IANA.Encoding(name)
	require.NoError(t, err)
	return encoded(t, as, text)
}

func TestAFileInAnotherEncodingIsDoubtedAndCanBeChosen(t *testing.T) {
	for encoding, people := range map[string][]string{
		"windows-1250": {"Łucja Bąk", "Jiří Malý", "Eva Dvořák", "Ana Kovačič", "Ivo Petrović", "Jan Kamiński", "Pál Erdős", "Ola Tęcza", "Petr Němec", "Jan Čech", "Adam Śliwa", "Ewa Woźniak", "Ion Şerban", "Ala Wiśnia", "Ion Bălan"},
		"windows-1251": {"Иван Петров", "Ян Ли"},
		"windows-1253": {"Νίκος"},
		"windows-1254": {"Ayşe Kaya", "Can Yılmaz", "Ali Doğan", "İpek Er"},
		"windows-1257": {"Jānis Bērziņš", "Rūta Šimkutė"},
		"macintosh":    {"René Roy", "Jörg Ott", "Zoë Lee", "José Paz", "Jürgen Ott"},
		"ibm850":       {"René Roy", "Jürgen Ott", "Jörg Ott"},
		"shift_jis":    {"山田 太郎"},
		"gbk":          {"张伟"},
		"euc-kr":       {"김민준"},
	} {
		for _, person := range people {
			file := legacy(t, encoding, "Name\n"+person+"\n")
			reading := open(t, file, sheet.Choices{}).Reading()
			assert.ErrorContains(t, reading.Err(), "encoding=", person)
			samples := map[string]string{}
			for _, offered := range reading.Encodings {
				samples[offered.Name] = offered.Sample
			}
			assert.Equal(t, person, samples[encoding])

			chosen := open(t, file, sheet.Choices{Encoding: encoding})
			assert.NoError(t, chosen.Reading().Err(), person)
			assert.Equal(t, []string{person}, names(chosen.Tables[0]))
		}
	}
}

func TestAWesternFileNeedsNoChoice(t *testing.T) {
	for _, person := range []string{
		"Zoë O’Dice", "Hélène Lefèvre", "Ève Bœuf", "François Côté", "Jürgen Größer", "Søren Kjær", "Åsa Öberg", "Päivi Hämäläinen", "Iñaki Muñoz",
		"João Simões", "Inês Conceição", "Niccolò Forlì", "Seán Ó Sé", "Geneviève Lévêque", "Ann “Ace” Lee", "RENÉ MÜLLER", "Mª José", "Anaïs – £5", "Miloš Žák", "Mercè Solà",
	} {
		file := open(t, legacy(t, "windows-1252", "Name,Notes\n"+person+",£ten\n"), sheet.Choices{})
		assert.NoError(t, file.Reading().Err(), person)
		assert.Equal(t, []string{person}, names(file.Tables[0]))
	}
}
