package players_test

import (
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/muster/muster/internal/service/attendance"
	"github.com/muster/muster/internal/service/leagues"
	"github.com/muster/muster/internal/service/people"
	"github.com/muster/muster/internal/service/players"
	"github.com/muster/muster/internal/service/reports"
	"github.com/muster/muster/internal/service/standings"
	"github.com/muster/muster/internal/testkit/shop"
	"github.com/muster/muster/league"
	"github.com/muster/muster/league/view"
	"github.com/muster/muster/matches"
)

func teamsOf(t *testing.T, s *shop.Shop, leagueID string) map[string][]string {
	t.Helper()
	page, err := s.Players.Teams(t.Context(), s.Staff, leagueID, view.PageRequest{})
	require.NoError(t, err)
	rosters := map[string][]string{}
	for _, team := range page.Items {
		for _, member := range team.Present() {
			rosters[team.Name] = append(rosters[team.Name], member.Name)
		}
	}
	return rosters
}

func recordOf(t *testing.T, s *shop.Shop, player shop.Player) (wins, games int) {
	t.Helper()
	regular, err := s.People.Regular(t.Context(), player.Actor, player.Person)
	require.NoError(t, err)
	history, err := s.People.History(t.Context(), player.Actor, player.Person, view.PageRequest{})
	require.NoError(t, err)
	return regular.Wins, len(history.Items[0].Matches)
}

func TestEitherPartnerReportsAndOnlyAnOpponentConfirms(t *testing.T) {
	shop.Each(t, func(t *testing.T, s *shop.Shop) {
		l := s.TeamLeague(2, league.Doubles, 2, leagues.SettingsInput{})
		match := l.Pair().Matches[0]
		ours, theirs := l.Members(match.Seats[0].Player), l.Members(match.Seats[1].Player)
		task := func(player shop.Player) (kinds []view.TaskKind) {
			home, err := s.People.Home(t.Context(), player.Actor)
			require.NoError(t, err)
			require.Len(t, home.Leagues[0].Matches, 1)
			for _, task := range home.Tasks {
				kinds = append(kinds, task.Kind)
			}
			return kinds
		}
		assert.Equal(t, []view.TaskKind{view.TaskReport}, task(ours[0]))

		s.Report(ours[1], match, shop.Win(l.Team(match.Seats[0]), l.Team(match.Seats[1])))
		assert.Empty(t, task(ours[0]))
		assert.Equal(t, []view.TaskKind{view.TaskConfirm}, task(theirs[1]))
		_, _ = s.Reports.Confirm(t.Context(), ours[0].Actor, match.ID, reports.AnswerInput{})
		assert.Equal(t, matches.Reported, s.Match(match.ID).Status, "a partner's word is no confirmation")

		_, err := s.Reports.Confirm(t.Context(), theirs[1].Actor, match.ID, reports.AnswerInput{})
		require.NoError(t, err)
		top := l.Standings().Rows[0]
		assert.Equal(t, []string{ours[0].Name, ours[1].Name}, top.Members)
		assert.Len(t, l.Standings().Rows, 2)

		sub := l.Add(players.PlayerInput{Name: "Sub"})
		_, err = s.Players.AddMember(t.Context(), s.Staff, top.Player, players.SubstituteInput{MemberInput: players.MemberInput{Player: sub.ID}, Replaces: ours[0].ID})
		require.NoError(t, err)
		next := l.Pair().Matches[0]
		win := shop.Win(l.Team(match.Seats[0]), l.Team(match.Seats[1]))
		shop.Refused(t, shop.Failure(s.Reports.Submit(t.Context(), ours[0].Actor, next.ID, win)), "forbidden")
		s.Report(sub, next, win)
		s.Decide(match, 0)
		_, err = s.Reports.Confirm(t.Context(), theirs[0].Actor, next.ID, reports.AnswerInput{})
		require.NoError(t, err)
		for name, c := range map[string]struct {
			player shop.Player
			games  int
		}{"left": {ours[0], 1}, "stayed": {ours[1], 2}, "came": {sub, 1}} {
			wins, games := recordOf(t, s, c.player)
			assert.Equal(t, [2]int{c.games, c.games}, [2]int{wins, games}, name)
		}

		_, err = s.Players.AddMember(t.Context(), s.Staff, theirs[0].Team, players.SubstituteInput{MemberInput: players.MemberInput{Player: ours[0].ID}, Replaces: theirs[0].ID})
		assert.Contains(t, shop.Refused(t, err, "in_two_teams").Message, ours[0].Name+" has played for "+top.Name)
		shop.Refused(t, shop.Failure(s.Attendance.Reinstate(t.Context(), s.Staff, ours[0].ID)), "team_full")
	})
}

