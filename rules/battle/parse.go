package battle

import (
	"bytes"
	"encoding/json"
)

// Parse reads a log written in JSON. An error is an [*InputError].
func Parse(data []byte) (*Log, error) {
	var log Log
	decoder := json.NewDecoder(bytes.NewReader(data))
	decoder.DisallowUnknownFields()
	if err := decoder.Decode(&log); err != nil {
		return nil, &InputError{Message: err.Error()}
	}
	return &log, nil
}
