// Package boardtest plays games by pressing what the board offers.
package boardtest

import (
	"cmp"
	_ "embed"
	"maps"
	"math/rand/v2"
	"net/url"
	"slices"
	"strings"
	"testing"

	"github.com/stretchr/testify/require"
	"golang.org/x/net/html"

	"github.com/muster/muster/internal/battlelog/play"
	"github.com/muster/muster/internal/web/board"
	"github.com/muster/muster/rules/battle"
	"github.com/muster/muster/rules/card"
)

//go:embed armies.txt
var armies string

// abilities fill the gaps in armies.txt for each ruleset.
var abilities = map[string]*strings.Replacer{
	"dust-warfare":           strings.NewReplacer("TRAIT", "ignores_cover", "SKILL", "damage_resilient", "LEADER", "command_squad, charge"),
	"dust-tactics":           strings.NewReplacer("TRAIT", "phaser, reload", "SKILL", "all_in_one, fast", "LEADER", "command_squad, charge"),
	"dust-tactics-unleashed": strings.NewReplacer("TRAIT", "phaser, reload", "SKILL", "all_in_one, advanced_reactive_fire", "LEADER", "command_squad, charge"),
	"dust-1947":              strings.NewReplacer("TRAIT", "salvo", "SKILL", "expert", "LEADER", "command_squad, charge, follow_me"),
}

// Armies are two small ones in the notation, with many of a ruleset's abilities.
func Armies(ruleset string) string { return abilities[ruleset].Replace(armies) }

// Table starts a game between Ada and Bo, with so many of each card of the armies but the heroes.
func Table(tb testing.TB, ruleset, armies string, copies int, in play.TrackingInput) board.Table {
	tb.Helper()
	cards, err := battle.ParseText([]byte("ruleset " + ruleset + "\n" + armies))
	require.NoError(tb, err)
	game := play.Game{Seats: []play.Seat{{Player: "ada", Name: "Ada"}, {Player: "bo", Name: "Bo"}}, Log: battle.Log{Ruleset: ruleset}, Setup: &play.Setup{}}
	game.Setup.Cards = map[string]card.Unit{}
	for i, side := range cards.Sides {
		game.Setup.Armies = append(game.Setup.Armies, play.Army{Player: game.Seats[i].Player})
		for _, unit := range side.Units {
			pick := play.CardPick{Player: game.Seats[i].Player, Card: unit.ID, Joins: unit.Joined}
			if !unit.Hero {
				pick.Count = copies
			}
			game.Setup.Cards[unit.ID], in.Picks = unit, append(in.Picks, pick)
		}
	}
	game, err = play.Apply(game, play.TapInput{Start: &in})
	require.NoError(tb, err)
	return board.Table{Game: game, Match: board.Match{Address: "/tracker", Report: "/tracker/report", Back: "/", Viewer: "ada"}}
}

// Control is a button that can be pressed.
type Control struct {
	ID, Class, Label string
	// Name and Value are its own, and Fields all that it sends to Address.
	Name, Value, Address string
	Fields               url.Values
	Pressed              bool
}

func attribute(n *html.Node, name string) (value string, has bool) {
	if i := slices.IndexFunc(n.Attr, func(a html.Attribute) bool { return a.Key == name }); i >= 0 {
		return n.Attr[i].Val, true
	}
	return "", false
}

// Text is what a page or a screen reads as.
func Text(tb testing.TB, page string) string {
	tb.Helper()
	root, err := html.Parse(strings.NewReader(page))
	require.NoError(tb, err)
	return textOf(root)
}

func textOf(root *html.Node) string {
	var words []string
	for n := range root.Descendants() {
		if n.Type == html.TextNode && n.Parent.Data != "script" {
			words = append(words, strings.Fields(n.Data)...)
		}
	}
	return strings.Join(words, " ")
}

