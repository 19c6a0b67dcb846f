package tracker

import (
	"cmp"
	"net/url"
	"slices"
	"strconv"

	"github.com/muster/muster/internal/battlelog/play"
	"github.com/muster/muster/internal/fault"
	"github.com/muster/muster/internal/service/cards"
	"github.com/muster/muster/internal/web/board"
	"github.com/muster/muster/internal/web/form"
	"github.com/muster/muster/internal/web/paths"
	"github.com/muster/muster/internal/web/request"
	"github.com/muster/muster/internal/web/ui"
	"github.com/muster/muster/league/view"
	"github.com/muster/muster/rules"
	"github.com/muster/muster/rules/battle"
	"github.com/muster/muster/rules/card"
)

// casualSeats are the sides of a casual game. Their ids occur in no word, since names are put in their place.
var casualSeats = []view.Seat{{Player: "side-1", Name: "Red"}, {Player: "side-2", Name: "Blue"}}

// inventedCards stands in an address for the library that belongs to no store.
const inventedCards = "invented"

// offer is what a casual game can be set up with.
type offer struct {
	ruleset rules.Ruleset
	cards   cards.FileCards
	// libraries lead to the visitor's other cards.
	libraries []ui.Link
	// known means that the visitor may have a record, or a match.
	known bool
}

func playAddress(ruleset, library string) string {
	query := ""
	if ruleset != rules.Rulesets()[0].ID || library != "" {
		query = "?ruleset=" + url.QueryEscape(ruleset)
	}
	if library != "" {
		query += "&cards=" + url.QueryEscape(library)
	}
	return paths.Play + query
}

func rulesetLinks(current string) (links []ui.Link) {
	for _, ruleset := range rules.Rulesets() {
		links = append(links, ui.Link{Label: ruleset.Name, URL: playAddress(ruleset.ID, ""), Current: ruleset.ID == current})
	}
	return links
}

func rulesetNames() map[string]string {
	names := map[string]string{}
	for _, ruleset := range rules.Rulesets() {
		names[ruleset.ID] = ruleset.Name
	}
	return names
}

func readOffer(v *request.Request) (offer, error) {
	o := offer{ruleset: rules.RulesetOf(cmp.Or(v.Query("ruleset"), rules.Rulesets()[0].ID)), known: !v.Actor.Anonymous()}
	if o.ruleset.ID == "" {
		return o, fault.NotFound("ruleset")
	}
	all, err := v.App.Cards.Playable(v.Context(), v.Actor, o.ruleset.ID)
	if err != nil {
		return o, err
	}
	stocked := slices.DeleteFunc(all.Items, func(l view.CardLibrary) bool { return len(l.Cards) == 0 })
	chosen := max(slices.IndexFunc(stocked, func(l view.CardLibrary) bool { return cmp.Or(l.Store, inventedCards) == v.Query("cards") }), 0)
	for i, library := range stocked {
		o.libraries = append(o.libraries, ui.Link{Label: library.Name, URL: playAddress(o.ruleset.ID, cmp.Or(library.Store, inventedCards)), Current: i == chosen})
	}
	o.cards.CardLibrary = stocked[chosen]
	return o, nil
}

func showPlay(v *request.Request) error {
	o, err := readOffer(v)
	if err != nil {
		return err
	}
	return drawPlay(v, o)
}

// playFromFile answers casual.js with the page itself, so that nothing of a stranger's file is stored.
func playFromFile(v *request.Request) error {
	v.AnswerAtOnce()
	o, err := readOffer(v)
	if err != nil {
		return err
	}
	file := v.Upload("file")
	if err := v.Form.Err(); err != nil {
		return err
	}
	if o.cards, err = v.App.Cards.Read(v.Context(), v.Actor, cards.ImportInput{Ruleset: o.ruleset.ID, File: file.Content}); fault.Is(err, "invalid") {
		return request.OnFileField(fault.From(err))
	} else if err != nil {
		return err
	}
	for i := range o.libraries {
		o.libraries[i].Current = false
	}
	return drawPlay(v, o)
}

func drawPlay(v *request.Request, o offer) error {
	v.Form.Set("coverage", string(battle.Full))
	for _, seat := range casualSeats {
		v.Form.Set(nameField(seat), seat.Name)
	}
	page := ui.Page{Title: "Play a game", Lead: "Casual or solo, with no league and no account. It is kept on this phone."}
	return v.Render(page, playPage(v.Form, o))
}

func nameField(seat view.Seat) string { return "name." + seat.Player }

// table is the game before its start, to which casual.js adds the names and options.
func (o offer) table() board.Table {
	setup := &play.Setup{Cards: map[string]card.Unit{}, Abilities: o.cards.Abilities}
	game := play.Game{Log: battle.Log{Ruleset: o.ruleset.ID}, Setup: setup}
	for _, seat := range casualSeats {
		game.Seats = append(game.Seats, play.Seat{Player: seat.Player, Name: seat.Name})
		setup.Armies = append(setup.Armies, play.Army{Player: seat.Player})
	}
	for _, c := range o.cards.Cards {
		setup.Cards[c.ID] = c.Unit
	}
	return board.Table{Game: game, Match: board.Match{Address: paths.Play, Back: paths.Play, Viewer: casualSeats[0].Player, Draws: true}}
}

func (o offer) shelves() []shelf {
	all := make([]view.TrackerCard, len(o.cards.Cards))
	for i, c := range o.cards.Cards {
		all[i] = view.TrackerCard{ID: c.ID, Faction: c.Faction, Unit: c.Unit}
	}
	return shelves(all)
}

// houseRule is one of a log's options. The value of each answer is JSON.
type houseRule struct {
	option, label string
	answers       []form.Option
}

var houseRules = []houseRule{
	{"activation_rolls", "Who rolls to activate?", []form.Option{
		{Value: "true", Label: "Both armies"},
		{Value: `["` + casualSeats[1].Player + `"]`, Label: "Only the second army, for solo play"},
		{Value: `["` + casualSeats[0].Player + `"]`, Label: "Only the first army"},
		{Value: "false", Label: "Neither"},
	}},
	{"armor_saves", "Armour saves", []form.Option{{Value: "true", Label: "On"}, {Value: "false", Label: "Off"}}},
	{"measure", "Distances", []form.Option{{Value: quoted(battle.Squares), Label: "Squares"}, {Value: quoted(battle.Inches), Label: "Inches"}}},
	{"score", "The score is", []form.Option{
		{Value: quoted(battle.ScoreArmyPoints), Label: "Army points destroyed"},
		{Value: quoted(battle.ScoreMissionPoints), Label: "Mission points"},
		{Value: quoted(battle.ScoreBoth), Label: "Both"},
	}},
}

func quoted[T ~string](word T) string { return strconv.Quote(string(word)) }

func (o offer) houseRules() []houseRule {
	return slices.DeleteFunc(slices.Clone(houseRules), func(r houseRule) bool {
		return r.option != "score" && !slices.Contains(o.ruleset.Options, r.option)
	})
}
