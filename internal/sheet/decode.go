package sheet

import (
	"bytes"
	"errors"
	"strings"
	"unicode/utf8"

	"golang.org/x/text/encoding"
	"golang.org/x/text/encoding/charmap"
	"golang.org/x/text/encoding/unicode"
)

var errNotText = errors.New("this is neither a CSV file nor an XLSX workbook")

var lineEnds = strings.NewReplacer("\r\r\n", "\n", "\r\n", "\n", "\r", "\n")

// decode returns a text file's content as UTF-8 with Unix line ends.
func decode(data []byte) (string, error) {
	decoded, err := encodingOf(data).NewDecoder().Bytes(data)
	// Old programs end a text file with Ctrl-Z.
	text := lineEnds.Replace(strings.TrimRight(string(decoded), "\x1a\x00"))
	switch {
	case err != nil || strings.ContainsFunc(text, func(r rune) bool { return r < ' ' && r != '\n' && r != '\t' }):
		return "", errNotText
	case !utf8.Valid(data) && strings.ContainsRune(text, utf8.RuneError):
		return "", errors.New("some of the file's letters cannot be read: save it again as CSV UTF-8")
	}
	return text, nil
}

func encodingOf(data []byte) encoding.Encoding {
	// Without a byte-order mark, UTF-16 shows in the zero half of each plain letter.
	var zeros [2]int
	sample := data[:min(len(data), 200)]
	for i, b := range sample {
		if b == 0 {
			zeros[i%2]++
		}
	}
	switch {
	case bytes.HasPrefix(data, []byte("\xff\xfe")) || zeros[1] > len(sample)/4:
		return unicode.UTF16(unicode.LittleEndian, unicode.UseBOM)
	case bytes.HasPrefix(data, []byte("\xfe\xff")) || zeros[0] > len(sample)/4:
		return unicode.UTF16(unicode.BigEndian, unicode.UseBOM)
	case utf8.Valid(data) || bytes.HasPrefix(data, []byte("\xef\xbb\xbf")):
		return unicode.UTF8BOM
	}
	return charmap.Windows1252
}
