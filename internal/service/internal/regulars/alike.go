package regulars

import (
	"slices"
	"strings"
	"unicode"
)

// slipLength is the length from which a word with one slip in it is still recognised.
const slipLength = 4

// alike reports whether two names may be one person's: each word of the shorter is a different word
// of the longer, or its beginning, or that word with one slip. So Sam Kerr is like Sam, Sam K and Samuel Kerr.
func alike(a, b []string) bool {
	if len(a) > len(b) {
		a, b = b, a
	}
	// The words that both have are set aside first, so that an initial takes none of them.
	spare := slices.Clone(b)
	var unpaired []string
	for _, word := range a {
		if at := slices.Index(spare, word); at >= 0 {
			spare = slices.Delete(spare, at, at+1)
		} else {
			unpaired = append(unpaired, word)
		}
	}
	for _, word := range unpaired {
		at := slices.IndexFunc(spare, func(other string) bool { return near(word, other) })
		if at < 0 {
			return false
		}
		spare = slices.Delete(spare, at, at+1)
	}
	return true
}

func near(a, b string) bool {
	if len(a) > len(b) {
		a, b = b, a
	}
	// A number is there to tell people apart.
	if strings.ContainsFunc(a, unicode.IsDigit) || strings.ContainsFunc(b, unicode.IsDigit) {
		return false
	}
	return strings.HasPrefix(b, a) || oneSlip([]rune(a), []rune(b))
}

// oneSlip reports whether two words differ by one letter that is added or changed, or by two that are swapped.
func oneSlip(a, b []rune) bool {
	if max(len(a), len(b)) < slipLength {
		return false
	}
	for len(a) > 0 && len(b) > 0 && a[0] == b[0] {
		a, b = a[1:], b[1:]
	}
	for len(a) > 0 && len(b) > 0 && a[len(a)-1] == b[len(b)-1] {
		a, b = a[:len(a)-1], b[:len(b)-1]
	}
	swapped := len(a) == 2 && len(b) == 2 && a[0] == b[1] && a[1] == b[0]
	return swapped || max(len(a), len(b)) <= 1
}
