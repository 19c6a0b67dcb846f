package battle

import "fmt"

// InputError is a log that cannot be judged, as opposed to one that breaks a rule.
type InputError struct {
	// Path is the place in the log, such as "events[2].shots[0].weapon".
	Path string `json:"path,omitempty"`
	// Line and Column count from 1, and are zero where there is no text to point at.
	Line    int    `json:"line,omitempty"`
	Column  int    `json:"column,omitempty"`
	Message string `json:"message"`
}

// Error gives the place and then the cause.
func (e *InputError) Error() string {
	text := e.Message
	if e.Path != "" {
		text = e.Path + ": " + text
	}
	if e.Line > 0 {
		text = fmt.Sprintf("line %d, column %d: %s", e.Line, e.Column, text)
	}
	return text
}
