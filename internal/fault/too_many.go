package fault

import (
	"fmt"
	"math"
	"net/http"
	"time"
)

// TooMany refuses a caller who must wait, and adds to message how long.
func TooMany(message string, wait time.Duration) *Error {
	seconds := int(math.Ceil(wait.Seconds()))
	words := fmt.Sprintf("%d seconds", seconds)
	switch {
	case seconds == 1:
		words = "a second"
	case seconds > 90:
		words = fmt.Sprintf("%.0f minutes", math.Ceil(wait.Minutes()))
	}
	refusal := New(http.StatusTooManyRequests, "rate_limited", message+" Try again in "+words+".")
	refusal.RetryAfter = seconds
	return refusal
}
