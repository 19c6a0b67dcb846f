package markdown

import (
	"cmp"
	"html"
	"slices"
	"strings"

	"github.com/yuin/goldmark/ast"
	extended "github.com/yuin/goldmark/extension/ast"
	"github.com/yuin/goldmark/text"
	"github.com/yuin/goldmark/util"
)

// excerptLength is in characters, and about what a link preview shows.
const excerptLength = 180

// Excerpt returns how a story opens, as plain text. It has no address, since one
// might be somebody's private link.
func Excerpt(story string) (headline, opening string) {
	if tangled(story) {
		return "", shorten(story)
	}
	source := []byte(story)
	for block := markdown.Parser().Parse(text.NewReader(source)).FirstChild(); block != nil; block = block.NextSibling() {
		if block.Kind() == extended.KindTable {
			continue
		}
		if block.Kind() != ast.KindHeading {
			opening += " " + plain(block, source)
		} else if opening == "" {
			headline = cmp.Or(headline, plain(block, source))
		}
	}
	return shorten(headline), shorten(opening)
}

func plain(block ast.Node, source []byte) string {
	var words strings.Builder
	for _, node := range nodes(block) {
		part, isText := node.(*ast.Text)
		if isText {
			words.Write(util.UnescapePunctuations(part.Value(source)))
		}
		if node.Type() == ast.TypeBlock || (isText && (part.SoftLineBreak() || part.HardLineBreak())) {
			words.WriteByte(' ')
		}
	}
	return html.UnescapeString(words.String())
}

func shorten(prose string) string {
	words := slices.DeleteFunc(strings.Fields(prose), func(word string) bool {
		return strings.Contains(word, "://") || strings.Count(word, "/") > 1
	})
	characters := []rune(strings.Join(words, " "))
	if len(characters) <= excerptLength {
		return string(characters)
	}
	kept := string(characters[:excerptLength])
	if space := strings.LastIndexByte(kept, ' '); space > len(kept)/2 {
		kept = kept[:space]
	}
	return strings.TrimRight(kept, ".,;:") + "…"
}