func TestTeamsFormBySignUpByStaffAndFromAList(t *testing.T) {
	shop.Each(t, func(t *testing.T, s *shop.Shop) {
		l := s.TeamLeague(0, league.Doubles, 2, leagues.SettingsInput{OneDay: new(true)})
		code := shop.OpenSignUp(t, s, l, players.TermsInput{})
		shop.SignUp(t, s, shop.Stranger, code, players.SignUpInput{Name: "Ada", Team: "Iron Wolves"})
		offer, err := s.Players.Offer(t.Context(), shop.Stranger, code)
		require.NoError(t, err)
		assert.Equal(t, []string{"Iron Wolves"}, offer.Teams)
		bo := shop.SignUp(t, s, shop.Stranger, code, players.SignUpInput{Name: "Bo", Team: "iron wolves"})
		shop.Invalid(t, shop.Failure(s.Players.SignUp(t.Context(), shop.Stranger, code, players.SignUpInput{Name: "Cy", Team: "Iron Wolves"})), "team")

		cy := shop.SignUp(t, s, shop.Stranger, code, players.SignUpInput{Name: "Cy"})
		_, err = s.Players.FormTeam(t.Context(), s.Staff, l.ID, players.TeamInput{Members: []players.MemberInput{{Player: cy.Player}, {Player: bo.Player}}})
		assert.Equal(t, "Bo is already in Iron Wolves, and nobody can be in two teams.", shop.Refused(t, err, "in_two_teams").Message)
		pair, err := s.Players.FormTeam(t.Context(), s.Staff, l.ID, players.TeamInput{Members: []players.MemberInput{{Player: cy.Player}, {Name: "Di"}}})
		require.NoError(t, err)

		list := players.ImportInput{File: []byte("Name,Team\nEd,Owls\nFay,Owls\nGus,Half\nHal,\n")}
		for range 2 {
			_, err = s.Players.Import(t.Context(), s.Staff, l.ID, list)
			require.NoError(t, err)
		}
		_, err = s.Players.Import(t.Context(), s.Staff, l.ID, players.ImportInput{File: []byte("Name,Team\nEd,Half\n")})
		assert.ErrorContains(t, err, "Ed is already in Owls")
		assert.Equal(t, map[string][]string{"Iron Wolves": {"Ada", "Bo"}, "Cy & Di": {"Cy", "Di"}, "Owls": {"Ed", "Fay"}, "Half": {"Gus"}}, teamsOf(t, s, l.ID))
		assert.Len(t, l.Standings().Rows, 3)
		regulars, err := s.People.List(t.Context(), s.Staff, s.Store.ID, view.PageRequest{})
		require.NoError(t, err)
		assert.Len(t, regulars.Items, 8, "a team is not one of the store's people")

		_, err = s.Attendance.CheckIn(t.Context(), s.Staff, l.ID, attendance.CheckInInput{Present: []string{bo.Player, pair.ID}})
		require.NoError(t, err)
		round := l.Pair()
		require.Len(t, round.Matches, 1)
		assert.ElementsMatch(t, []string{"Iron Wolves", "Cy & Di"}, []string{round.Matches[0].Seats[0].Name, round.Matches[0].Seats[1].Name})
		assert.Contains(t, round.Notes, "Players left out because they are not yet in a full team: 2.")

		next, err := s.Leagues.Create(t.Context(), s.Staff, s.Store.ID, leagues.SettingsInput{Name: new("Next"), CopyFrom: l.ID, CopyPlayers: true})
		require.NoError(t, err)
		assert.Equal(t, teamsOf(t, s, l.ID), teamsOf(t, s, next.ID))
	})
}

