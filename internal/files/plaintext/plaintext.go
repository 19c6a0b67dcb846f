// Package plaintext is the one place where the bytes of a file become UTF-8.
// A byte order mark says that a file is UTF-8 or UTF-16, and is dropped.
package plaintext

import (
	"bytes"
	"errors"
	"io"
	"unicode/utf8"

	"golang.org/x/text/encoding"
	"golang.org/x/text/encoding/charmap"
	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/transform"
)

var (
	// ErrNotText is for a file with zero bytes within it.
	ErrNotText = errors.New("the file is not text, or is UTF-16 without a byte order mark: save it as UTF-8")

	errLetters = errors.New("some of the file's letters cannot be read: save it again as UTF-8")
)

// Decode reads a file that a person saved: UTF-8, UTF-16 with its mark, or Windows-1252.
// An error is fit to show to the user.
func Decode(data []byte) ([]byte, error) {
	var unmarked transform.Transformer = transform.Nop
	isUTF8 := utf8.Valid(data)
	if !isUTF8 {
		unmarked = charmap.Windows1252.NewDecoder()
	}
	// Old programs end a text file with Ctrl-Z, or pad it with zeros.
	text := bytes.TrimRight(decode(data, unmarked), "\x1a\x00")
	switch {
	case bytes.IndexByte(text, 0) >= 0:
		return nil, ErrNotText
	case !isUTF8 && bytes.ContainsRune(text, utf8.RuneError):
		return nil, errLetters
	}
	return text, nil
}

// IsUnicode reports whether a file is UTF-8, or has a byte order mark.
func IsUnicode(data []byte) bool {
	start := data[:min(len(data), utf8.UTFMax)]
	return utf8.Valid(data) || !bytes.Equal(Unicode(start), start)
}

// As reads a file in the encoding that a person has named. A byte that means nothing in it becomes U+FFFD.
func As(named encoding.Encoding, data []byte) []byte { return decode(data, named.NewDecoder()) }

// Unicode reads a file whose format allows only UTF-8 and UTF-16. It leaves
// what is not valid as it is, for the format's reader to refuse.
func Unicode(data []byte) []byte { return decode(data, transform.Nop) }

// UnicodeReader is [Unicode] for a file that may not fit in memory.
func UnicodeReader(content io.Reader) io.Reader {
	return transform.NewReader(content, unicode.BOMOverride(transform.Nop))
}

func decode(data []byte, unmarked transform.Transformer) []byte {
	text, _, _ := transform.Bytes(unicode.BOMOverride(unmarked), data) // These decoders replace bad bytes, and never fail.
	return text
}
