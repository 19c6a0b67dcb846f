package rules

import (
	"errors"

	"github.com/muster/muster/rules/battle"
)

// Odds gives the exact damage distribution of each attack in a log.
func Odds(*battle.Log) (battle.Odds, error) { return battle.Odds{}, errors.ErrUnsupported }

// Luck gives each side's hits against the average for the dice that it rolled.
func Luck(*battle.Log) ([]battle.Luck, error) { return nil, errors.ErrUnsupported }
