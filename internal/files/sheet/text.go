package sheet

import (
	"strings"

	"golang.org/x/text/cases"
	"golang.org/x/text/unicode/norm"
)

// curly is the apostrophe that a phone or a word processor puts in a name.
var curly = strings.NewReplacer("’", "'", "‘", "'")

// NameKey is the same for two spellings of a name that differ only in case, spacing or the form of an accent or an apostrophe.
func NameKey(name string) string {
	if name = strings.Join(strings.Fields(name), " "); isASCII(name) {
		return strings.ToLower(name) // The same, several times faster.
	}
	return cases.Fold().String(norm.NFC.String(curly.Replace(name)))
}
