package web_test

import (
	"fmt"
	"net/http"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/muster/muster/internal/testkit"
	"github.com/muster/muster/internal/testkit/browser"
	"github.com/muster/muster/internal/testkit/shop"
	"github.com/muster/muster/internal/testkit/site"
	"github.com/muster/muster/internal/testkit/wire"
	"github.com/muster/muster/internal/web/paths"
	"github.com/muster/muster/league"
	"github.com/muster/muster/league/view"
	"github.com/muster/muster/scoring"
)

func TestADoublesEventFromSetUpToChampion(t *testing.T) {
	chromium := browser.Start(t)
	s := site.New(t, testkit.SQLite(t))
	staff := chromium.NewPage(s.URL, site.Phone)
	home := setUpDoubles(t, staff, s.SetupURL)

	staff.Visit(home + "/sign-up")
	staff.Click("Make the link")
	join := staff.Value("Sign-up link")
	phones := map[string]*browser.Page{}
	for _, signUp := range [][2]string{{"Ada", "Iron Wolves"}, {"Bo", "Iron Wolves"}, {"Cy", ""}} {
		phone := chromium.NewPage(s.URL, site.Phone)
		phone.Visit(join)
		site.Fill(phone, "Your name", signUp[0], "Team name", signUp[1])
		site.Look(t, phone, "doubles-sign-up")
		phone.Click("Sign up")
		phones[signUp[0]] = phone
	}
	ada, bo, cy := phones["Ada"], phones["Bo"], phones["Cy"]
	cy.Expect("You have no team yet")

	staff.Visit(home + "/players")
	staff.Fill("Name", "Di")
	staff.Click("Add player")
	site.Look(t, staff, "doubles-players")
	staff.Click("Teams")
	staff.Click("Cy")
	staff.Click("Di")
	site.Look(t, staff, "doubles-teams")
	staff.Click("Form the team")
	staff.Click("Cy & Di")
	site.Look(t, staff, "doubles-team")

	for round, reporter := range []*browser.Page{ada, bo} {
		staff.Visit(home + "/organise")
		staff.Click(fmt.Sprintf("Pair round %d now", round+1))
		reporter.Visit(paths.MyGames)
		reporter.Expect("You v Cy & Di")
		site.Look(t, reporter, "doubles-my-games")
		reporter.Click("Report the result")
		reporter.Click("Iron Wolves")
		reporter.Click("Send the result")

		partner := []*browser.Page{bo, ada}[round]
		partner.Visit(reporter.Path())
		partner.Expect("Edit result")
		assert.NotContains(t, partner.Text("main"), "Confirm this result")
		site.Look(t, partner, "doubles-match")
		cy.Visit(paths.MyGames)
		cy.Click("Check and confirm")
		cy.Click("Confirm this result")
	}

	bo.Visit(home)
	assert.Equal(t, "Iron Wolves", bo.Text(".champion .versus"))
	assert.Contains(t, bo.Text("tr.mine"), "Ada, Bo")
	site.Look(t, bo, "doubles-champion")
}

func setUpDoubles(t *testing.T, staff *browser.Page, setupURL string) (home string) {
	t.Helper()
	staff.Visit(setupURL)
	site.Fill(staff, "Your name", "Olive", "Email", "olive@example.com", "Password", site.Password)
	staff.Click("Create my account")
	site.Fill(staff, "Store name", "Corner Games", "Time zone", "Europe/London")
	staff.Click("Create the store")
	staff.Click("New league")
	staff.Fill("League name", "Doubles day")
	staff.Click("Length")
	staff.Fill("Rounds", "2")
	staff.Click("Teams")
	staff.Fill("Who is paired", "Doubles: a team shares one game")
	site.Look(t, staff, "doubles-settings")
	staff.Click("Create the league")
	return strings.TrimSuffix(staff.Path(), "/players")
}

