package people_test

import (
	"net/http"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"

	"github.com/muster/muster/internal/service/leagues"
	"github.com/muster/muster/internal/service/players"
	"github.com/muster/muster/internal/testkit"
	"github.com/muster/muster/internal/testkit/browser"
	"github.com/muster/muster/internal/testkit/shop"
	"github.com/muster/muster/internal/testkit/site"
)

func TestAPhoneShowsEveryLinkThatItHolds(t *testing.T) {
	shop.Each(t, func(t *testing.T, s *shop.Shop) {
		autumn, winter := s.League(0, leagues.SettingsInput{Name: new("Autumn league")}), s.League(0, leagues.SettingsInput{})
		first, again := autumn.Add(players.PlayerInput{Name: "Sam"}), winter.Add(players.PlayerInput{Name: "Sam"})
		child := winter.Add(players.PlayerInput{Name: "Kit"})
		game := "/matches/" + winter.Pair().Matches[0].ID
		phone := site.Serve(t, s).Client(t)
		for _, token := range []string{first.Token, again.Token, child.Token, again.Token} {
			phone.Get("/p/" + token)
		}
		phone.Get("/me").Shows(t, http.StatusOK, "Autumn league", "Sam v Kit", "Kit v Sam", "Acting as Sam of Winter league")
		assert.Equal(t, 3, strings.Count(s.Dump("tokens"), `"kind":"device"`), "a link that is opened again takes its own place")

		phone.Post(game+"/report", "seats", again.ID).Shows(t, http.StatusOK)
		assert.NotContains(t, phone.Get(game).Body, "Confirm this result", "Sam cannot confirm his own report")
		phone.Post("/me/use/"+child.Person).Shows(t, http.StatusOK, "Acting as Kit")
		phone.Get(game).Shows(t, http.StatusOK, "Confirm this result")

		left := phone.Confirm(phone.Post("/me/forget/" + child.Person))
		left.Shows(t, http.StatusOK, "Autumn league", "Winter league")
		assert.NotContains(t, left.Body, child.Person)
	})
}

func TestSomeoneSignsUpOnTwoPhonesAndIsMadeOne(t *testing.T) {
	chromium := browser.Start(t)
	server := site.New(t, testkit.SQLite(t))
	chat, second, staff := chromium.NewPage(server.URL, site.Phone), chromium.NewPage(server.URL, site.Phone), chromium.NewPage(server.URL, site.Phone)
	desk := server.Client(t)
	desk.Post(server.SetupURL, "name", "Olive", "email", "olive@example.com", "password", site.Password)
	store := desk.Post("/stores/new", "name", "Corner Games", "time_zone", "Europe/London").Path
	open := func(name string) string {
		l := strings.TrimSuffix(desk.Post(store+"/leagues/new", site.With(site.LeagueFields, "name", name)...).Path, "/players")
		return desk.Post(l+"/sign-up", "open", "on").Find(t, `(/join/\w+)`)
	}
	autumn, winter := open("Autumn league"), open("Winter league")
	signUp := func(phone *browser.Page, address string) {
		phone.Visit(address)
		phone.Fill("Your name", "Sam Kerr")
		phone.Click("Sign up")
	}

	signUp(chat, autumn)
	site.Look(t, chat, "signed-up")
	link := chat.Value("Private link")
	signUp(second, autumn)
	second.Expect("is in this league already")
	site.Look(t, second, "name-taken")

	signUp(second, winter)
	second.Visit(link)
	second.Expect("Autumn league")
	second.Expect("Winter league")
	site.Look(t, second, "two-links")

	staff.Visit("/sign-in")
	site.Fill(staff, "Email", "olive@example.com", "Password", site.Password)
	staff.Click("Sign in")
	staff.Visit(store + "/people")
	site.Look(t, staff, "regulars")
	staff.Click("Merge")
	site.Look(t, staff, "merge")
	staff.Click("Merge them")
	site.Look(t, staff, "merged")
	chat.Visit("/me")
	chat.Expect("Winter league")

	staff.Click("Undo")
	site.Look(t, staff, "unmerge")
	staff.Click("Make them two again")
	staff.Expect("two people again")
	chat.Visit("/me")
	assert.NotContains(t, chat.Text("main"), "Winter league")
}
