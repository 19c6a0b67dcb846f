package sheet

import (
	"bytes"
	"fmt"
	"regexp"
	"slices"
	"strings"
	"unicode/utf8"

	"golang.org/x/text/encoding/ianaindex"

	"github.com/muster/muster/internal/files/plaintext"
)

// Encoding is one way to read a file that is not Unicode.
type Encoding struct {
	Name  string `json:"name"`
	Label string `json:"label"`
	// Sample is some of the file's values, read in that way.
	Sample string `json:"sample"`
}

// offered are the encodings in which spreadsheet programs save CSV files. The first is used unless another is chosen.
var offered = []Encoding{
	{Name: "windows-1252", Label: "Western European"},
	{Name: "windows-1250", Label: "Central European"},
	{Name: "windows-1251", Label: "Cyrillic"},
	{Name: "macintosh", Label: "Western European, from a Mac"},
	{Name: "windows-1254", Label: "Turkish"},
	{Name: "windows-1257", Label: "Baltic"},
	{Name: "windows-1253", Label: "Greek"},
	{Name: "windows-1255", Label: "Hebrew"},
	{Name: "windows-1256", Label: "Arabic"},
	{Name: "windows-1258", Label: "Vietnamese"},
	{Name: "windows-874", Label: "Thai"},
	{Name: "shift_jis", Label: "Japanese"},
	{Name: "gbk", Label: "Simplified Chinese"},
	{Name: "big5", Label: "Traditional Chinese"},
	{Name: "euc-kr", Label: "Korean"},
	{Name: "iso-8859-2", Label: "Central European, from Linux"},
	{Name: "ibm850", Label: "Western European, from MS-DOS"},
	{Name: "ibm852", Label: "Central European, from MS-DOS"},
	{Name: "ibm866", Label: "Cyrillic, from MS-DOS"},
}

func (f *File) encoding() string {
	if f.choices.Encoding == "" {
		return offered[0].Name
	}
	return strings.ToLower(f.choices.Encoding)
}

// decode returns a CSV file that is not Unicode as UTF-8, and any other file as it is.
func (f *File) decode(data []byte) ([]byte, error) {
	if len(data) > MaxBytes {
		return nil, errTooLarge
	}
	if isBinary(data) || plaintext.IsUnicode(data) {
		return data, nil
	}
	f.legacy = data
	text, known := decodeAs(f.encoding(), data)
	if !known {
		return nil, fmt.Errorf("the encoding %.40q is unknown: give one such as windows-1250", f.choices.Encoding)
	}
	return text, nil
}

func decodeAs(name string, data []byte) (text []byte, known bool) {
	encoding, err := ianaindex.IANA.Encoding(name)
	if err != nil || encoding == nil {
		return nil, false
	}
	return plaintext.As(encoding, data), true
}

// notWestern matches what no name in a Western European language has, and text in any other
// encoding soon shows when it is read as that. It never picks an encoding: it only makes Muster ask.
var notWestern = regexp.MustCompile(strings.Join([]string{
	// A sign stands within a word.
	`[£¥³¹¼½¾¿¡±¶¬¯¸¨¤¦§¢×÷ƒˆ˜†‡‰‹›‚]\pL|\pL[£¥³¹¾¿±¶ƒˆ˜†‡‰‚‘]|\pL[¼½¡¬¯¸¨¤¦§¢×÷‹›„“”•©«…]\pL|\pL[–—]\p{Ll}|\p{Ll}\p{Ll}’[a-rt-z]|[ºª]\pL\pL`,
	// Accents come in a run, or a capital follows a small letter.
	`[À-ÿ]{4}|(?:^|\PL)[À-ÿ]{2,3}(?:\PL|$)|\p{Ll}[À-ÞŠŒŽ](?:\p{Ll}|\PL|$)|\p{Lu}[ŠŒŽ]\p{Ll}|[ÂÃ][\x{80}-¿]`,
	// A letter stands where those languages never put it.
	`(?i:[ýÿ]|ð[aeiu]n|þ[ae]|(?:^|\PL)(?:[ðß]|œ[^iu]|è[^v\PL])|[ìòù]\pL|ñ(?:[^aeiouáéíóú]|$)|õ(?:[^e]|$)|iæ(?:\PL|$))`,
	`(?i:è[aeiouáí]|[aeiou]è(?:\PL|$)|ê(?:[cdgkp][^h]|b)|[øè]\pL*[áíú]|[áíú]\pL*[øè]|ã[^eios\PL]|[aeioy]œ|œ(?:\PL|$)|(?:ait|yt|ien)ë(?:\PL|$)|[^aeiou\PL]š[^aeiou\PL])`,
}, "|"))

// showEncodings offers each encoding with the values that tell them apart, and doubts one that gives unlikely text.
func (f *File) showEncodings(r *Reading) {
	if f.legacy == nil {
		return
	}
	r.Encoding = f.encoding()
	odd := f.findValue(func(text string) bool {
		return strings.ContainsRune(text, utf8.RuneError) || f.choices.Encoding == "" && notWestern.MatchString(text)
	})
	if odd != "" {
		r.Doubts = append(r.Doubts, Doubt{
			Choice: EncodingChoice, Answers: []string{"encoding=windows-1252", "encoding=windows-1250", "another, or save the file as CSV UTF-8"},
			Message: fmt.Sprintf("The file is not Unicode, and its letters may be misread, as in %.40q.", odd),
		})
	}
	sample := legacySample(f.legacy)
	for _, e := range offered {
		text, _ := decodeAs(e.Name, sample)
		if e.Sample = string(text); e.Name == r.Encoding || !strings.ContainsRune(e.Sample, utf8.RuneError) {
			r.Encodings = append(r.Encodings, e)
		}
	}
}

// findValue returns the first value that is read and matches. Where no column is read yet, it looks at them all.
func (f *File) findValue(matches func(string) bool) string {
	t := f.Tables[0] // A CSV file is one sheet.
	read := map[int]bool{}
	for role := range t.columns {
		read[t.Column(role)] = true
	}
	for _, row := range t.Rows {
		for column, cell := range row.Cells {
			if (read[column] || len(read) == 0) && !isASCII(cell.Text) && matches(cell.Text) {
				return cell.Text
			}
		}
	}
	return ""
}

func isASCII(text string) bool {
	return !strings.ContainsFunc(text, func(r rune) bool { return r >= utf8.RuneSelf })
}

// legacySample returns the first few values below a file's first line that are not ASCII, or else those in it.
func legacySample(data []byte) []byte {
	const longest, most = 60, 4
	var found [][]byte
	first, rest, _ := bytes.Cut(data, []byte("\n"))
	for _, part := range [][]byte{rest, first} {
		for value := range bytes.FieldsFuncSeq(part, func(r rune) bool { return strings.ContainsRune("\t;,\"\r\n", r) }) {
			if len(value) > longest || isASCII(string(value)) || slices.ContainsFunc(found, func(seen []byte) bool { return bytes.Equal(seen, value) }) {
				continue
			}
			if found = append(found, value); len(found) == most {
				return bytes.Join(found, []byte(", "))
			}
		}
	}
	return bytes.Join(found, []byte(", "))
}
