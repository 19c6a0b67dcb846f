package forum

import (
	"strings"

	"golang.org/x/net/html"
	"golang.org/x/net/html/atom"
)

// BBCode rewrites a post for a forum.
func BBCode(post string) (string, error) { return rewrite(post, bbcode{}) }

type bbcode struct{}

// text puts a space of no width after each opening bracket. BBCode has no escape that
// forums agree on, but none takes that for a tag, and it reads the same.
func (bbcode) text(words string) string { return strings.ReplaceAll(words, "[", "[\u200b") }

var bbTags = map[atom.Atom]string{atom.Strong: "b", atom.Em: "i", atom.Del: "s", atom.Td: "td"}

func tagged(tag, inside string) string { return "[" + tag + "]" + inside + "[/" + tag + "]" }

func (b bbcode) element(node *html.Node, inside string) string {
	if tag, known := bbTags[node.DataAtom]; known {
		return tagged(tag, inside)
	}
	switch node.DataAtom {
	case atom.P:
		return block(inside)
	case atom.H1, atom.H2, atom.H3:
		// Forums disagree on what a size means.
		return block(tagged("b", inside))
	case atom.Br:
		return "\n"
	case atom.Hr:
		return block("* * *")
	case atom.A:
		return "[url=" + address(node, "href") + "]" + inside + "[/url]"
	case atom.Img:
		return tagged("img", address(node, "src"))
	case atom.Blockquote:
		return block(tagged("quote", strings.TrimSpace(inside)))
	case atom.Pre:
		return block(tagged("code", b.text(code(node))))
	case atom.Ul:
		return block(tagged("list", "\n"+inside))
	case atom.Ol:
		return block("[list=1]\n" + inside + "[/list]")
	case atom.Li:
		return "[*]" + strings.TrimSpace(inside) + "\n"
	case atom.Table:
		return block(tagged("table", "\n"+inside))
	case atom.Tr:
		return tagged("tr", inside) + "\n"
	case atom.Th:
		return tagged("td", tagged("b", inside))
	default:
		return inside
	}
}