// Controls lists the buttons of a page or a screen that are not disabled.
func Controls(tb testing.TB, page string) (found []Control) {
	tb.Helper()
	root, err := html.Parse(strings.NewReader(page))
	require.NoError(tb, err)
	var action string
	fields := url.Values{}
	for n := range root.Descendants() {
		get := func(name string) string { value, _ := attribute(n, name); return value }
		switch _, disabled := attribute(n, "disabled"); {
		case n.Type != html.ElementNode || disabled:
		case n.Data == "form":
			action, fields = get("action"), url.Values{}
		case n.Data == "input":
			fields.Add(get("name"), get("value"))
		case n.Data == "button":
			c := Control{
				ID: get("id"), Class: get("class"), Label: textOf(n), Name: get("name"), Value: get("value"),
				Address: cmp.Or(get("formaction"), action), Fields: maps.Clone(fields), Pressed: get("aria-pressed") == "true",
			}
			c.Fields.Set(c.Name, c.Value)
			found = append(found, c)
		}
	}
	return found
}

// Find returns the control with a label, or else the first whose label begins so.
func Find(tb testing.TB, controls []Control, label string) Control {
	tb.Helper()
	i := slices.IndexFunc(controls, func(c Control) bool { return c.Label == label })
	if i < 0 {
		i = slices.IndexFunc(controls, func(c Control) bool { return strings.HasPrefix(c.Label, label) })
	}
	require.GreaterOrEqual(tb, i, 0, "no %q among %v", label, controls)
	return controls[i]
}

// AtRandom picks a control that plays the game on by the rules. It favours those that get
// somewhere, and leaves out "Other action", which cannot be checked.
func AtRandom(controls []Control, random *rand.Rand) Control {
	var weighted []Control
	for _, c := range controls {
		weight := 2
		switch {
		case strings.Contains(c.Value, "view=menu") || c.Label == "Other action" || strings.HasSuffix(c.Address, "/report"):
			weight = 0
		case strings.Contains(c.Class, "target") || strings.Contains(c.Class, "main") || strings.Contains(c.Value, "roll="):
			weight = 8
		case !strings.Contains(c.Class, "tile") && c.ID != "" || c.Label == "Cancel" || strings.HasPrefix(c.Label, "Begin round"):
			weight = 1
		}
		weighted = append(weighted, slices.Repeat([]Control{c}, weight)...)
	}
	return weighted[random.IntN(len(weighted))]
}

// Press is one control that a phone has pressed, with what its session was asked and what it answered.
type Press struct {
	Control
	Request board.Request
	Reply   board.Reply
	HTML    string
}

// Phone is a session, and the screen that it last drew.
type Phone struct {
	board.Session
	// Presses begin with the first screen, which no control led to.
	Presses []Press
	tb      testing.TB
}

// NewPhone opens a game.
func NewPhone(tb testing.TB, table board.Table) *Phone {
	tb.Helper()
	p := &Phone{tb: tb}
	p.Ask(board.Request{Table: &table})
	return p
}

// Last is the latest screen.
func (p *Phone) Last() *Press { return &p.Presses[len(p.Presses)-1] }

// Ask puts a request to the session.
func (p *Phone) Ask(request board.Request) *Press {
	p.tb.Helper()
	reply, err := p.Answer(request)
	require.NoError(p.tb, err)
	screen, err := reply.HTML()
	require.NoError(p.tb, err)
	p.Presses = append(p.Presses, Press{Request: request, Reply: reply, HTML: screen})
	return p.Last()
}

// Controls are those of the latest screen.
func (p *Phone) Controls() []Control { return Controls(p.tb, p.Last().HTML) }

// Press presses a control, which must not be refused.
func (p *Phone) Press(c Control, seed uint64) {
	p.tb.Helper()
	press := p.Ask(board.Request{State: p.Last().Reply.State, Form: c.Fields.Encode(), Seed: seed})
	press.Control = c
	require.Empty(p.tb, press.Reply.Refused, "%+v", c)
}

// Tap presses the controls with these labels, and returns what the screen then reads as.
func (p *Phone) Tap(labels ...string) string {
	p.tb.Helper()
	for _, label := range labels {
		p.Press(Find(p.tb, p.Controls(), label), uint64(len(p.Presses)))
	}
	return Text(p.tb, p.Last().HTML)
}

// Position is the game as it stands.
func (p *Phone) Position() play.Position {
	p.tb.Helper()
	position, err := p.Table().Game.Position()
	require.NoError(p.tb, err)
	return position
}
