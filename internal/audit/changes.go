package audit

import (
	"bytes"
	"cmp"
	"encoding/json"
	"fmt"
	"maps"
	"slices"
	"strings"
	"time"
	"unicode/utf8"
)

const (
	// A longer value is left out and not cut short, because half a name would escape the search after an erasure.
	longestValue = 110
	// longestChanges keeps a detail within what an import accepts.
	longestChanges = 900
)

// Changes says what differs between two values, by their JSON paths: "points.win: 3 → 2; rounds: 6 → 5".
// It shows the values, so they must hold nothing private, such as an address or a secret.
func Changes[T any](before, after T) string {
	old, fresh := flatten(before), flatten(after)
	all := maps.Clone(old)
	maps.Copy(all, fresh)
	paths := slices.DeleteFunc(slices.Sorted(maps.Keys(all)), func(path string) bool { return old[path] == fresh[path] })
	var lines []string
	length := 0
	for i, path := range paths {
		line := fmt.Sprintf("%s: %s → %s", path, cmp.Or(old[path], "none"), cmp.Or(fresh[path], "none"))
		if max(utf8.RuneCountInString(old[path]), utf8.RuneCountInString(fresh[path])) > longestValue {
			line = path + ": rewritten"
		}
		if length += utf8.RuneCountInString(line) + len("; "); length > longestChanges {
			lines = append(lines, fmt.Sprintf("and %d more", len(paths)-i))
			break
		}
		lines = append(lines, line)
	}
	return strings.Join(lines, "; ")
}

// Time words a deadline for a detail.
func Time(t time.Time, zone *time.Location) string {
	return t.In(zone).Format("Monday 2 January 2006 at 15:04")
}

// flatten returns a value's texts by path. A list of plain values is one text.
func flatten[T any](value T) map[string]string {
	encoded, _ := json.Marshal(value) // what is audited is also stored or served as JSON
	decoder := json.NewDecoder(bytes.NewReader(encoded))
	decoder.UseNumber()
	var decoded any
	_ = decoder.Decode(&decoded) // it has just been encoded
	texts := map[string]string{}
	addTexts(texts, "", decoded)
	return texts
}

func addTexts(texts map[string]string, path string, value any) {
	switch value := value.(type) {
	case nil:
	case map[string]any:
		for key, member := range value {
			addTexts(texts, strings.TrimPrefix(path+"."+key, "."), member)
		}
	case []any:
		var plain []string
		for i, item := range value {
			if _, nested := item.(map[string]any); nested {
				addTexts(texts, fmt.Sprintf("%s[%d]", path, i), item)
			} else {
				plain = append(plain, fmt.Sprint(item))
			}
		}
		texts[path] = strings.Join(plain, ", ")
	default:
		texts[path] = fmt.Sprint(value)
	}
}
