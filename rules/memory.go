package rules

import (
	"github.com/muster/muster/rules/battle"
	"github.com/muster/muster/rules/internal/limit"
	"github.com/muster/muster/rules/internal/referee"
)

// Memory answers questions about one game as it grows, in a time that does not grow with it.
// Its answers are those of a whole replay. The zero value is ready to use, and a nil Memory
// remembers nothing. It is not safe for concurrent use.
type Memory referee.Memory

// Settle promises that the logs asked about from now on agree in all but their events, and in
// the first so many of those. To take back a settled event, first settle fewer.
func (m *Memory) Settle(events int) { (*referee.Memory)(m).Settle(events) }

// Verify is [Verify].
func (m *Memory) Verify(log *battle.Log) (battle.Verification, error) {
	return consult(log, func(book *referee.Rulebook, log *battle.Log, budget *limit.Budget) (battle.Verification, *battle.InputError) {
		return referee.Verify(book.Remembering((*referee.Memory)(m)), log, budget)
	})
}

// Guide is [Guide] with the choices of only one unit, which do not show whose turn it is.
// For the unit "" it has the turn, every order and every activation, and no actions.
func (m *Memory) Guide(log *battle.Log, unit string) (battle.Guide, error) {
	return consult(log, func(book *referee.Rulebook, log *battle.Log, budget *limit.Budget) (battle.Guide, *battle.InputError) {
		return referee.GuideTo(book.Remembering((*referee.Memory)(m)), log, &unit, budget)
	})
}

// Objections is how many rules of the order of play an event would break if it came next.
func (m *Memory) Objections(log *battle.Log, e *battle.Event) (int, error) {
	return consult(log, func(book *referee.Rulebook, log *battle.Log, budget *limit.Budget) (int, *battle.InputError) {
		return referee.CountObjections(book.Remembering((*referee.Memory)(m)), log, e, budget)
	})
}
