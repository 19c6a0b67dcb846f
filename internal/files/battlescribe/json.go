package battlescribe

import (
	"bytes"
	"encoding/json"
	"encoding/xml"
	"errors"
	"fmt"
	"strconv"
)

// jsonReader reads New Recruit's JSON, which is its XML in other words: an object is an element,
// a plain value an attribute, a list an element of that name, and "$text" the text.
type jsonReader struct {
	*json.Decoder
	elements, attributes int
}

var errNoRoster = errors.New(`this JSON file's "roster" is not a New Recruit roster: export it again`)

func parseJSON(text []byte) (*element, error) {
	r := jsonReader{Decoder: json.NewDecoder(bytes.NewReader(text))}
	r.UseNumber()
	top := &element{}
	if err := r.value(top, "", 0); err != nil {
		return nil, err
	}
	for _, e := range top.in("") {
		if e.tag == "roster" && len(e.in("forces")) > 0 {
			return e, nil
		}
	}
	return nil, errNoRoster
}

// value reads the next value into its parent.
func (r *jsonReader) value(parent *element, name string, depth int) error {
	token, err := r.token()
	text := ""
	switch token := token.(type) {
	case json.Delim:
		child := &element{tag: name}
		parent.children = append(parent.children, child)
		return r.members(child, token == '{', depth+1)
	case string:
		text = token
	case json.Number:
		text = token.String()
	case bool:
		text = strconv.FormatBool(token)
	}
	if r.attributes++; r.attributes > maxAttributes {
		return fmt.Errorf("the JSON has more than %d values", maxAttributes)
	}
	if name == "$text" {
		parent.text = tidy(text)
	} else {
		parent.attrs = append(parent.attrs, xml.Attr{Name: xml.Name{Local: name}, Value: tidy(text)})
	}
	return err
}

// members reads an object, whose members are named, or a list, up to its end.
func (r *jsonReader) members(e *element, named bool, depth int) error {
	if r.elements++; r.elements > maxElements || depth > maxDepth {
		return fmt.Errorf("the JSON has more than %d objects and lists, or nests them more than %d deep", maxElements, maxDepth)
	}
	for r.More() {
		name := ""
		if named {
			key, err := r.token()
			if err != nil {
				return err
			}
			name, _ = key.(string)
		}
		if err := r.value(e, name, depth); err != nil {
			return err
		}
	}
	_, err := r.token()
	return err
}

func (r *jsonReader) token() (json.Token, error) {
	token, err := r.Token()
	if err != nil {
		return nil, errors.New("the JSON is damaged or cut short: export the file again")
	}
	return token, nil
}
