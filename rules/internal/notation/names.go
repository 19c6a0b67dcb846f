package notation

import (
	"fmt"
	"slices"
	"strings"
	"unicode"

	"golang.org/x/text/unicode/norm"

	"github.com/muster/muster/rules/internal/suggest"
)

// Names finds things by what people call them. The zero value is empty.
type Names struct {
	ids map[string]bool
	// byID and byName give the ids that a folded word may mean.
	byID, byName map[string][]string
	choices      []string
}

// maxNamesakes is more things of one name than anyone could tell apart.
const maxNamesakes = 16

// Add lists a thing under its id and, if it has one, its name.
func (n *Names) Add(id, name string) {
	if n.ids == nil {
		n.ids, n.byID, n.byName = map[string]bool{}, map[string][]string{}, map[string][]string{}
	}
	n.ids[id] = true
	n.index(n.byID, id, id)
	if fold(name) != fold(id) {
		n.index(n.byName, name, id)
	}
}

func (n *Names) index(index map[string][]string, word, id string) {
	key := fold(word)
	if ids := index[key]; key != "" && len(ids) < maxNamesakes && !slices.Contains(ids, id) {
		index[key] = append(ids, id)
		n.choices = append(n.choices, word)
	}
}

// matches are the ids that mention may mean. An id outranks a name.
func (n *Names) matches(mention string) []string {
	if n.ids[mention] {
		return []string{mention}
	}
	if ids := n.byID[fold(mention)]; ids != nil {
		return ids
	}
	return n.byName[fold(mention)]
}

// Known is the id that mention plainly means, or else mention itself.
func (n *Names) Known(mention string) string {
	if ids := n.matches(mention); len(ids) == 1 {
		return ids[0]
	}
	return mention
}

// Find is the id that mention means. Among namesakes, likely may pick one out.
func (n *Names) Find(thing, mention string, likely func(id string) bool) (string, error) {
	ids := n.matches(mention)
	if len(ids) > 1 && likely != nil {
		if fewer := slices.DeleteFunc(slices.Clone(ids), func(id string) bool { return !likely(id) }); len(fewer) > 0 {
			ids = fewer
		}
	}
	switch len(ids) {
	case 0:
		return "", fmt.Errorf("there is no %s %.40q%s", thing, mention, n.hint(mention))
	case 1:
		return ids[0], nil
	default:
		return "", fmt.Errorf("%.40q could be %.200s; write the id of one", mention, strings.Join(ids, " or "))
	}
}

// hint also allows for a name that ran on into a misspelt keyword.
func (n *Names) hint(mention string) string {
	words := strings.Fields(mention)
	for end := min(len(words)-1, maxPhrase); end > 0; end-- {
		if start := strings.Join(words[:end], " "); n.matches(start) != nil && suggest.Nearest(mention, n.choices) == "" {
			return fmt.Sprintf("; %.40q is one, but %.40q after it is not understood", start, words[end])
		}
	}
	return suggest.Hint(mention, n.choices)
}

// fold keeps a name's letters and digits, in lower case and without accents.
func fold(name string) string {
	return strings.Map(func(c rune) rune {
		if unicode.IsLetter(c) || unicode.IsDigit(c) {
			return unicode.ToLower(c)
		}
		return -1
	}, norm.NFKD.String(name))
}