func TestSquadsAreMatchedUpOnPagesAndShownEverywhere(t *testing.T) {
	shop.Each(t, func(t *testing.T, s *shop.Shop) {
		l := s.TeamLeague(2, league.Squads, 3, shop.OfSystem(league.WTC))
		match := l.Pair().Matches[0]
		ours, theirs := l.Members(match.Seats[0].Player), l.Members(match.Seats[1].Player)
		served := site.Serve(t, s)
		captain, member, staff := served.Client(t), served.Client(t), served.SignedIn(t, s.StaffToken)
		captain.Get("/p/"+ours[0].Token).Shows(t, http.StatusOK, "Match up the players", "Tables 1–3")
		member.Get("/p/"+ours[1].Token).Shows(t, http.StatusOK, "The captains say who plays whom.")
		member.Get(paths.Match(match.ID)).Shows(t, http.StatusOK, "Not matched up yet", "at least 4 points more")
		staff.Get(paths.League(l.ID, paths.Results)).Shows(t, http.StatusOK, "Still to match up")

		var fields []string
		for board := range 3 {
			fields = append(fields, fmt.Sprintf("board_%d_0", board), ours[board].ID, fmt.Sprintf("board_%d_1", board), theirs[2-board].ID)
		}
		captain.Post(paths.Match(match.ID, "boards"), site.With(fields, "board_1_1", theirs[2].ID)...).
			Shows(t, http.StatusUnprocessableEntity, theirs[2].Name+" is on both board 1 and board 2.")
		captain.Post(paths.Match(match.ID, "boards"), fields...).Shows(t, http.StatusOK, ours[0].Name+" v "+theirs[2].Name, "Change who plays whom")
		assert.NotContains(t, captain.Get(paths.MyGames).Body, "Match up the players")
		member.Get(paths.MyGames).Shows(t, http.StatusOK, "You v "+theirs[1].Name, "Table 2")
		assert.Equal(t, 3, strings.Count(staff.Get(paths.League(l.ID, paths.Results)).Body, `name="tables"`))

		for _, board := range l.Round(1).Games().Matches {
			s.ReportFigures(board, scoring.Values{"primary": 40, "secondary": 0, "painted": 0}, scoring.Values{"primary": 30, "secondary": 0, "painted": 0})
		}
		member.Get(paths.Match(match.ID)).Shows(t, http.StatusOK, match.Seats[0].Name+" won, 33–27")
		member.Get(paths.League(l.ID)).Shows(t, http.StatusOK, "Game points", "?table=players")
		for _, below := range []string{"", "/print/standings", "/standings/" + ours[1].ID} {
			member.Get(paths.League(l.ID)+below+"?table=players").Shows(t, http.StatusOK, ours[1].Name, "Victory points")
		}
		for _, below := range []string{"rounds", "screen", "cross-table", "ranks", "teams", "print/tables", "print/names", "attendance", "rounds/1/edit"} {
			staff.Get(paths.League(l.ID)+"/"+below).Shows(t, http.StatusOK, match.Seats[0].Name)
		}
		// The match has no report of its own, which no page may count on. Get fails the test on a server error.
		for below := range strings.FieldsSeq("report rule marks tracker battle-report arrange void undo") {
			staff.Get(paths.Match(match.ID, below))
		}
		for below := range strings.FieldsSeq("digest battle-reports factions prizes lists organise history preview players friendlies") {
			staff.Get(paths.League(l.ID, below)).Shows(t, http.StatusOK)
		}
	})
}

func TestSquadsThroughTheAPI(t *testing.T) {
	shop.Each(t, func(t *testing.T, s *shop.Shop) {
		api := wire.New(t, s.App)
		send := func(method, path, body string) wire.Reply {
			return api.Send(t, wire.Request{Method: method, Path: wire.Root + path, Body: body, Token: s.StaffToken})
		}
		l := wire.Want[view.League](t, http.StatusCreated, send("POST", "/stores/"+s.Store.ID+"/leagues",
			`{"name": "Cup", "ruleset": "none", "rounds": 1, "teams": {"play": "squads", "size": 2}}`))
		for _, body := range []string{`{"name": "Owls", "members": [{"name": "Ada"}, {"name": "Bo"}]}`, `{"members": [{"name": "Cy"}, {"name": "Di"}]}`} {
			assert.False(t, wire.Want[view.Team](t, http.StatusCreated, send("POST", "/leagues/"+l.ID+"/teams", body)).Forming)
		}
		match := wire.Want[view.Round](t, http.StatusCreated, send("POST", "/leagues/"+l.ID+"/rounds", `{"number": 1}`)).Matches[0]
		squads := wire.Want[view.Lineup](t, http.StatusOK, send("GET", "/matches/"+match.ID+"/boards", "")).Squads
		ours, theirs := squads[0].Members, squads[1].Members
		lineup := wire.Want[view.Lineup](t, http.StatusOK, send("PUT", "/matches/"+match.ID+"/boards",
			fmt.Sprintf(`{"boards": [{"players": [%q, %q]}, {"players": [%q, %q]}]}`, ours[0].ID, theirs[1].ID, ours[1].ID, theirs[0].ID)))
		require.Len(t, lineup.Boards, 2)
		for _, board := range lineup.Boards {
			wire.Want[view.Submission](t, http.StatusCreated, send("POST", "/matches/"+board.ID+"/reports",
				fmt.Sprintf(`{"seats": [{"player": %q, "outcome": "win"}, {"player": %q, "outcome": "loss"}]}`, board.Seats[0].Player, board.Seats[1].Player)))
		}
		assert.Equal(t, []string{squads[0].ID}, wire.Want[view.Standings](t, http.StatusOK, send("GET", "/leagues/"+l.ID+"/standings", "")).Champions)
		rows := wire.Want[view.Standings](t, http.StatusOK, send("GET", "/leagues/"+l.ID+"/standings?table=players", "")).Rows
		require.Len(t, rows, 4)
		assert.Equal(t, squads[0].Name, rows[1].Team)
	})
}
