package strictjson

import (
	"bytes"
	"encoding/json"
	"strings"
)

// cursor walks a document that is already known to be valid JSON, so it checks
// neither bounds nor punctuation.
type cursor struct {
	data []byte
	at   int
}

// peek moves to the next value, key or closing bracket, and returns its first byte.
func (c *cursor) peek() byte {
	for {
		switch b := c.data[c.at]; b {
		case ' ', '\t', '\r', '\n', ',', ':':
			c.at++
		default:
			return b
		}
	}
}

// more reports whether a list or object has a member number i. It consumes the
// opening bracket before the first and the closing one after the last.
func (c *cursor) more(i int) bool {
	if i == 0 {
		c.at++
	}
	if b := c.peek(); b == ']' || b == '}' {
		c.at++
		return false
	}
	return true
}

// skip consumes one value and returns its text.
func (c *cursor) skip() []byte {
	first := c.peek()
	start := c.at
	switch first {
	case '{', '[':
		for i := 0; c.more(i); i++ {
			c.skip()
		}
	case '"':
		for c.at++; c.data[c.at] != '"'; c.at++ {
			if c.data[c.at] == '\\' {
				c.at++
			}
		}
		c.at++
	default:
		for c.at < len(c.data) && strings.IndexByte(" \t\r\n,]}", c.data[c.at]) < 0 {
			c.at++
		}
	}
	return c.data[start:c.at]
}

// key consumes a string and returns what it says.
func (c *cursor) key() string {
	quoted := c.skip()
	if bytes.IndexByte(quoted, '\\') < 0 {
		return string(quoted[1 : len(quoted)-1])
	}
	var text string
	_ = json.Unmarshal(quoted, &text) // a valid JSON string always decodes
	return text
}
