// Package forum rewrites a post from HTML as BBCode or Markdown, so that one template serves all three.
// It knows the elements of a story. Text stays text, by each language's own means.
package forum

import (
	"fmt"
	"strings"

	"golang.org/x/net/html"
	"golang.org/x/net/html/atom"
)

// dialect is a language to write a post in.
type dialect interface {
	// text keeps words from being read as markup.
	text(words string) string
	// element marks up an element, whose children have been written as inside.
	element(node *html.Node, inside string) string
}

func rewrite(post string, in dialect) (string, error) {
	body := &html.Node{Type: html.ElementNode, Data: "body", DataAtom: atom.Body}
	nodes, err := html.ParseFragment(strings.NewReader(post), body)
	if err != nil {
		return "", fmt.Errorf("read the post: %w", err)
	}
	for _, node := range nodes {
		body.AppendChild(node)
	}
	return strings.TrimSpace(children(body, in)) + "\n", nil
}

func children(parent *html.Node, in dialect) string {
	var written strings.Builder
	for node := range parent.ChildNodes() {
		if node.Type == html.TextNode {
			// A line's end in HTML only lays the source out, since every break that is meant is a <br>.
			written.WriteString(in.text(strings.ReplaceAll(strings.Trim(node.Data, "\n"), "\n", " ")))
			continue
		}
		// A list may follow its item's own words.
		if standsAlone[node.DataAtom] && written.Len() > 0 && !strings.HasSuffix(written.String(), "\n") {
			written.WriteByte('\n')
		}
		written.WriteString(in.element(node, children(node, in)))
	}
	return written.String()
}

var standsAlone = map[atom.Atom]bool{atom.Ul: true, atom.Ol: true, atom.Blockquote: true, atom.Pre: true, atom.H3: true, atom.Hr: true, atom.Table: true}

func block(content string) string { return strings.Trim(content, "\n") + "\n\n" }

func attribute(node *html.Node, name string) string {
	for _, a := range node.Attr {
		if a.Key == name {
			return a.Val
		}
	}
	return ""
}

// encoded has the characters that would end an address early in either language.
var encoded = strings.NewReplacer(
	"[", "%5B", "]", "%5D", "(", "%28", ")", "%29", "<", "%3C", ">", "%3E", `"`, "%22", "'", "%27", " ", "%20", "|", "%7C", `\`, "%5C", "`", "%60", "\n", "%0A",
)

func address(node *html.Node, name string) string { return encoded.Replace(attribute(node, name)) }

// code returns the text within a node, as it is.
func code(node *html.Node) string {
	var text strings.Builder
	for inner := range node.Descendants() {
		if inner.Type == html.TextNode {
			text.WriteString(inner.Data)
		}
	}
	return strings.TrimSuffix(text.String(), "\n")
}
