package importing

import (
	"maps"
	"net/url"
	"slices"
	"strings"

	"github.com/muster/muster/internal/files/sheet"
)

const (
	uploadField = "upload"
	// confirmField is the button of request.AskFirst, and updateField the one that previews again.
	confirmField, updateField = "fingerprint", "update"
	// The form carries the choices so far unseen, and its controls only edit them. So a control that
	// is left alone changes nothing, and a guess stays a guess. An edit is name=item, or -name=item to remove one.
	editPrefix = "edit."
	// typedPrefix begins a field in which an item is typed, and the choice's name follows it.
	typedPrefix = "typed."
)

// Choices are what has been chosen so far, named as the API's parameters are.
type Choices url.Values

// Get returns a choice that has one value.
func (c Choices) Get(name string) string { return url.Values(c).Get(name) }

// List returns the items of a choice that may have several.
func (c Choices) List(name string) (items []string) {
	for _, value := range c[name] {
		items = append(items, strings.FieldsFunc(value, func(r rune) bool { return r == ',' || r == ' ' })...)
	}
	return items
}

// Sheet returns the choices about how to read a spreadsheet.
func (c Choices) Sheet() sheet.Choices {
	return sheet.Choices{
		Encoding: c.Get(sheet.EncodingChoice), Sheets: c.List(sheet.SheetsChoice), HeadingRow: c.List(sheet.HeadingRowChoice),
		Columns: c.List(sheet.ColumnsChoice), Skip: c.List(sheet.SkipChoice), Keep: c.List(sheet.KeepChoice),
	}
}

// edited returns a form's choices with its edits made.
func edited(posted url.Values) url.Values {
	choices := url.Values{}
	var edits []string
	for _, name := range slices.Sorted(maps.Keys(posted)) {
		typed, isTyped := strings.CutPrefix(name, typedPrefix)
		switch text := strings.TrimSpace(posted.Get(name)); {
		case isTyped && text != "":
			edits = append(edits, typed+"="+text)
		case strings.HasPrefix(name, editPrefix):
			edits = append(edits, text)
		case !isTyped && name != updateField:
			choices[name] = slices.Clone(posted[name])
		}
	}
	for _, edit := range edits {
		apply(choices, edit)
	}
	return choices
}

func apply(choices url.Values, edit string) {
	edit, removes := strings.CutPrefix(edit, "-")
	name, item, found := strings.Cut(edit, "=")
	if !found {
		return
	}
	replaced := []string{name}
	if name == sheet.SkipChoice || name == sheet.KeepChoice {
		replaced = []string{sheet.SkipChoice, sheet.KeepChoice}
	}
	for _, other := range replaced {
		choices[other] = slices.DeleteFunc(choices[other], func(old string) bool { return subject(name, old) == subject(name, item) })
	}
	// A role that is given to one column is taken from any other of its sheet.
	if _, role, _ := strings.Cut(item, ":"); name == sheet.ColumnsChoice && role != sheet.Ignore && !removes {
		tab := item[:strings.Index(item, "!")+1]
		choices[name] = slices.DeleteFunc(choices[name], func(old string) bool { return strings.HasPrefix(old, tab) && strings.HasSuffix(old, ":"+role) })
	}
	if !removes {
		choices.Add(name, item)
	}
}

// subject is what an item is about, such as the column of B:name. A choice has one item for each.
func subject(name, item string) string {
	if name == sheet.SkipChoice || name == sheet.KeepChoice {
		return item
	}
	if end := strings.LastIndexAny(item, ":!"); end >= 0 {
		return item[:end]
	}
	return ""
}

// address returns the page with these choices.
func address(path string, choices url.Values) string {
	path, own, _ := strings.Cut(path, "?")
	query, _ := url.ParseQuery(own) // The path is the program's own.
	maps.Copy(query, choices)
	return path + "?" + query.Encode()
}
