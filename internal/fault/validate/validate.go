// Package validate tidies and validates what users type, collecting every problem
// so that a form can show them all at once.
package validate

import (
	"fmt"
	"net/mail"
	"regexp"
	"strings"
	"unicode"
	"unicode/utf8"

	"github.com/muster/muster/internal/fault"
)

// Lengths, in characters, of the kinds of text that users type.
const (
	MaxName   = 100
	MaxReason = 1000
	MaxStory  = 20000
	maxEmail  = 254
)

// maxProblems keeps a file that is wrong in every place from filling the memory with messages.
const maxProblems = 1000

// Fields collects the problems of one input. The zero value is ready to use.
type Fields struct {
	problems []fault.Field
}

// Fail records a problem with a field.
func (f *Fields) Fail(field, format string, args ...any) {
	if len(f.problems) < maxProblems {
		f.problems = append(f.problems, fault.Field{Name: field, Message: fmt.Sprintf(format, args...)})
	}
}

// Count returns how many problems have been recorded.
func (f *Fields) Count() int { return len(f.problems) }

// Err returns a refusal that lists every problem, or nil.
func (f *Fields) Err() error {
	if len(f.problems) == 0 {
		return nil
	}
	return fault.InvalidFields(f.problems...)
}

// FirstFew is Err for a file, which if wholly wrong has more problems than anyone would read.
func (f *Fields) FirstFew() error {
	const few = 20
	return (&Fields{problems: f.problems[:min(len(f.problems), few)]}).Err()
}

// Name returns a required single line, trimmed.
func (f *Fields) Name(field, value string) string {
	value = f.Line(field, value, MaxName)
	if isBlank(value) {
		f.Fail(field, "Enter a name.")
	}
	return value
}

// PersonName is Name for a person. It refuses an email address, because names are published.
func (f *Fields) PersonName(field, value string) string {
	value = f.Name(field, value)
	if AddressIn(value) != "" {
		f.Fail(field, "Enter a name, not an email address: other people will see it.")
	}
	return value
}

// Line returns an optional single line, trimmed.
func (f *Fields) Line(field, value string, limit int) string {
	value = f.Text(field, value, limit)
	if strings.ContainsAny(value, "\n\t\u2028\u2029") {
		f.Fail(field, "Keep this to one line, without tabs.")
	}
	return value
}

// Text returns optional text, trimmed and with Unix line ends.
func (f *Fields) Text(field, value string, limit int) string {
	value = strings.TrimSpace(lineEnds.Replace(value))
	switch length := utf8.RuneCountInString(value); {
	case !utf8.ValidString(value):
		f.Fail(field, "This is not UTF-8 text.")
	case strings.ContainsFunc(value, isControl):
		f.Fail(field, "Remove the invisible control characters.")
	case length > limit:
		f.Fail(field, "Use at most %d characters; this has %d.", limit, length)
	}
	return value
}

// Reason returns the required explanation of a decision.
func (f *Fields) Reason(field, value string) string {
	value = f.Text(field, value, MaxReason)
	if isBlank(value) {
		f.Fail(field, "Give a reason.")
	}
	return value
}

// Email returns a required address in lower case, which is how both databases
// come to agree on which addresses are the same.
func (f *Fields) Email(field, value string) string {
	var syntax Fields
	value = syntax.StoredEmail(field, value)
	if syntax.Err() != nil || !mailDomain.MatchString(value) {
		f.Fail(field, notAnEmail)
	}
	return value
}

const notAnEmail = "Enter an email address such as name@example.com."

// mailDomain matches the end of an address that mail can reach: two or more labels, of which the last is a word.
var mailDomain = regexp.MustCompile(`@([\pL\pN]([\pL\pM\pN-]*[\pL\pM\pN])?\.)+\pL[\pL\pM\pN-]*[\pL\pM\pN]$`)

// StoredEmail is [Fields.Email] for an address that may be on record already, as
// when signing in or importing an export. Its domain may be a single word.
func (f *Fields) StoredEmail(field, value string) string {
	value = strings.ToLower(strings.TrimSpace(value))
	parsed, err := mail.ParseAddress(value)
	if err != nil || parsed.Address != value || len(value) > maxEmail || strings.ContainsFunc(value, isUnreadable) {
		f.Fail(field, notAnEmail)
	}
	return value
}

// Between checks that a number lies in a range, ends included.
func (f *Fields) Between(field string, value, low, high int) {
	if value < low || value > high {
		f.Fail(field, "Use a number from %d to %d, not %d.", low, high, value)
	}
}

var lineEnds = strings.NewReplacer("\r\n", "\n", "\r", "\n")

// isControl includes the two overrides of direction, which would reverse the text that follows on a page.
func isControl(r rune) bool {
	return (unicode.IsControl(r) && r != '\n' && r != '\t') || r == '\u202d' || r == '\u202e'
}

// isBlank reports whether text shows nothing: it has only spaces, marks and zero-width characters.
func isBlank(text string) bool {
	return !strings.ContainsFunc(text, func(r rune) bool { return !unicode.In(r, unicode.Z, unicode.M, unicode.Cf) })
}

func isUnreadable(r rune) bool { return r == utf8.RuneError || !unicode.IsPrint(r) }

// OptionalEmail is [Fields.Email] for a field that may be left empty.
func (f *Fields) OptionalEmail(field, value string) string {
	if strings.TrimSpace(value) == "" {
		return ""
	}
	return f.Email(field, value)
}
