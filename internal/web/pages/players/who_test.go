package players_test

import (
	"net/http"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/muster/muster/internal/service/leagues"
	"github.com/muster/muster/internal/service/players"
	"github.com/muster/muster/internal/testkit/shop"
	"github.com/muster/muster/internal/testkit/site"
	"github.com/muster/muster/internal/web/form"
	"github.com/muster/muster/league"
)

func leaguesOf(t *testing.T, s *shop.Shop, token string) int {
	t.Helper()
	home, err := s.People.Home(t.Context(), s.Holder(token))
	require.NoError(t, err)
	return len(home.Leagues)
}

func TestATypedNameIsOfferedItsRegular(t *testing.T) {
	shop.Each(t, func(t *testing.T, s *shop.Shop) {
		sam := s.League(0, leagues.SettingsInput{Name: new("Autumn league")}).Add(players.PlayerInput{Name: "Sam Kerr", Faction: "Orks"})
		l, pages := s.League(0, leagues.SettingsInput{}), site.Serve(t, s)
		staff, address := pages.SignedIn(t, s.StaffToken), "/leagues/"+l.ID+"/players"

		staff.Post(address, "players[0].name", "sam kerr").Shows(t, http.StatusOK, "Who is sam kerr?", "Sam Kerr · Autumn league · Orks", "Somebody new")
		assert.Zero(t, l.Get().Players)
		_, session := shop.Recruit(t, s, "val@example.com", l.ID)
		assert.NotContains(t, pages.SignedIn(t, session).Post(address, "players[0].name", "Sam").Body, "Kerr", "a volunteer is told of no regular")

		staff.Post(address, "players[0].name", "sam kerr", "who", sam.Person).Shows(t, http.StatusOK, "Added Sam Kerr.")
		assert.Equal(t, 2, leaguesOf(t, s, sam.Token))
		staff.Post(address, "players[0].name", "Sam Kerr").Shows(t, http.StatusOK, "in this league already")
		staff.Post(address, "players[0].name", "Sam Kerr", "who", sam.Person).Shows(t, http.StatusOK, "nobody was added")
		staff.Post(address, "players[0].name", "Sam Kerr", "who", "new").Shows(t, http.StatusOK, "Sam Kerr (1)", "Sam Kerr (2)")
		for range 2 {
			staff.Post(address, "players[0].name", "Jo", form.KeyField, "tapped-twice").Shows(t, http.StatusOK, "Added Jo.")
		}
		assert.Equal(t, 4, l.Get().Players)
	})
}

func TestASignUpIsApprovedAsTheRegularWhoSentIt(t *testing.T) {
	shop.Each(t, func(t *testing.T, s *shop.Shop) {
		sam := s.League(0, leagues.SettingsInput{Name: new("Autumn league")}).Add(players.PlayerInput{Name: "Sam Kerr"})
		l := s.League(0, leagues.SettingsInput{})
		applied := shop.SignUp(t, s, shop.Stranger, shop.OpenSignUp(t, s, l, players.TermsInput{Approval: new(true)}), players.SignUpInput{Name: "Sam K"})
		staff, address := site.Serve(t, s).SignedIn(t, s.StaffToken), "/leagues/"+l.ID+"/sign-ups/"+applied.ID+"/approve"

		staff.Post(address).Shows(t, http.StatusOK, "Who is Sam K?", "Sam Kerr · Autumn league")
		staff.Confirm(staff.Post(address, "who", sam.Person)).Shows(t, http.StatusOK, "Sam Kerr is in.")
		assert.Equal(t, []int{2, 2}, []int{leaguesOf(t, s, sam.Token), leaguesOf(t, s, applied.Token)})
	})
}

func TestSignUpShowsTheLinkAndAsksBeforeANameIsEnteredTwice(t *testing.T) {
	shop.Each(t, func(t *testing.T, s *shop.Shop) {
		l, pages := s.League(0, leagues.SettingsInput{}), site.Serve(t, s)
		code := shop.OpenSignUp(t, s, l, players.TermsInput{})
		join, first, second := "/join/"+code, pages.Client(t), pages.Client(t)

		link := first.Post(join, "name", "Zoë Lee").Find(t, `(/p/\w+)`)
		pages.Client(t).Get(link).Shows(t, http.StatusOK, "Zoë Lee at", "Winter league")
		asked := second.Post(join, "name", "zoe lee", "faction", "Orks")
		asked.Shows(t, http.StatusOK, "is in this league already", `value="Orks"`)
		assert.NotContains(t, asked.Body, "/p/")
		second.Get("/me").Shows(t, http.StatusUnauthorized)
		second.Post(join, "name", "Zoë Lee", "namesake", "on").Shows(t, http.StatusOK, "you are <strong>Zoë Lee (2)")

		first.Post(join+"?another=1", "name", "Kit Lee").Shows(t, http.StatusOK, "Acting as Kit Lee", "Act as Zoë Lee")
		assert.Equal(t, "Zoë Lee", shop.SignUp(t, s, shop.Stranger, code, players.SignUpInput{Name: "Zoë Lee"}).Name, "a program is not asked")
	})
}

func TestSignUpDoesNotSayWhoIsInAPrivateLeagueThatApprovesEachPlayer(t *testing.T) {
	shop.Each(t, func(t *testing.T, s *shop.Shop) {
		l, pages := s.League(1, leagues.SettingsInput{Visibility: new(league.Private)}), site.Serve(t, s)
		join := "/join/" + shop.OpenSignUp(t, s, l, players.TermsInput{Approval: new(true)})
		waiting := pages.Client(t).Post(join, "name", "Player 1")
		waiting.Shows(t, http.StatusOK, "Your place is held")
		assert.NotContains(t, waiting.Body, "already")
	})
}
