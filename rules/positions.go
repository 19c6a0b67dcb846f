package rules

import (
	"fmt"

	"github.com/muster/muster/rules/battle"
	"github.com/muster/muster/rules/internal/referee"
)

// Positions gives the units on the table after so many of a log's events; zero
// is the deployment. Each is where the log last put it, less the models that it
// has named as removed. Errors are as for [Verify].
func Positions(log *battle.Log, events int) ([]battle.Placement, error) {
	if log != nil {
		if events < 0 || events > len(log.Events) {
			return nil, &battle.InputError{Message: fmt.Sprintf("the log has %d events, so there is no point after %d", len(log.Events), events)}
		}
		part := *log
		part.Events, part.Result = log.Events[:events], nil
		log = &part
	}
	return consult(log, referee.Placements)
}
