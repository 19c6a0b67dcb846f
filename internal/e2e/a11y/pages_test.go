package a11y

import (
	"net/http"

	"github.com/chromedp/chromedp"

	"github.com/muster/muster/internal/testkit/browser"
)

// page is one state of one page. Words in braces in its path stand for things of the world.
type page struct {
	name string
	as   role
	path string
	// status is 200 unless it is given.
	status int
	// then reaches a state that has no address.
	then func(*browser.Page)
	// printed pages are meant for paper.
	printed bool
}

func clicking(texts ...string) func(*browser.Page) {
	return func(tab *browser.Page) {
		for _, text := range texts {
			tab.Click(text)
		}
	}
}

// notPages answer with a file, a redirect or a fragment.
var notPages = []string{
	"/healthz", "/readyz", "/service-worker.js", "/assets/*name", "/p/:token", "/s/:token", "/photos/:id", "/photos/:id/thumbnail", "/matches/:id/reports/:report",
	"/leagues/:id/revision", "/leagues/:id/file", "/leagues/:id/export/file", "/leagues/:id/spreadsheets/:name", "/backups/download",
	"/stores/:id/cards/export",
	"/matches/:id/battle-report/picture.jpg",
}

var pages = []page{
	// Getting in
	{name: "front", path: "/"},
	{name: "front-unowned", as: founder, path: "/"},
	{name: "setup", as: founder, path: "/setup/{setup}"},
	{name: "sign-in", path: "/sign-in"},
	{name: "sign-in-refused", path: "/sign-in", then: func(tab *browser.Page) {
		tab.Fill("Email", "nobody@example.com")
		tab.Fill("Password", "not the password")
		tab.Click("Sign in")
	}},
	{name: "join", path: "/join/{code}"},
	{name: "join-name-taken", path: "/join/{code}", then: func(tab *browser.Page) {
		tab.Fill("Your name", "Ada Anvil")
		tab.Click("Sign up")
	}},
	{name: "invitation", path: "/invitations/{invitation}"},
	{name: "recover", path: "/recover"},
	{name: "recover-link", path: "/recover/{recovery}"},
	{name: "unsubscribe", path: "/unsubscribe/{key}"},
	{name: "error-missing", path: "/nowhere", status: http.StatusNotFound},
	{name: "error-unknown", path: "/leagues/{league}/organise", status: http.StatusUnauthorized},
	{name: "error-forbidden", as: player, path: "/matches/{unplayed}/report", status: http.StatusForbidden},

	// A player's own
	{name: "home", as: player, path: "/me"},
	{name: "home-to-play", as: entrant, path: "/me"},
	{name: "person", as: player, path: "/people/{person}"},
	{name: "person-erase", as: player, path: "/people/{person}/erase"},
	{name: "mention", as: host, path: "/mentions/{mention}"},
	{name: "battle-report-withheld", path: "/matches/{veiled}/battle-report"},
	{name: "plans", as: player, path: "/leagues/{league}/attendance/{player}"},
	{name: "contact", as: player, path: "/leagues/{league}/contact"},
	{name: "mail", as: entrant, path: "/leagues/{hobby}/players/{entrant}/mail"},
	{name: "calendar", as: player, path: "/leagues/{league}/calendar"},
	{name: "friendly", as: entrant, path: "/matches/{friendly}"},
	{name: "friendlies", as: entrant, path: "/leagues/{hobby}/friendlies"},
	{name: "list", as: player, path: "/leagues/{league}/lists/{player}/5"},
	{name: "list-none", as: entrant, path: "/leagues/{hobby}/lists/{entrant}/3"},
	{name: "list-build", as: player, path: "/leagues/{league}/lists/{player}/6/build"},
	{name: "list-upload", as: player, path: "/leagues/{league}/lists/{player}/6/upload"},
	{name: "list-paste", as: player, path: "/leagues/{league}/lists/{player}/6/paste"},

	// A game
	{name: "match-to-play", as: entrant, path: "/matches/{own}"},
	{name: "match-reported", as: player, path: "/matches/{reported}"},
	{name: "match-held", as: organiser, path: "/matches/{held}"},
	{name: "match-disputed", as: organiser, path: "/matches/{disputed}"},
	{name: "match-final", path: "/matches/{featured}"},
	{name: "arrange", as: entrant, path: "/matches/{own}/arrange"},
	{name: "arrange-staff", as: organiser, path: "/matches/{unplayed}/arrange"},
	{name: "report", as: entrant, path: "/matches/{own}/report"},
	{name: "link-replace-asks", as: organiser, path: "/leagues/{league}/players/{player}", then: clicking("Replace link")},
	{name: "report-attack", as: organiser, path: "/matches/{unplayed}/report", then: clicking("Attacks to check", "Add an attack")},
	{name: "dispute", as: player, path: "/matches/{reported}/dispute"},
	{name: "rule", as: organiser, path: "/matches/{disputed}/rule"},
	{name: "rule-preview", as: organiser, path: "/matches/{disputed}/rule", then: func(tab *browser.Page) {
		tab.Fill("Reason", "The photo shows it.")
		tab.Click("See who moves")
	}},
	{name: "undo", as: organiser, path: "/matches/{ruled}/undo"},
	{name: "void", as: organiser, path: "/matches/{disputed}/void"},
	{name: "disqualify", as: organiser, path: "/leagues/{league}/attendance/{player}", then: func(tab *browser.Page) { tab.Click("Disqualify") }},
	{name: "game-faction", as: entrant, path: "/matches/{own}/faction"},
	{name: "marks", as: entrant, path: "/matches/{own}/marks"},
	{name: "start-game", as: host, path: "/leagues/{open}/play"},
	{name: "call-off", as: host, path: "/matches/{started}/call-off"},
	{name: "tracker-setup", as: entrant, path: "/matches/{own}/tracker"},
	{name: "tracker-versions", as: host, path: "/matches/{clashed}/tracker/versions"},
	{name: "play", path: "/play?ruleset=dust-tactics-unleashed", then: clicking("Use the cards in a file", "Allies")},
	{name: "casual-games", as: entrant, path: "/me/casual-games"},
	{name: "casual-game", as: entrant, path: "/casual-games/{casual}"},
	{name: "casual-keep", as: entrant, path: "/casual-games/{casual}", then: func(tab *browser.Page) {
		tab.Click("Report a match with it")
		tab.Expect("Keep this game")
	}},
	{name: "tracker-initiative", as: host, path: "/matches/{tracked}/tracker"},
	{name: "tracker-orders", as: host, path: "/matches/{tracked}/tracker", then: clicking("Begin round 1", "0", "1", "Rangers")},
	{name: "tracker", as: host, path: "/matches/{highlights}/tracker"},
	{name: "tracker-wounds", as: host, path: "/matches/{wounded}/tracker"},
	{name: "tracker-aim", as: host, path: "/matches/{highlights}/tracker", then: clicking("Rangers")},
	{name: "tracker-menu", as: host, path: "/matches/{wounded}/tracker?view=menu"},
	{name: "tracker-dice", as: host, path: "/matches/{rolling}/tracker", then: clicking("Rangers", "Raiders")},
	{name: "match-three", as: host, path: "/matches/{three}"},
	{name: "report-pod", as: host, path: "/matches/{pod}/report"},
	{name: "print-pods", as: host, path: "/leagues/{pods}/print/tables"},
	{name: "teams", as: host, path: "/leagues/{squads}/teams"},
	{name: "team", as: host, path: "/leagues/{squads}/teams/{squad}"},
	{name: "squads-standings", path: "/leagues/{squads}"},
	{name: "squads-players", path: "/leagues/{squads}?table=players"},
	{name: "squads-match", path: "/matches/{squads_played}"},
	{name: "squads-match-up", as: host, path: "/matches/{squads_unmatched}"},
	{name: "bracket-pods", path: "/leagues/{pods}/bracket"},
	{name: "report-three", as: host, path: "/matches/{three}/report"},
	{name: "tracker-saves", as: host, path: "/matches/{saving}/tracker", then: func(tab *browser.Page) {
		clicking("Rangers", "Hard", "Raiders", "4")(tab)
		tab.Expect("Armour 0")
	}},
	{name: "battle-report", path: "/matches/{featured}/battle-report"},
	{name: "story", as: player, path: "/matches/{reported}/story"},
	{name: "battle-report-unfolded", path: "/matches/{featured}/battle-report", then: func(tab *browser.Page) {
		browser.Run(tab, chromedp.Evaluate[bool](`[...document.querySelectorAll(".chapter > details")].every((fold) => (fold.open = true))`))
	}},
	{name: "share", path: "/matches/{featured}/battle-report/share"},
	{name: "story-preview", as: organiser, path: "/matches/{featured}/story", then: func(tab *browser.Page) {
		tab.Click("Add a table")
		tab.Expect("Heading")
	}},
	{name: "notes", as: organiser, path: "/matches/{featured}/notes"},
	{name: "photos", as: organiser, path: "/matches/{featured}/photos"},

	// A league, as anyone reads it
	{name: "standings", as: player, path: "/leagues/{league}"},
	{name: "standings-hobby", path: "/leagues/{hobby}"},
	{name: "standings-finished", path: "/leagues/{knockout}"},
	{name: "working", path: "/leagues/{league}/standings/{player}"},
	{name: "rounds", path: "/leagues/{league}/rounds"},
	{name: "round", as: organiser, path: "/leagues/{league}/rounds/4"},
	{name: "ranks", as: player, path: "/leagues/{league}/ranks"},
	{name: "cross-table", as: player, path: "/leagues/{league}/cross-table"},
	{name: "cross-table-paged", path: "/leagues/{crowd}/cross-table?page=2"},
	{name: "factions", path: "/leagues/{league}/factions"},
	{name: "feed", path: "/leagues/{league}/battle-reports"},
	{name: "stages-double", path: "/leagues/{double}/bracket"},
	{name: "stages-groups", path: "/leagues/{divisions}"},
	{name: "stages-print", path: "/leagues/{divisions}/print/standings"},
	{name: "stages-fixtures", as: host, path: "/leagues/{divisions}/fixtures"},
	{name: "stages-seeding", as: host, path: "/leagues/{unseeded}/seeding"},
	{name: "bracket", path: "/leagues/{knockout}/bracket"},
	{name: "lists", path: "/leagues/{league}/lists"},
	{name: "digest", path: "/leagues/{league}/digest"},
	{name: "clock", path: "/leagues/{event}/floor/clock"},
	{name: "screen-war", path: "/leagues/{margins}/screen?show=war"},
	{name: "screen", path: "/leagues/{event}/screen"},
	{name: "prizes", as: host, path: "/leagues/{knockout}/prizes", printed: true},
	{name: "print-tables", path: "/leagues/{league}/print/tables", printed: true},
	{name: "print-names", path: "/leagues/{league}/print/names", printed: true},
	{name: "print-slips", path: "/leagues/{event}/print/slips", printed: true},
	{name: "print-standings", path: "/leagues/{league}/print/standings", printed: true},
	{name: "print-poster", as: host, path: "/leagues/{hobby}/print/poster", printed: true},

	// Running a league
	{name: "organise", as: organiser, path: "/leagues/{league}/organise"},
	{name: "organise-event", as: host, path: "/leagues/{event}/organise"},
	{name: "players", as: organiser, path: "/leagues/{league}/players"},
	{name: "player", as: organiser, path: "/leagues/{league}/players/{player}"},
	{name: "player-link", as: organiser, path: "/leagues/{league}/players/{player}", then: clicking("Show")},
	{name: "sign-up", as: host, path: "/leagues/{hobby}/sign-up"},
	{name: "attendance", as: organiser, path: "/leagues/{league}/attendance"},
	{name: "check-in", as: host, path: "/leagues/{event}/attendance"},
	{name: "round-results", as: host, path: "/leagues/{event}/floor"},
	{name: "slips-open-play", as: host, path: "/leagues/{open}/floor"},
	{name: "slips", as: organiser, path: "/leagues/{league}/floor"},
	{name: "preview", as: organiser, path: "/leagues/{league}/preview"},
	{name: "round-edit", as: host, path: "/leagues/{hobby}/rounds/2/edit"},
	{name: "season", as: organiser, path: "/leagues/{league}/season"},
	{name: "season-rounds", as: organiser, path: "/leagues/{league}/season", then: func(tab *browser.Page) {
		tab.Fill("Rounds", "8")
		tab.Click("Change the rounds")
	}},
	{name: "archive", as: organiser, path: "/stores/{store}/archive"},
	{name: "deadlines", as: organiser, path: "/leagues/{league}/deadlines"},
	{name: "game", as: host, path: "/leagues/{margins}/scoring", then: clicking("Primary")},
	{name: "report-figures", as: host, path: "/matches/{figured}/report"},
	{name: "slips-figures", as: host, path: "/leagues/{margins}/floor"},
	{name: "standings-figures", path: "/leagues/{margins}"},
	{name: "settings", as: organiser, path: "/leagues/{league}/settings", then: clicking("Pairing", "Sides")},
	{name: "scoring", as: host, path: "/leagues/{hobby}/scoring", then: clicking("Extra points and caps", "Hobby points", "Unplayed games")},
	{name: "weeks", as: organiser, path: "/leagues/{league}/weeks"},
	{name: "bonuses", as: host, path: "/leagues/{hobby}/bonuses"},
	{name: "fees", as: host, path: "/leagues/{hobby}/fees"},
	{name: "notices", as: host, path: "/leagues/{hobby}/notices"},
	{name: "print", as: organiser, path: "/leagues/{league}/print"},
	{name: "spreadsheets", as: organiser, path: "/leagues/{league}/spreadsheets"},
	{name: "import-asks", as: host, path: "/leagues/{new_league}/players/import", then: func(tab *browser.Page) {
		tab.Attach("A CSV or Excel file", "Handle;Status;Fee\nfoxy;paid;5\ngale;partially refunded;5\nhay;refunded;5\n")
		tab.Click("Preview")
	}},
	{name: "import-players", as: host, path: "/leagues/{new_league}/players/import", then: func(tab *browser.Page) {
		tab.Attach("A CSV or Excel file", "Name,Email,Army,Paid\nIda Fox,a.rather.long.address.of.ida.fox@example.test,Moles,yes\nBYE\n")
		tab.Click("Preview")
	}},
	{name: "import-cards", as: organiser, path: "/stores/{store}/cards/import", then: func(tab *browser.Page) {
		tab.Attach("File of cards", "Unit,Class,Weapon,Range,I1,Notes\nTeddies,I2,Paw,C,1/1,soft\n")
		tab.Click("Read the file")
	}},
	{name: "results-import", as: organiser, path: "/leagues/{league}/results/import"},
	{name: "results-preview", as: host, path: "/leagues/{new_league}/results/import", then: func(tab *browser.Page) {
		tab.Attach("A CSV or Excel file", "Week,Player 1,Player 2,Result\n1,Ann,Bo,12-7\n")
		clicking("Preview")(tab)
	}},
	{name: "results-questions", as: host, path: "/leagues/{new_league}/results/import", then: func(tab *browser.Page) {
		tab.Attach("A CSV or Excel file", "White,Black,Result\nAnn,Bo,12-7\nCy,Di,0-0\n")
		clicking("Preview")(tab)
	}},
	{name: "export", as: organiser, path: "/leagues/{league}/export"},
	{name: "history", as: organiser, path: "/leagues/{league}/history"},

	// Running a store
	{name: "stores", as: organiser, path: "/stores"},
	{name: "store-new", as: organiser, path: "/stores/new"},
	{name: "store", as: host, path: "/stores/{other_store}"},
	{name: "store-queue", as: host, path: "/stores/{other_store}/queue"},
	{name: "store-settings", as: host, path: "/stores/{other_store}/settings"},
	{name: "store-staff", as: host, path: "/stores/{other_store}/staff"},
	{name: "store-invited", as: host, path: "/stores/{other_store}/staff", then: func(tab *browser.Page) {
		tab.Fill("Their email", "dale@example.com")
		tab.Click("Invite")
	}},
	{name: "store-notices", as: organiser, path: "/stores/{store}/notices"},
	{name: "store-history", as: host, path: "/stores/{other_store}/history"},
	{name: "regulars", as: organiser, path: "/stores/{store}/people"},
	{name: "regulars-merge", as: organiser, path: "/people/{person}/merge"},
	{name: "league-new", as: organiser, path: "/stores/{store}/leagues/new"},
	{name: "league-import", as: organiser, path: "/stores/{store}/leagues/import"},
	{name: "account", as: organiser, path: "/account"},
	{name: "account-token", as: organiser, path: "/account", then: func(tab *browser.Page) {
		tab.Fill("What the token is for", "The shop's site")
		tab.Click("Make a token")
	}},
	{name: "backups", as: organiser, path: "/backups"},
	{name: "cards", as: organiser, path: "/stores/{store}/cards"},
	{name: "cards-waiting", as: host, path: "/stores/{other_store}/cards"},
	{name: "card", as: host, path: "/cards/{sample}"},
	{name: "card-edit", as: host, path: "/cards/{sample}/edit"},
	{name: "card-new", as: player, path: "/stores/{store}/cards/new"},
	{name: "card-copy", as: host, path: "/cards/{sample}/copy", then: func(tab *browser.Page) {
		tab.Fill("Paste or type weapons, one to a line", "2x Cork mortar 4-12 */1x4 1/2 1/#")
		tab.Click("Add a weapon")
	}},
	{name: "cards-own", as: entrant, path: "/stores/{other_store}/cards/own"},
	{name: "cards-pasted", as: organiser, path: "/stores/{store}/cards/import", then: func(tab *browser.Page) {
		tab.Click("Paste cards instead")
		tab.Fill("Cards as text", "Unit,Class\nTeddies,I2\nPram,V1")
		tab.Click("Read the text")
	}},
	{name: "cards-pack", as: host, path: "/stores/{other_store}/cards/import", then: func(tab *browser.Page) {
		tab.Attach("File of cards", `{"pack": 1, "explanations": [{"ruleset": "dust-warfare", "name": "cuddly", "effects": ["nothing"]}], "cards": [
			{"ruleset": "dust-warfare", "unit": {"name": "Teddies", "class": "I3"}}, {"ruleset": "dust-1947", "unit": {"name": "Pram", "class": "V1"}}]}`)
		tab.Click("Read the file")
	}},
	{name: "card-skills", as: host, path: "/cards/{skilled}"},
	{name: "skills", as: host, path: "/stores/{other_store}/cards/skills"},
	{name: "skill-explain", as: host, path: "/stores/{other_store}/cards/explain?name=tea_break"},
	{name: "cards-import", as: organiser, path: "/stores/{store}/cards/import"},
	{name: "cards-review", as: host, path: "/stores/{other_store}/cards/review"},

	// The first day
	{name: "empty-store", as: newcomer, path: "/stores/{empty_store}"},
	{name: "empty-regulars", as: newcomer, path: "/stores/{empty_store}/people"},
	{name: "empty-cards", as: newcomer, path: "/stores/{empty_store}/cards"},
	{name: "empty-organise", as: host, path: "/leagues/{new_league}/organise"},
	{name: "empty-players", as: host, path: "/leagues/{new_league}/players"},
	{name: "empty-standings", as: host, path: "/leagues/{new_league}"},
	{name: "empty-rounds", path: "/leagues/{new_league}/rounds"},
	{name: "empty-ranks", path: "/leagues/{new_league}/ranks"},
	{name: "empty-feed", path: "/leagues/{new_league}/battle-reports"},

	// Tools
	{name: "odds", path: "/odds"},
	{name: "api", path: "/docs/api?q=rounds"},
	{name: "api-route", path: "/docs/api/routes/{route}"},
	{name: "api-type", path: "/docs/api/types/{type}"},
}
