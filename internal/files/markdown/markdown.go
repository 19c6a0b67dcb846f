// Package markdown draws the stories that players write in Markdown, so that they run nothing,
// and load nothing but their own photos.
package markdown

import (
	"html"
	"io"
	"net/url"
	"reflect"
	"regexp"
	"slices"
	"strings"

	"github.com/yuin/goldmark"
	"github.com/yuin/goldmark/ast"
	"github.com/yuin/goldmark/extension"
	extended "github.com/yuin/goldmark/extension/ast"
	"github.com/yuin/goldmark/parser"
	markup "github.com/yuin/goldmark/renderer/html"
	"github.com/yuin/goldmark/text"
	"github.com/yuin/goldmark/util"
)

// markdown has no parsers for HTML, which therefore stays text. A line break is
// kept, since people on phones mean the ones that they type.
var markdown = goldmark.New(
	goldmark.WithParser(parser.NewParser(
		parser.WithBlockParsers(without(parser.DefaultBlockParsers(), parser.NewHTMLBlockParser())...),
		parser.WithInlineParsers(without(parser.DefaultInlineParsers(), parser.NewRawHTMLParser())...),
		parser.WithParagraphTransformers(parser.DefaultParagraphTransformers()...),
	)),
	// The pages' security policy refuses a style attribute.
	goldmark.WithExtensions(extension.Strikethrough, extension.Linkify, extension.NewTable(extension.WithTableCellAlignMethod(extension.TableCellAlignAttribute))),
	goldmark.WithRendererOptions(markup.WithHardWraps()),
)

func without[Parser any](all []util.PrioritizedValue, unwanted Parser) []util.PrioritizedValue {
	return slices.DeleteFunc(all, func(one util.PrioritizedValue) bool {
		return reflect.TypeOf(one.Value) == reflect.TypeOf(unwanted)
	})
}

// storyHeading is the level of every heading in a story, which stands under its byline.
const storyHeading = 3

const (
	mostBrackets = 500
	mostCells    = 20_000
)

var nestedDeep = regexp.MustCompile(`(?m)^(?:[ \t]*(?:>|[-+*][ \t]|\d+[.)][ \t])){64}`)

// tangled reports whether a story has what nobody writes, and what takes the parser
// quadratic time: hundreds of links, quotes and lists within each other without end,
// or a wide table of many rows, each of which is filled out with empty cells.
func tangled(story string) bool {
	widest := 0
	for line := range strings.Lines(story) {
		widest = max(widest, strings.Count(line, "|"))
	}
	return widest*strings.Count(story, "\n") > mostCells || strings.Count(story, "[") > mostBrackets || nestedDeep.MatchString(story)
}

// mostHTML is more than the longest story needs, unless it names one long address again and again.
const mostHTML = 128 << 10

// HTML returns a story as HTML, or as it was typed if it is tangled or would come out too large.
// The photos are the only images that it may show.
func HTML(story string, photos []Photo) string {
	if !tangled(story) {
		source := []byte(story)
		document := markdown.Parser().Parse(text.NewReader(source))
		for _, node := range nodes(document) {
			tame(node, source, photos)
		}
		var drawn bounded
		if markdown.Renderer().Render(&drawn, source, document) == nil {
			return drawn.html.String()
		}
	}
	return `<p class="story">` + html.EscapeString(story) + "</p>"
}

// bounded takes up to mostHTML bytes.
type bounded struct{ html strings.Builder }

func (b *bounded) Write(more []byte) (int, error) {
	if b.html.Len()+len(more) > mostHTML {
		return 0, io.ErrShortWrite
	}
	return b.html.Write(more)
}

// nodes lists a tree in reading order, so that it can be changed on the way.
func nodes(root ast.Node) (all []ast.Node) {
	_ = ast.Walk(root, func(node ast.Node, entering bool) (ast.WalkStatus, error) {
		if entering {
			all = append(all, node)
		}
		return ast.WalkContinue, nil
	})
	return all
}

// tame keeps a node from loading anything but one of the photos, or leading anywhere but to a web or mail address.
func tame(node ast.Node, source []byte, photos []Photo) {
	switch node := node.(type) {
	case *ast.Heading:
		node.Level = storyHeading
	case *extended.Table:
		// A wide one scrolls, which a keyboard must be able to do too.
		node.SetAttributeString("tabindex", "0")
	case *ast.Image:
		if showOwn(node, photos) {
			return
		}
		link := ast.NewLink()
		link.Destination = node.Destination
		for node.HasChildren() {
			link.AppendChild(link, node.FirstChild())
		}
		node.Parent().ReplaceChild(node.Parent(), node, link)
		tame(link, source, photos)
	case *ast.Link:
		if !node.HasChildren() {
			node.AppendChild(node, ast.NewString(node.Destination))
		}
		if !leadsOut(node.Destination) || insideLink(node) {
			unwrap(node)
		}
		node.SetAttributeString("rel", linkRelation)
	case *ast.AutoLink:
		if (node.AutoLinkType == ast.AutoLinkURL && !leadsOut(node.URL(source))) || insideLink(node) {
			node.Parent().ReplaceChild(node.Parent(), node, ast.NewString(node.Label(source)))
		}
		node.SetAttributeString("rel", linkRelation)
	}
}

const linkRelation = "nofollow ugc noreferrer"

func leadsOut(address []byte) bool {
	parsed, err := url.Parse(string(address))
	return err == nil && slices.Contains([]string{"http", "https", "mailto"}, parsed.Scheme)
}

func insideLink(node ast.Node) bool {
	for outer := node.Parent(); outer != nil; outer = outer.Parent() {
		if outer.Kind() == ast.KindLink {
			return true
		}
	}
	return false
}

// unwrap puts a node's children in its place.
func unwrap(node ast.Node) {
	parent := node.Parent()
	for node.HasChildren() {
		parent.InsertBefore(parent, node, node.FirstChild())
	}
	parent.RemoveChild(parent, node)
}
