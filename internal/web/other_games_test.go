package web_test

import (
	"html"
	"regexp"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"

	"github.com/muster/muster/internal/service/players"
	"github.com/muster/muster/internal/testkit"
	"github.com/muster/muster/internal/testkit/shop"
	"github.com/muster/muster/internal/testkit/site"
	"github.com/muster/muster/internal/web/paths"
	"github.com/muster/muster/league"
	"github.com/muster/muster/scoring"
)

const (
	// engineWords belong to the games that have a ruleset, and wargameWords to any that is fought with armies.
	engineWords  = `dust|odds|unit cards?|track(er|ing| the)|logs?|verified|army (points|sizes)|house rules|axis|allies|ssu`
	wargameWords = `army|armies|battles?|units?`
)

func TestAGameWithNoRulesetShowsNothingOfDust(t *testing.T) {
	for _, game := range []struct {
		system       league.System
		figure       string
		foreign, own string
	}{
		{league.Magic, "games_won", wargameWords + `|factions?|paint\w*|rosters?`, "Decklists"},
		{league.Warhammer40k, "primary", `decks?`, "Army lists"},
		{"", "pies", wargameWords + `|decks?`, "Game reports"},
	} {
		t.Run(game.figure, func(t *testing.T) {
			t.Parallel()
			s, settings := shop.New(t, testkit.SQLite(t)), shop.OfSystem(game.system)
			if settings.Cut = new(2); game.system == "" {
				settings.Scoring = &scoring.System{Outcome: scoring.ByTotal, Figures: []scoring.Figure{{Key: "pies", Label: "Pies", Max: 9, InTotal: true}}}
			}
			l, served := s.League(7, settings), site.Serve(t, s)
			code := shop.OpenSignUp(t, s, l, players.TermsInput{})
			games, won, lost := l.Pair().Matches, scoring.Values{game.figure: 2}, scoring.Values{game.figure: 1}
			s.ReportFigures(games[0], won, lost)
			reporter, opponent := l.Seated(games[1])
			told := shop.Figures(games[1], won, lost)
			told.Story = "It was close."
			s.Report(reporter, games[1], told)
			waiting, _ := l.Seated(games[2])

			home := paths.League(l.ID)
			pages := crawl(served.SignedIn(t, s.StaffToken), paths.Store(s.Store.ID), home+"/screen", home+"/print/slips", home+"/digest")
			pages = append(pages, crawl(served.Client(t), "/p/"+opponent.Token)...)
			pages = append(pages, crawl(served.Client(t), "/p/"+waiting.Token)...)
			pages = append(pages, crawl(served.Client(t), home, "/join/"+code)...)

			foreign := regexp.MustCompile(`(?i)\b(` + engineWords + "|" + game.foreign + `)\b`)
			for _, page := range pages {
				text := wordsOf(page.Body)
				for _, at := range foreign.FindAllStringIndex(text, 1) {
					t.Errorf("%s says %q", page.Path, text[max(at[0]-40, 0):min(at[1]+40, len(text))])
				}
			}
			assert.Greater(t, len(pages), 100)
			assert.Contains(t, served.Client(t).Get(home).Body, game.own)
		})
	}
}

var (
	leagueLink = regexp.MustCompile(`href="(/(?:leagues|matches|players|people|me)\b[^"#]*)`)
	varying    = regexp.MustCompile(`(players|people|standings|lists|attendance)/[a-z0-9]{16}|=[^&]*`)
	markup     = regexp.MustCompile(`(?s)<(script|datalist).*?</(script|datalist)>|<[^>]*>`)
	spoken     = regexp.MustCompile(`(?:aria-label|placeholder|title|alt|content)="([^"]*)"`)
)

// crawl returns the pages that a visitor can reach without leaving the league. One player's stand for everyone's.
func crawl(visitor site.Client, queue ...string) (pages []site.Reply) {
	for seen := map[string]bool{}; len(queue) > 0; queue = queue[1:] {
		kind := varying.ReplaceAllString(queue[0], "$1")
		if seen[kind] {
			continue
		}
		seen[kind] = true
		if page := visitor.Get(queue[0]); strings.HasPrefix(page.Header.Get("Content-Type"), "text/html") {
			pages = append(pages, page)
			for _, link := range leagueLink.FindAllStringSubmatch(page.Body, -1) {
				queue = append(queue, html.UnescapeString(link[1]))
			}
		}
	}
	return pages
}

// wordsOf gives what a page shows, and what a screen reader or a shared link says of it.
func wordsOf(page string) string {
	page = strings.ReplaceAll(page, "/battle-report", "") // An address is the same for every game.
	words := []string{markup.ReplaceAllString(page, " ")}
	for _, attribute := range spoken.FindAllStringSubmatch(page, -1) {
		words = append(words, attribute[1])
	}
	return strings.Join(strings.Fields(html.UnescapeString(strings.Join(words, " "))), " ")
}
