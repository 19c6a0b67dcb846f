package view

import "strings"

// InWords lists names as a sentence does: "Ada, Bo and Cy".
func InWords(names []string) string {
	if last := len(names) - 1; last > 0 {
		return strings.Join(names[:last], ", ") + " and " + names[last]
	}
	return strings.Join(names, "")
}
