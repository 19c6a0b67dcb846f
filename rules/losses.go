package rules

import (
	"github.com/muster/muster/rules/battle"
	"github.com/muster/muster/rules/internal/referee"
)

// Losses gives each change in a unit's damage, in the order of the events. After a
// breach a full log goes on as the players claimed. In highlights it adds up the
// claims that hold. Errors are as for [Verify].
func Losses(log *battle.Log) ([]battle.Loss, error) { return consult(log, referee.Losses) }
