package request

import (
	"context"
	"errors"
)

var errNotSentBefore = errors.New("the form has not been sent before")

// Repeats reports whether this very form has already made its write, whose result was a T. A handler that
// may ask a question before it writes needs to know, or a second tap is asked about what the first one did.
func Repeats[T any](v *Request) bool {
	_, err := Write(v, func(context.Context) (none T, _ error) { return none, errNotSentBefore })
	return err == nil
}
