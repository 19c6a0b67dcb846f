package shop

import (
	"fmt"
	"slices"

	"github.com/stretchr/testify/require"

	"github.com/muster/muster/internal/service/leagues"
	"github.com/muster/muster/internal/service/players"
	"github.com/muster/muster/internal/service/reports"
	"github.com/muster/muster/internal/service/rounds"
	"github.com/muster/muster/league"
	"github.com/muster/muster/league/view"
)

// TeamLeague makes a league of that many full teams. The members of "Team 1" are "Player 1a", "Player 1b" and so on.
func (s *Shop) TeamLeague(teams int, play league.TeamPlay, size int, settings leagues.SettingsInput) *League {
	s.tb.Helper()
	settings.Teams = &league.TeamRules{Play: play, Size: size}
	l := s.League(0, settings)
	for team := 1; team <= teams; team++ {
		for member := range size {
			l.Add(players.PlayerInput{Name: fmt.Sprintf("Player %d%c", team, 'a'+member), Team: fmt.Sprint("Team ", team)})
		}
	}
	return l
}

// Members returns those who were entered as members of a team, its captain first.
func (l *League) Members(teamID string) []Player {
	return slices.DeleteFunc(slices.Clone(l.Players), func(p Player) bool { return p.Team != teamID })
}

// Team returns the team in a seat as a player that its first member acts for.
func (l *League) Team(seat view.Seat) Player {
	team := l.Members(seat.Player)[0]
	team.Player = view.Player{ID: seat.Player, Name: seat.Name}
	return team
}

// MatchUp has staff match up two squads in the order of their lists, and returns the boards.
func (s *Shop) MatchUp(match view.Match) []view.Match {
	s.tb.Helper()
	lineup, err := s.Rounds.Lineup(s.tb.Context(), s.Staff, match.ID)
	require.NoError(s.tb, err)
	var in rounds.LineupInput
	for i := range lineup.Wanted {
		in.Boards = append(in.Boards, rounds.BoardInput{Players: []string{lineup.Eligible(0)[i].ID, lineup.Eligible(1)[i].ID}})
	}
	lineup, err = s.Rounds.MatchUp(s.tb.Context(), s.Staff, match.ID, in)
	require.NoError(s.tb, err)
	return lineup.Boards
}

// Decide has staff rule that the seat at that place won a game for two, whatever result it had.
func (s *Shop) Decide(match view.Match, winner int) {
	s.tb.Helper()
	seat := func(at int) Player { return Player{Player: view.Player{ID: match.Seats[at].Player}} }
	_, err := s.Reports.Rule(s.tb.Context(), s.Staff, match.ID, reports.RulingInput{Seats: Win(seat(winner), seat(1-winner)).Seats, Reason: "Seen by staff"})
	require.NoError(s.tb, err)
}
