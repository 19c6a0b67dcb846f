package reports

import (
	"slices"
	"strings"

	"github.com/muster/muster/rules"
	"github.com/muster/muster/rules/battle"
)

// namedFindings returns a copy of a stored verification that speaks of players by name.
func namedFindings(stored *battle.Verification, naming *strings.Replacer) *battle.Verification {
	if stored == nil {
		return nil
	}
	named := *stored
	named.Findings, named.Unchecked = slices.Clone(stored.Findings), slices.Clone(stored.Unchecked)
	for i, finding := range named.Findings {
		named.Findings[i].Message = naming.Replace(finding.Message)
	}
	for i, gap := range named.Unchecked {
		named.Unchecked[i].Message = naming.Replace(gap.Message)
	}
	return &named
}

// luck returns how each side's dice fell. It is only information, so a log that
// the engine cannot weigh has none.
func luck(log *battle.Log) []battle.Luck {
	sides, _ := rules.Luck(log)
	return sides
}
