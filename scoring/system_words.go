package scoring

import (
	"fmt"
	"slices"
	"strconv"
	"strings"
)

// Details words the figures of one seat that its score does not show, as in "Primary 45, Secondary 25, Painted".
func (s System) Details(values Values) string {
	sole, _ := s.soleTotal()
	var parts []string
	for _, figure := range s.Figures {
		switch value, has := values[figure.Key]; {
		case !has, figure.Key == sole.Key, value == 0 && (figure.Tick || figure.Shared):
		case figure.Tick:
			parts = append(parts, figure.Label)
		default:
			parts = append(parts, fmt.Sprintf("%s %d", figure.Label, value))
		}
	}
	return strings.Join(parts, ", ")
}

// Summary words one seat's score and figures, as in "2; Casualties 3". It is empty for a seat with neither.
func (s System) Summary(score int, values Values) string {
	parts := []string{s.Details(values)}
	if score != 0 || s.Totals() && len(values) > 0 {
		parts = []string{strconv.Itoa(score), parts[0]}
	}
	return strings.Join(slices.DeleteFunc(parts, func(part string) bool { return part == "" }), "; ")
}

// soleTotal gives the figure that is the whole of the total, if there is one.
func (s System) soleTotal() (sole Figure, ok bool) {
	for _, figure := range s.Figures {
		if figure.adds() && ok {
			return Figure{}, false
		} else if figure.adds() {
			sole, ok = figure, true
		}
	}
	return sole, ok
}
