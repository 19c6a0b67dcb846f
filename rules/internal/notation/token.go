package notation

import (
	"fmt"
	"regexp"
	"strconv"
	"strings"
	"unicode"
)

// maxTokens bounds one line, far above the longest that a real game needs.
const maxTokens = 20_000

type tokenKind int

const (
	endOfLine tokenKind = iota
	word
	quoted
	mark
)

type token struct {
	kind tokenKind
	text string
	// key is the text as keywords are compared; quoted text has none.
	key    string
	column int
	// joined means that no space stands before it.
	joined bool
	// measured marks a number that had a unit, as 12" has.
	measured bool
}

const (
	marks        = ",;:()=/>→"
	doubleQuotes = `"“”„‟″«»`
	singleQuotes = `'‘’‚`
)

var (
	plainSpelling = strings.NewReplacer("‐", "-", "‑", "-", "‒", "-", "–", "-", "—", "-", "−", "-", "×", "x", "’", "'", "‘", "'")
	keySpelling   = strings.NewReplacer("_", "", "-", "", "armour", "armor")
	measure       = regexp.MustCompile(`^([\d.-]*\d)(?i:in|inch|inches|sq|'')$`)
)

// keyOf spells a keyword so that "Armour-roll" and "armor_roll" are one.
func keyOf(text string) string { return keySpelling.Replace(strings.ToLower(text)) }

func isSpace(c rune) bool { return unicode.IsSpace(c) || c == '\ufeff' || c == '\u200b' }

// split cuts a line into tokens, up to any comment. A fault has no line yet.
func split(line string) ([]token, *Fault) {
	var tokens []token
	text := []rune(line)
	for at, last := 0, -1; at < len(text); {
		if isSpace(text[at]) {
			at++
			continue
		}
		if startsComment(text[at:], tokens) {
			break
		}
		t, length := scan(text[at:])
		t.column, t.joined = at+1, at == last
		switch {
		case length == 0:
			return nil, &Fault{Place{Column: t.column}, "this quote is never closed"}
		case len(tokens) == maxTokens:
			return nil, &Fault{Place{Column: t.column}, fmt.Sprintf("the line is longer than the limit of %d words", maxTokens)}
		}
		tokens = append(tokens, t)
		at += length
		last = at
	}
	return tokens, nil
}

// startsComment spares the # of "Squad #2" and of the cell "1/#".
func startsComment(rest []rune, before []token) bool {
	if rest[0] != '#' || len(before) == 0 {
		return rest[0] == '#'
	}
	return before[len(before)-1].key != "/" && (len(rest) == 1 || !unicode.IsDigit(rest[1]))
}

// scan reads one token, and gives its length, which is zero for an open quote.
func scan(text []rune) (token, int) {
	switch first := text[0]; {
	case strings.ContainsRune(doubleQuotes, first):
		return scanQuoted(text, doubleQuotes)
	case strings.ContainsRune(singleQuotes, first):
		return scanQuoted(text, singleQuotes)
	case len(text) > 1 && text[1] == '>' && plainSpelling.Replace(string(first)) == "-":
		return token{kind: mark, text: "->", key: ">"}, 2
	case strings.ContainsRune(marks, first):
		return token{kind: mark, text: string(first), key: string(first)}, 1
	}
	n := 1
	for n < len(text) && !isSpace(text[n]) && !strings.ContainsRune(marks+doubleQuotes, text[n]) && string(text[n:min(n+2, len(text))]) != "->" {
		n++
	}
	t := token{kind: word, text: plainSpelling.Replace(string(text[:n]))}
	if n == len(text) && n > 1 {
		t.text = strings.TrimSuffix(t.text, ".") // phones end a line with a full stop
	}
	if unicode.IsDigit(text[0]) {
		if m := measure.FindStringSubmatch(t.text); m != nil {
			t.text, t.measured = m[1], true
		} else if n < len(text) && strings.ContainsRune(doubleQuotes, text[n]) {
			t.measured = true
			n++
		}
	}
	t.key = keyOf(t.text)
	return t, n
}

func scanQuoted(text []rune, closers string) (token, int) {
	var content strings.Builder
	for at := 1; at < len(text); at++ {
		c := text[at]
		if strings.ContainsRune(closers, c) {
			return token{kind: quoted, text: content.String()}, at + 1
		}
		if c == '\\' && at+1 < len(text) {
			escape := string(text[at:min(at+len(`\U0010ffff`), len(text))])
			if meant, _, tail, err := strconv.UnquoteChar(escape, '"'); err == nil {
				c, at = meant, at+len(escape)-len(tail)-1
			} else if strings.ContainsRune(closers, text[at+1]) {
				c, at = text[at+1], at+1
			}
		}
		content.WriteRune(c)
	}
	return token{}, 0
}

// quote writes text so that scanQuoted reads it back.
func quote(text string) string {
	escaped := strconv.Quote(text)
	for _, c := range doubleQuotes[1:] {
		escaped = strings.ReplaceAll(escaped, string(c), `\`+string(c))
	}
	return escaped
}
