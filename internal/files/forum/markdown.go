package forum

import (
	"cmp"
	"regexp"
	"strings"

	"golang.org/x/net/html"
	"golang.org/x/net/html/atom"
)

// Markdown rewrites a post as CommonMark, with GitHub's tables and strikethrough.
func Markdown(post string) (string, error) { return rewrite(post, markdown{}) }

type markdown struct{}

var (
	// special has what is markup anywhere in a line, and what begins an address, a mention or an emoji.
	special = regexp.MustCompile("[\\\\`*_\\[\\]#|~{}$^@]|:\\S|(?i:www)\\.|!$")
	// opening has what is markup only at the start of a line.
	opening = regexp.MustCompile(`^\s*(?:[-+=]|\d+[.)](?:\s|$))`)
	// Older dialects let HTML through whatever stands before it, so these are written as entities.
	entities = strings.NewReplacer("&", "&amp;", "<", "&lt;", ">", "&gt;")
)

func (markdown) text(words string) string {
	// Each match has a sign to escape, and a colon may have a second one after it.
	escape := func(found string) string { return sign.ReplaceAllString(found, `\$0`) }
	return opening.ReplaceAllStringFunc(special.ReplaceAllStringFunc(entities.Replace(words), escape), escape)
}

var sign = regexp.MustCompile("[-+=.):!\\\\`*_\\[\\]#|~{}$^@]")

var marks = map[atom.Atom]string{atom.Strong: "**", atom.Em: "*", atom.Del: "~~"}

func (m markdown) element(node *html.Node, inside string) string {
	if mark, known := marks[node.DataAtom]; known {
		return mark + inside + mark
	}
	switch node.DataAtom {
	case atom.P, atom.Ul, atom.Ol, atom.Table:
		return block(inside)
	case atom.H1, atom.H2, atom.H3:
		return block(strings.Repeat("#", int(node.Data[1]-'0')) + " " + strings.ReplaceAll(inside, "  \n", " "))
	case atom.Br:
		return "  \n"
	case atom.Hr:
		return block("***")
	case atom.A:
		return "[" + inside + "](" + address(node, "href") + ")"
	case atom.Img:
		return "![" + m.text(strings.Join(strings.Fields(attribute(node, "alt")), " ")) + "](" + address(node, "src") + ")"
	case atom.Blockquote:
		return block(indent("> ", "> ", inside))
	case atom.Pre:
		fence := strings.Repeat("`", max(3, longestTicks(code(node))+1))
		return block(fence + "\n" + code(node) + "\n" + fence)
	case atom.Code:
		return span(node, inside)
	case atom.Li:
		marker := cmp.Or(map[atom.Atom]string{atom.Ol: "1. "}[node.Parent.DataAtom], "- ")
		return indent(marker, strings.Repeat(" ", len(marker)), inside) + "\n"
	case atom.Thead:
		return inside + strings.Repeat("| --- ", columns(node)) + "|\n"
	case atom.Tr:
		return inside + "|\n"
	case atom.Th, atom.Td:
		return "| " + inside + " "
	default:
		return inside
	}
}

// span marks code within a line. Code that could end the span, or a table's cell, is left as escaped text.
func span(node *html.Node, escaped string) string {
	if strings.ContainsAny(code(node), "`|\n") {
		return escaped
	}
	return "`" + code(node) + "`"
}

func indent(first, rest, lines string) string {
	return first + strings.ReplaceAll(strings.TrimSpace(lines), "\n", "\n"+rest)
}

func longestTicks(text string) (longest int) {
	for run := range strings.FieldsFuncSeq(text, func(r rune) bool { return r != '`' }) {
		longest = max(longest, len(run))
	}
	return longest
}

func columns(head *html.Node) (count int) {
	for node := range head.Descendants() {
		if node.DataAtom == atom.Th {
			count++
		}
	}
	return count
}
