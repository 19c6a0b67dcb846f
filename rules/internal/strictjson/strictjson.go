// Package strictjson reads JSON that people wrote by hand. Unlike
// encoding/json it refuses unknown, repeated and missing fields, and says where
// each fault is in words that need no knowledge of Go.
//
// A field is required unless its tag has omitempty or omitzero. An integer
// field may carry a tag such as minimum:"1".
package strictjson

import (
	"encoding/json"
	"errors"
	"reflect"
	"strconv"
	"strings"
	"unicode/utf8"
)

// Fault is something wrong with a document.
type Fault struct {
	Path    string
	Offset  int
	Message string
}

// Decode fills target from data. No list or object may exceed maxItems.
// Required fields with the waived names may be absent.
func Decode[T any](data []byte, target *T, maxItems int, waived ...string) *Fault {
	if !json.Valid(data) {
		return syntaxFault(data)
	}
	d := decoder{cursor: cursor{data: data}, maxItems: maxItems, waived: waived}
	fault := d.value(reflect.ValueOf(target).Elem())
	if fault != nil {
		fault.Path = strings.TrimPrefix(fault.Path, ".")
	}
	return fault
}

func syntaxFault(data []byte) *Fault {
	var syntax *json.SyntaxError
	if !errors.As(json.Unmarshal(data, new(json.RawMessage)), &syntax) || strings.Contains(syntax.Error(), "unexpected end") {
		return &Fault{Offset: len(data), Message: "the JSON ends too soon: a closing bracket or quote is missing"}
	}
	offset := int(syntax.Offset) - 1
	found, _ := utf8.DecodeRune(data[offset:])
	cause := syntax.Error()
	switch {
	case strings.Contains(cause, "max depth"):
		cause = "it is nested too deeply"
	case strings.ContainsRune("“”„‘’'", found):
		cause = `text needs straight double quotes ("), not ` + string(found)
	case strings.ContainsRune("]}", found) && strings.HasSuffix(strings.TrimSpace(string(data[:offset])), ","):
		cause = "remove the comma before this " + string(found)
	case found >= utf8.RuneSelf:
		cause = "unexpected character " + strconv.QuoteRune(found)
	}
	return &Fault{Offset: offset, Message: "this is not valid JSON: " + cause}
}

// Position turns an offset into a line and a column, both counted from 1.
func Position(data []byte, offset int) (line, column int) {
	before := strings.ReplaceAll(string(data[:offset]), "\r\n", "\n")
	start := strings.LastIndexAny(before, "\r\n") + 1
	return strings.Count(before, "\n") + strings.Count(before, "\r") + 1, utf8.RuneCountInString(before[start:]) + 1
}

// Find gives the offset of the value at a path such as "events[2].unit", or of
// its nearest ancestor if it is absent. It reports false for invalid JSON.
func Find(data []byte, path string) (offset int, ok bool) {
	if !json.Valid(data) {
		return 0, false
	}
	c := cursor{data: data}
	for rest := "." + path; ; {
		c.peek()
		offset = c.at
		if rest, ok = c.enter(rest); !ok {
			return offset, true
		}
	}
}

// enter moves to the member that begins path, and returns the rest of path.
func (c *cursor) enter(path string) (rest string, ok bool) {
	opener := c.peek()
	if opener != '{' && opener != '[' {
		return "", false
	}
	for i := 0; c.more(i); i++ {
		step := "[" + strconv.Itoa(i) + "]"
		if opener == '{' {
			step = "." + c.key()
		}
		if rest, ok := strings.CutPrefix(path, step); ok && (rest == "" || rest[0] == '.' || rest[0] == '[') {
			return rest, true
		}
		c.skip()
	}
	return "", false
}
