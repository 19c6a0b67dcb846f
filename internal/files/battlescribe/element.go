package battlescribe

import (
	"bytes"
	"encoding/xml"
	"fmt"
	"io"
	"slices"
	"strings"

	"github.com/muster/muster/internal/files/plaintext"
)

const (
	maxDepth      = 100
	maxElements   = 100_000
	maxAttributes = 400_000
	// maxText cuts every value, so that links cannot multiply a long one.
	maxText = 200
)

// element is an XML element. A generic tree is used, and not fixed structs, because
// the format's versions keep the same things under different names.
type element struct {
	tag, text string
	attrs     []xml.Attr
	children  []*element
}

// attr returns the first of the attributes that has a value.
func (e *element) attr(names ...string) string {
	for _, name := range names {
		for _, attr := range e.attrs {
			if attr.Name.Local == name && attr.Value != "" {
				return attr.Value
			}
		}
	}
	return ""
}

// in returns the members of the named lists, in the file's order.
func (e *element) in(lists ...string) (members []*element) {
	for _, list := range e.children {
		if slices.Contains(lists, list.tag) {
			members = append(members, list.children...)
		}
	}
	return members
}

// size estimates the work of looking through an element's attributes and lists.
func (e *element) size() int {
	size := len(e.attrs) + len(e.children)
	for _, list := range e.children {
		size += len(list.children)
		for _, member := range list.children {
			size += len(member.attrs) / attributesPerStep
		}
	}
	return size
}

// walk visits the element and all below it.
func (e *element) walk(visit func(*element)) {
	visit(e)
	for _, child := range e.children {
		child.walk(visit)
	}
}

func tidy(text string) string {
	text = strings.TrimSpace(text)
	return strings.ToValidUTF8(text[:min(len(text), maxText)], "")
}

func parse(data []byte) (*element, error) {
	text, err := plaintext.Decode(data)
	if err != nil {
		return nil, fmt.Errorf("this cannot be read as a BattleScribe file: %w", err)
	}
	// A letter may take three times the room that it did in the file.
	if len(text) > maxUnzipped {
		return nil, errTooLarge
	}
	if bytes.HasPrefix(bytes.TrimSpace(text), []byte("{")) {
		return parseJSON(text)
	}
	return parseXML(text)
}

func parseXML(text []byte) (*element, error) {
	// The decoder builds all of a tag's attributes before it returns any, so they are counted first.
	if bytes.Count(text, []byte("=")) > maxAttributes {
		return nil, fmt.Errorf("the XML has more than %d attributes", maxAttributes)
	}
	decoder := xml.NewDecoder(bytes.NewReader(text))
	// The text is UTF-8 by now, whatever it declares.
	decoder.CharsetReader = func(_ string, input io.Reader) (io.Reader, error) { return input, nil }
	decoder.Entity = xml.HTMLEntity

	open := []*element{{}}
	for count := 0; ; {
		token, err := decoder.Token()
		if err != nil {
			line, _ := decoder.InputPos()
			return nil, fmt.Errorf("the XML is damaged or cut short at line %d: export the file again", line)
		}
		parent := open[len(open)-1]
		switch token := token.(type) {
		case xml.StartElement:
			if count++; count > maxElements || len(open) > maxDepth {
				return nil, fmt.Errorf("the XML has more than %d elements, or nests them more than %d deep", maxElements, maxDepth)
			}
			child := newElement(token)
			parent.children, open = append(parent.children, child), append(open, child)
		case xml.CharData:
			if parent.tag == "characteristic" {
				parent.text = tidy(parent.text + string(token))
			}
		case xml.EndElement:
			if open = open[:len(open)-1]; len(open) == 1 {
				return parent, nil
			}
		}
	}
}

func newElement(start xml.StartElement) *element {
	for i := range start.Attr {
		start.Attr[i].Value = tidy(start.Attr[i].Value)
	}
	return &element{tag: start.Name.Local, attrs: start.Attr}
}
