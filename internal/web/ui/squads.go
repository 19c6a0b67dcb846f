package ui

import (
	"fmt"
	"strings"

	"github.com/muster/muster/league"
	"github.com/muster/muster/league/view"
	"github.com/muster/muster/scoring"
)

// SquadRule says what wins a round between squads, in a bracket or outside one.
func SquadRule(settings league.Settings, inBracket bool) string {
	rule := "The squad that wins more games wins the round."
	if settings.Teams.Decider(settings.Scoring) == league.ByPoints {
		rule = "The squad whose games earn more points wins the round."
		if lead := settings.Teams.WinningLead(settings.Scoring); lead > 0 && !inBracket {
			rule = fmt.Sprintf("A squad wins the round if its games earn at least %s points more. Any closer is a draw.", lead)
		}
	}
	if inBracket {
		rule += " If they are level, games won, points, the games' scores and then the better seed decide who goes on."
	}
	return rule
}

// EntrantHeading is what one of a league's tables ranks.
func EntrantHeading(l view.League, track scoring.Track) string {
	if l.Teams.On() && track != view.PlayersTable {
		return "Team"
	}
	return "Player"
}

// Company names a player's squad, or a team's members where its own name does not.
func Company(row view.Standing) string {
	if strings.Join(row.Members, " & ") == row.Name {
		return ""
	}
	return row.Team + strings.Join(row.Members, ", ")
}

// Capital begins a phrase in plain letters with a capital.
func Capital(phrase string) string { return strings.ToUpper(phrase[:1]) + phrase[1:] }