func TestATeamFollowsItsMembersThroughRenamesMergesAndErasure(t *testing.T) {
	shop.Each(t, func(t *testing.T, s *shop.Shop) {
		l := s.TeamLeague(0, league.Doubles, 2, leagues.SettingsInput{})
		zelda, bo := l.Add(players.PlayerInput{Name: "Zelda Quill"}), l.Add(players.PlayerInput{Name: "Bo"})
		team, err := s.Players.FormTeam(t.Context(), s.Staff, l.ID, players.TeamInput{Members: []players.MemberInput{{Player: zelda.ID}, {Player: bo.ID}}})
		require.NoError(t, err)
		xerxes, di := l.Add(players.PlayerInput{Name: "Xerxes", Team: "Xerxes Rules"}), l.Add(players.PlayerInput{Name: "Di", Team: "Xerxes Rules"})
		match := l.Pair().Matches[0]
		report := shop.Win(shop.Player{Player: team.Player}, shop.Player{Player: view.Player{ID: di.Team}})
		report.Story = "A private tale"
		s.Report(zelda, match, report)

		shop.Refused(t, shop.Failure(s.People.Merge(t.Context(), s.Staff, bo.Person, people.MergeInput{Person: di.Person})), "in_two_teams")
		shop.Invalid(t, shop.Failure(s.People.Merge(t.Context(), s.Staff, bo.Person, people.MergeInput{Person: team.Person})), "person")
		twin := l.Add(players.PlayerInput{Name: "Bodil"})
		_, err = s.People.Merge(t.Context(), s.Staff, twin.Person, people.MergeInput{Person: bo.Person})
		require.NoError(t, err)
		assert.Contains(t, teamsOf(t, s, l.ID), "Zelda Quill & Bodil")

		for _, player := range []shop.Player{zelda, xerxes} {
			_, err = s.People.Erase(t.Context(), s.Staff, player.Person)
			require.NoError(t, err)
		}
		assert.Equal(t, map[string][]string{"Bodil's team": {"Bodil"}, "Di's team": {"Di"}}, teamsOf(t, s, l.ID))
		assert.NotRegexp(t, "Zelda|Xerxes|private tale", s.Dump())
		s.Decide(match, 0)
		assert.Len(t, l.Pair().Matches, 1, "a team that has played goes on a member short")

		s.Drop(di)
		for _, row := range l.Standings().Rows {
			assert.Equal(t, row.Player == di.Team, row.Dropped, "a team drops with its last member")
		}
	})
}

func TestRulesOfTeamsThatCannotWorkAreRefusedWhenChosen(t *testing.T) {
	shop.Each(t, func(t *testing.T, s *shop.Shop) {
		l := s.TeamLeague(2, league.Squads, 3, leagues.SettingsInput{})
		update := func(in leagues.SettingsInput) error {
			return shop.Failure(s.Leagues.Update(t.Context(), s.Staff, l.ID, in))
		}
		shop.Invalid(t, update(leagues.SettingsInput{Format: new(league.Open)}), "teams")
		shop.Invalid(t, update(leagues.SettingsInput{OddField: new(league.OddThreeWay)}), "odd_field")
		shop.Invalid(t, update(leagues.SettingsInput{TableSize: new(4)}), "table_size")
		shop.Invalid(t, update(leagues.SettingsInput{Teams: &league.TeamRules{Play: league.Doubles}}), "teams.size")
		shop.Refused(t, update(leagues.SettingsInput{Teams: &league.TeamRules{}}), "has_teams")
		shop.Refused(t, shop.Failure(s.Attendance.Update(t.Context(), s.Staff, l.Players[0].ID, attendance.AttendanceUpdate{StandIn: new(true)})), "team_member")
		l.Pair()
		shop.Refused(t, update(leagues.SettingsInput{Teams: &league.TeamRules{Play: league.Squads, Size: 4}}), "league_started")

		plain := s.League(0, leagues.SettingsInput{})
		shop.Invalid(t, shop.Failure(s.Players.Add(t.Context(), s.Staff, plain.ID, players.PlayerInput{Name: "Ada", Team: "Owls"})), "team")
	})
}

