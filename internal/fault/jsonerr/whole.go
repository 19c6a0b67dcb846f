package jsonerr

import "bytes"

// Whole returns JSON in which a number such as 88.0, as many programs write a whole one, is 88, so that it
// decodes into an int. Spaces take the place of the zeros, so every position stays as it was.
func Whole(content []byte) []byte {
	mended, copied, inString := content, false, false
	for i := 0; i < len(content); i++ {
		switch c := content[i]; {
		case inString && c == '\\':
			i++
		case c == '"':
			inString = !inString
		case c == '.' && !inString && endsInInteger(content[:i]):
			rest := bytes.TrimLeft(content[i+1:], "0")
			end := len(content) - len(rest)
			if end == i+1 || len(rest) > 0 && !bytes.ContainsAny(rest[:1], ",]} \t\r\n") {
				continue
			}
			if !copied {
				mended, copied = bytes.Clone(content), true
			}
			for ; i < end; i++ {
				mended[i] = ' '
			}
			i--
		}
	}
	return mended
}

// endsInInteger keeps a slip such as 1.5.0 from becoming a number.
func endsInInteger(text []byte) bool {
	before := bytes.TrimRight(text, "0123456789")
	return len(before) < len(text) && len(before) > 0 && bytes.ContainsAny(before[len(before)-1:], ":,[- \t\r\n")
}
