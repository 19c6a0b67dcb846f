package league

import (
	"bytes"
	"encoding/json"
	"reflect"
	"unicode/utf8"

	"github.com/muster/muster/internal/fault/jsonerr"
	"github.com/muster/muster/internal/files/plaintext"
	"github.com/muster/muster/scoring"
)

// ParseFile reads and validates a league file. Keys that it does not know are
// ignored. Every error is a [*FileError].
func ParseFile(data []byte) (*File, error) {
	if data = plaintext.Unicode(data); !utf8.Valid(data) {
		return nil, faultAt("", "the file is not UTF-8 text; save it as UTF-8")
	}
	if data = jsonerr.Whole(data); len(bytes.TrimSpace(data)) == 0 {
		return nil, faultAt("", "the file is empty")
	}
	file := &File{Points: scoring.DefaultScheme()}
	if err := json.Unmarshal(data, file); err != nil {
		return nil, decodeFault(data, err)
	}
	if err := file.fillFromSystem(data); err != nil {
		return nil, decodeFault(data, err)
	}
	if file.Players == nil && file.Version <= FileVersion {
		return nil, faultAt("players", "missing; a league file lists its players")
	}
	if err := file.Validate(); err != nil {
		return nil, err
	}
	return file, nil
}

// decodeFault says where a file that failed to decode is wrong, and why.
func decodeFault(data []byte, err error) *FileError {
	if at, broken := jsonerr.Syntax(data, err); broken {
		return faultAt(at.String(), "not valid JSON: %s", err)
	}
	// A later version may give a key another shape, and its reader should hear of the version instead.
	var head struct{ Version int }
	if json.Unmarshal(data, &head) == nil && head.Version > FileVersion {
		return newerVersion(head.Version)
	}
	bad := jsonerr.Find(reflect.TypeFor[File](), data, err)
	found, mismatch := bad.Found()
	switch {
	case !mismatch:
		return faultAt(bad.Place(), "%s", bad.Cause)
	case bad.Type == reflect.TypeFor[scoring.Scheme]():
		return faultAt(bad.Place(), `expected an object such as {"win": 3, "draw": 1}`)
	}
	return faultAt(bad.Place(), "expected %s, found a JSON %.40s", expected[bad.Type.Kind()], found)
}

var expected = map[reflect.Kind]string{
	reflect.Bool:   "true or false",
	reflect.Int:    "a whole number",
	reflect.Int64:  "a whole number",
	reflect.String: "text in quotes",
	reflect.Slice:  "a list",
	reflect.Struct: "an object",
	reflect.Map:    "an object",
}
