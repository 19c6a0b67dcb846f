package transfer

import (
	"bytes"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"reflect"
	"slices"
	"strings"

	"github.com/go-json-experiment/json/jsontext"

	"github.com/muster/muster/internal/fault/jsonerr"
)

// A file stays on disk, and is decoded a piece at a time: one player, army list,
// game, report, photo or line of history. These bound the memory that it takes.
const (
	// maxValueBytes is the longest value under one key of a piece.
	maxValueBytes = 32 << 20
	// maxElements is the most pieces in the lists of one object.
	maxElements = 2_000_000
	// maxPieceWeight is for one piece, and maxHeldWeight for what is kept of them all.
	maxPieceWeight, maxHeldWeight = 48 << 20, 192 << 20
	// A weight is the most that JSON can take in memory once it is decoded. An
	// element of a list may become a large struct, however short it is in the file.
	byteWeight, tokenWeight, elementWeight = 2, 12, 200
)

var (
	errTooLarge = errors.New("this holds far more than any league does")
	lenient     = jsontext.AllowDuplicateNames(true)
)

// span is where a JSON value lies in a file.
type span struct{ start, size int64 }

// piece is a JSON value without its spacing, and without the lists that were left on disk.
type piece struct {
	json  []byte
	lists map[string][]span
}

// cut reads the JSON value at a span of the file. If it is an object, the lists under the
// given keys are not read: only the position of each of their elements is noted.
func cut(file io.ReaderAt, place string, at span, keys ...string) (piece, error) {
	source := &readAhead{Reader: io.NewSectionReader(file, at.start, at.size)}
	source.decoder = jsontext.NewDecoder(source, lenient)
	c := cutter{Decoder: source.decoder, start: at.start, piece: piece{lists: map[string][]span{}}}
	err := c.read(keys)
	if err == nil && c.PeekKind() != 0 {
		err = &jsontext.SyntacticError{ByteOffset: c.nextOffset(), Err: errors.New("there is more after the end")}
	} else if err == nil {
		if _, err = c.ReadToken(); errors.Is(err, io.EOF) {
			return c.piece, nil
		}
	}
	switch syntax, invalid := errors.AsType[*jsontext.SyntacticError](err); {
	case errors.Is(err, errTooLarge):
		return piece{}, refuse(place, errTooLarge.Error())
	case errors.Is(err, io.EOF):
		return piece{}, refuse(place, "the file is empty")
	case invalid && strings.Contains(syntax.Err.Error(), "invalid UTF-8"):
		return piece{}, refuse("", "the file is not UTF-8 text; save it as UTF-8")
	case invalid:
		return piece{}, refuse(jsonerr.PositionAt(file, at.start+syntax.ByteOffset).String(), "not valid JSON: "+syntax.Err.Error())
	}
	return piece{}, fmt.Errorf("read the uploaded file: %w", err)
}

// readAhead stops a decoder from buffering a value of any length.
type readAhead struct {
	io.Reader
	decoder *jsontext.Decoder
	read    int64
}

func (r *readAhead) Read(p []byte) (int, error) {
	if r.read-r.decoder.InputOffset() >= maxValueBytes {
		return 0, errTooLarge
	}
	n, err := r.Reader.Read(p)
	r.read += int64(n)
	return n, err
}

type cutter struct {
	*jsontext.Decoder
	start    int64
	piece    piece
	elements int
}

func (c *cutter) read(keys []string) error {
	if c.PeekKind() != '{' {
		return c.keepValue()
	}
	if _, err := c.ReadToken(); err != nil {
		return err
	}
	c.piece.json = []byte{'{'}
	for c.PeekKind() != '}' {
		token, err := c.ReadToken()
		if err != nil {
			return err
		}
		name := token.String()
		// Keys are matched as encoding/json matches them.
		if i := slices.IndexFunc(keys, func(key string) bool { return strings.EqualFold(key, name) }); i >= 0 && c.PeekKind() == '[' {
			c.piece.lists[keys[i]], err = c.locateElements()
		} else {
			c.piece.json = withKey(c.piece.json, name)
			err = c.keepValue()
		}
		if err != nil {
			return err
		}
	}
	c.piece.json = append(c.piece.json, '}')
	_, err := c.ReadToken()
	return err
}

// withKey begins another member of an object that has not been closed.
func withKey(object []byte, key string) []byte {
	if len(object) > 1 {
		object = append(object, ',')
	}
	object, _ = jsontext.AppendQuote(object, key) // It fails only for invalid UTF-8, which the decoder refuses.
	return append(object, ':')
}

func (c *cutter) keepValue() error {
	value, err := c.ReadValue()
	if err != nil {
		return err
	}
	if len(c.piece.json)+len(value) > maxValueBytes {
		return errTooLarge
	}
	c.piece.json, err = jsontext.AppendFormat(c.piece.json, value, lenient)
	return err
}

// locateElements returns a list that is never nil.
func (c *cutter) locateElements() ([]span, error) {
	spans := []span{}
	_, err := c.ReadToken()
	for err == nil && c.PeekKind() != ']' {
		if c.elements++; c.elements > maxElements {
			return nil, errTooLarge
		}
		start := c.nextOffset()
		err = c.SkipValue()
		spans = append(spans, span{c.start + start, c.InputOffset() - start})
	}
	if err == nil {
		_, err = c.ReadToken()
	}
	return spans, err
}

// nextOffset returns where the value that has been peeked at begins.
func (c *cutter) nextOffset() int64 {
	unread := c.UnreadBuffer()
	return c.InputOffset() + int64(len(unread)-len(bytes.TrimLeft(unread, ", \t\r\n")))
}

// weigh returns the weight of valid JSON. A battle log counts only for its bytes, since its own reader bounds it.
func weigh(content []byte) int {
	weight := byteWeight * len(content)
	decoder := jsontext.NewDecoder(bytes.NewBuffer(content), lenient)
	for {
		within, position := decoder.StackIndex(decoder.StackDepth())
		token, err := decoder.ReadToken()
		switch weight += tokenWeight; {
		case err != nil:
			return weight
		case within == '[' && token.Kind() != ']':
			weight += elementWeight
		case within == '{' && position%2 == 0 && decoder.StackDepth() <= 2 && token.Kind() == '"' && token.String() == "log":
			_ = decoder.SkipValue() // A failure is seen by the next read.
		}
	}
}

// decodeInto decodes a piece that is light enough, and blames a fault on its place in the file.
func decodeInto[T any](value *T, place string, content []byte, maxWeight int) error {
	// Most pieces are too short to need weighing.
	if len(content) > maxWeight/elementWeight && weigh(content) > maxWeight {
		return refuse(place, errTooLarge.Error())
	}
	content = jsonerr.Whole(content)
	if err := json.Unmarshal(content, value); err != nil {
		bad := jsonerr.Find(reflect.TypeFor[T](), content, err)
		return refuse(strings.TrimPrefix(place+bad.Path, "."), bad.Advice())
	}
	return nil
}

// load reads and decodes the piece at a place in a file.
func load[T any](file io.ReaderAt, place string, at span, keys ...string) (*T, piece, error) {
	p, err := cut(file, place, at, keys...)
	if err != nil {
		return nil, p, err
	}
	value := new(T)
	return value, p, decodeInto(value, place, p.json, maxPieceWeight)
}
