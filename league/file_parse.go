package league

import (
	"bytes"
	"cmp"
	"encoding/json"
	"errors"
	"fmt"
	"reflect"
	"unicode/utf8"

	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/transform"

	"github.com/muster/muster/scoring"
)

// ParseFile reads and validates a league file. Keys that it does not know are
// ignored. Every error is a [*FileError].
func ParseFile(data []byte) (*File, error) {
	// Windows programs begin a file with a byte order mark, and some write UTF-16.
	data, _, err := transform.Bytes(unicode.BOMOverride(transform.Nop), data)
	if err != nil || !utf8.Valid(data) {
		return nil, faultAt("", "the file is not UTF-8 text; save it as UTF-8")
	}
	if len(bytes.TrimSpace(data)) == 0 {
		return nil, faultAt("", "the file is empty")
	}
	file := &File{Points: scoring.DefaultScheme()}
	if err := json.Unmarshal(data, file); err != nil {
		return nil, locate(data, err)
	}
	if file.Players == nil && file.Version <= FileVersion {
		return nil, faultAt("players", "missing; a league file lists its players")
	}
	if err := file.Validate(); err != nil {
		return nil, err
	}
	return file, nil
}

// locate decodes a bad file again piece by piece, since encoding/json does not
// say which element of a list was at fault.
func locate(data []byte, err error) *FileError {
	if syntax, ok := errors.AsType[*json.SyntaxError](err); ok {
		before := data[:max(syntax.Offset-1, 0)]
		line := bytes.Count(before, []byte("\n")) + 1
		column := utf8.RuneCount(before[bytes.LastIndexByte(before, '\n')+1:]) + 1
		return faultAt(fmt.Sprintf("line %d, column %d", line, column), "not valid JSON: %s", syntax)
	}
	var pieces struct {
		Version                                           int
		Points                                            json.RawMessage
		LateCredit                                        json.RawMessage `json:"late_credit"`
		Players, Games, Tiebreaks                         []json.RawMessage
		Friendlies, Adjustments, Decisions, Awards, Weeks []json.RawMessage
		Extras                                            map[string]json.RawMessage
	}
	_ = json.Unmarshal(data, &pieces) // Whatever does decode helps; err is reported below.
	if pieces.Version > FileVersion {
		return newerVersion(pieces.Version)
	}
	return cmp.Or(
		firstBad("players", pieces.Players, decoded[Player]),
		firstBad("games", pieces.Games, decodedGame),
		firstBad("tiebreaks", pieces.Tiebreaks, decoded[scoring.Tiebreak]),
		firstBad("friendlies", pieces.Friendlies, decodedGame),
		firstBad("adjustments", pieces.Adjustments, decoded[Adjustment]),
		firstBad("decisions", pieces.Decisions, decoded[Decision]),
		firstBad("awards", pieces.Awards, decoded[Award]),
		firstBad("weeks", pieces.Weeks, decoded[Week]),
		badAwards("extras.", pieces.Extras, "played", "new_opponent", "painted", "round_cap", "hobby_round_cap", "hobby_cap"),
		badPoints(pieces.Points),
		badAward("late_credit", pieces.LateCredit),
		decodeFault(err),
	)
}

func firstBad(list string, elements []json.RawMessage, decode func([]byte) *FileError) *FileError {
	for i, element := range elements {
		if fault := decode(element); fault != nil {
			return fault.inside(list, i)
		}
	}
	return nil
}

func decoded[T Player | Game | Seat | scoring.Tiebreak | Adjustment | Decision | Award | Week](data []byte) *FileError {
	if err := json.Unmarshal(data, new(T)); err != nil {
		return decodeFault(err)
	}
	return nil
}

func decodedGame(data []byte) *FileError {
	var game struct{ Seats []json.RawMessage }
	_ = json.Unmarshal(data, &game) // A game of the wrong shape is reported next.
	return cmp.Or(firstBad("seats", game.Seats, decoded[Seat]), decoded[Game](data))
}

func badPoints(data json.RawMessage) *FileError {
	if data == nil {
		return nil
	}
	var awards map[string]json.RawMessage
	if json.Unmarshal(data, &awards) != nil {
		return faultAt("points", `expected an object such as {"win": 3, "draw": 1}`)
	}
	return badAwards("points.", awards, "win", "draw", "loss", "bye")
}

func badAwards(place string, awards map[string]json.RawMessage, names ...string) *FileError {
	for _, name := range names {
		if fault := badAward(place+name, awards[name]); fault != nil {
			return fault
		}
	}
	return nil
}

func badAward(place string, data json.RawMessage) *FileError {
	if err := json.Unmarshal(data, new(scoring.Points)); data != nil && err != nil {
		return faultAt(place, "%s", err)
	}
	return nil
}

var expected = map[reflect.Kind]string{
	reflect.Bool:   "true or false",
	reflect.Int:    "a whole number",
	reflect.Int64:  "a whole number",
	reflect.String: "text in quotes",
	reflect.Slice:  "a list",
	reflect.Struct: "an object",
}

func decodeFault(err error) *FileError {
	mismatch, ok := errors.AsType[*json.UnmarshalTypeError](err)
	if !ok {
		return faultAt("", "%s", err)
	}
	return faultAt(mismatch.Field, "expected %s, found a JSON %.40s", expected[mismatch.Type.Kind()], mismatch.Value)
}
