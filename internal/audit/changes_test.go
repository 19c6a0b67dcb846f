package audit_test

import (
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"

	"github.com/muster/muster/internal/audit"
	"github.com/muster/muster/league"
	"github.com/muster/muster/scoring"
)

func TestChangesGiveOldAndNewValues(t *testing.T) {
	before, after := league.DefaultSettings(), league.DefaultSettings()
	assert.Empty(t, audit.Changes(before, after))

	before.Tiebreaks, after.Tiebreaks = []scoring.Tiebreak{"sos", "wins"}, nil
	after.Points.Win, after.Name, after.Weeks = 250, strings.Repeat("x", 200), []league.Week{{Round: 2, ArmyPoints: 150}}
	assert.Equal(t, "name: rewritten; points.win: 3 → 2.5; tiebreaks: sos, wins → none; weeks[0].army_points: none → 150; weeks[0].round: none → 2",
		audit.Changes(before, after))

	after.Weeks = make([]league.Week, league.MaxRounds)
	assert.Regexp(t, `^.{800,950}; and \d+ more$`, audit.Changes(before, after))
}