func TestAFriendlyOrAnEarlyGameDoesNotHoldUpASubstitute(t *testing.T) {
	shop.Each(t, func(t *testing.T, s *shop.Shop) {
		l := s.TeamLeague(4, league.Doubles, 2, leagues.SettingsInput{Format: new(league.RoundRobin)})
		match := l.Pair().Matches[0]
		ours, leaves := l.Team(match.Seats[0]), l.Members(match.Seats[0].Player)[1]
		s.Decide(l.Friendly(ours, l.Team(match.Seats[1])), 0)
		s.Decide(l.PlayEarly(ours, 3), 0)
		team, err := s.Players.AddMember(t.Context(), s.Staff, ours.ID, players.SubstituteInput{MemberInput: players.MemberInput{Name: "Sub"}, Replaces: leaves.ID})
		require.NoError(t, err)
		require.Len(t, team.Members, 3, "whoever left has played for the team, and stays on its list")
		assert.Equal(t, 1, team.Members[2].Joined)
	})
}

func TestAFriendlyDoesNotMakeATeamFull(t *testing.T) {
	shop.Each(t, func(t *testing.T, s *shop.Shop) {
		l := s.TeamLeague(2, league.Doubles, 2, leagues.SettingsInput{})
		half := l.Add(players.PlayerInput{Name: "Ada", Team: "Halves"})
		l.Pair()
		in := reports.FriendlyInput{Opponent: half.Team, Outcome: matches.Win}
		shop.Refused(t, shop.Failure(s.Reports.RecordFriendly(t.Context(), l.Players[0].Actor, l.ID, in)), "team_forming")
		assert.Len(t, l.Standings().Rows, 2)
	})
}

func TestTheBoardsOfAVoidMatchAreOnNobodysRecord(t *testing.T) {
	shop.Each(t, func(t *testing.T, s *shop.Shop) {
		l := s.TeamLeague(2, league.Squads, 2, leagues.SettingsInput{})
		match := l.Pair().Matches[0]
		board, winner := s.MatchUp(match)[0], l.Members(match.Seats[0].Player)[0]
		s.Decide(board, 0)
		s.Void(match)
		wins, _ := recordOf(t, s, winner)
		assert.Zero(t, wins)
		assert.False(t, s.Match(board.ID).Counts)
		s.Undo(match)
		wins, _ = recordOf(t, s, winner)
		assert.Equal(t, 1, wins)
		assert.True(t, s.Match(board.ID).Counts)
	})
}

func TestARoundThatIsTakenBackIsTheSubstitutes(t *testing.T) {
	shop.Each(t, func(t *testing.T, s *shop.Shop) {
		l := s.TeamLeague(3, league.Squads, 2, leagues.SettingsInput{})
		rested := l.Pair().Byes[0]
		leaves := l.Members(rested)[1]
		_, err := s.Players.AddMember(t.Context(), s.Staff, rested, players.SubstituteInput{MemberInput: players.MemberInput{Name: "Sub"}, Replaces: leaves.ID})
		require.NoError(t, err)
		l.TakeBack()
		require.Equal(t, rested, l.Pair().Byes[0])
		table, err := s.Standings.Table(t.Context(), s.Staff, l.ID, view.PlayersTable, standings.Latest)
		require.NoError(t, err)
		assert.ElementsMatch(t, []string{l.Members(rested)[0].Name, "Sub"}, []string{table.Rows[0].Name, table.Rows[1].Name})
	})
}
