package reports

import (
	"errors"

	"github.com/muster/muster/internal/fault"
	"github.com/muster/muster/matches"
)

var refusals = map[error]*fault.Error{
	matches.ErrFinal:     fault.Conflict("match_final", "This match is final. Only a ruling by staff can change it."),
	matches.ErrNoSeat:    fault.Forbidden("Only a player of this match can do this. Staff can make a ruling instead."),
	matches.ErrNoReport:  fault.Conflict("no_report", "This match has no such report to answer."),
	matches.ErrOwnReport: fault.Forbidden("You cannot confirm your own result. Your opponent does that."),
	matches.ErrSuperseded: fault.Conflict("report_superseded",
		"That result has been replaced. Read the new one before you answer."),
	matches.ErrUnnamed: fault.Conflict("report_not_named",
		"This match has had more than one result. Read the one that stands, and name it."),
	matches.ErrHeld: fault.Conflict("match_held",
		"The battle log breaks a rule, so this result cannot be confirmed. Its reporter can edit it, or staff can rule."),
	matches.ErrNotHeld:     fault.Conflict("match_not_held", "This match is not held, so there is nothing to accept."),
	matches.ErrNotDisputed: fault.Invalid("seats", "This is the result that was reported. Confirm it, or give the result as you saw it."),
}

// refusal puts an error of the state machine into words for the caller.
func refusal(err error) error {
	if bad, ok := errors.AsType[*matches.ResultError](err); ok {
		return fault.Invalid(bad.Path, "%s", bad.Message)
	}
	if known := knownRefusal(err); known != nil {
		return known
	}
	return err
}

// knownRefusal returns nil unless err is, or wraps, one of the state machine's refusals.
func knownRefusal(err error) *fault.Error {
	for cause, known := range refusals {
		if errors.Is(err, cause) {
			return known
		}
	}
	return nil
}
