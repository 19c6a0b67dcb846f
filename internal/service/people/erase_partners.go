package people

import (
	"fmt"

	"github.com/muster/muster/internal/audit"
)

// Partners write about a game as their team, so only the history tells which of them did.

// writtenIf selects the rows of a table that the person's own players wrote, and those of their teams
// where the history has an act of theirs on the match, called own, of which the condition holds.
func writtenIf(table, condition string) string {
	return fmt.Sprintf(`(%[1]s OR player_id IN %[2]s AND EXISTS (SELECT 1 FROM audit_entries own
		WHERE own.person_id = @person AND own.subject_id = %[3]s.match_id AND %[4]s))`, byTheirPlayers, theirTeams, table, condition)
}

// addedByThem is for rows that one act makes, and that bear its time.
func addedByThem(table string) string {
	return writtenIf(table, "own.created_at = "+table+".created_at")
}

// sharedUnless is for the one row that a team has for a match. It is the person's if they wrote
// to it by that action, unless a partner did too, in an act called other of which the condition holds.
func sharedUnless(table string, action audit.Action, condition string) string {
	return writtenIf(table, fmt.Sprintf(`own.action = '%[1]s' AND NOT EXISTS (SELECT 1 FROM audit_entries other
		JOIN people ON people.id = other.person_id JOIN players partner ON partner.person_id = people.id
		WHERE other.subject_id = own.subject_id AND other.action = own.action
		AND partner.team_id = %[2]s.player_id AND people.id <> @person AND %[3]s)`, action.Name, table, condition))
}

var (
	// A story is edited, so one that both partners worked on stays for as long as either does.
	theirStory = sharedUnless("stories", audit.StoryWritten, "people.erased_at IS NULL")
	// A note about arranging a game is replaced whole.
	theirAttempt = sharedUnless("attempts", audit.MatchTriedToArrange, "other.seq > own.seq")
)
