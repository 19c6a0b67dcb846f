package a11y

import (
	"fmt"
	"net/http"
	"path"
	"slices"
	"strings"

	"github.com/stretchr/testify/require"

	"github.com/muster/muster/internal/battlelog"
	"github.com/muster/muster/internal/service/accounts"
	"github.com/muster/muster/internal/service/cards"
	"github.com/muster/muster/internal/service/leagues"
	"github.com/muster/muster/internal/service/notices"
	"github.com/muster/muster/internal/service/players"
	"github.com/muster/muster/internal/service/prizes"
	"github.com/muster/muster/internal/service/reports"
	"github.com/muster/muster/internal/service/rounds"
	"github.com/muster/muster/internal/service/tracker"
	"github.com/muster/muster/internal/testkit/inbox"
	"github.com/muster/muster/internal/testkit/shop"
	"github.com/muster/muster/league"
	"github.com/muster/muster/league/view"
	"github.com/muster/muster/matches"
	"github.com/muster/muster/rules/battle"
	"github.com/muster/muster/rules/card"
	"github.com/muster/muster/scoring"
)

// cast has a very short name and a very long one, since layouts break on those.
var cast = []string{"Ada Anvil", "Bo", "Wilhelmina Featherstonehaugh-Sprue", "Cy Clipper", "Dot Drybrush", "Eli Easel", "Fay Flock", "Gus Gesso"}

const armies = `side north
unit Rangers I2 x5 points 20 move 6
  weapon Carbine x5 range 16 I1-I4 1/1
unit Strider V3 health 6 points 40 move 6
  weapon Cannon range 24 I1-I4 2/1 V1-V4 2/2
side south
unit Raiders I1 x6 points 16 move 6
  weapon Rifle x6 range 16 I1-I4 1/1
`

func (w *world) addOtherLeagues() {
	w.names["other_store"] = w.Store.ID
	w.Explain("dust-warfare", "Tea break", "rerolls_misses")
	skilled := card.Unit{Name: "Teddies", Class: "I2", Skills: []string{"fast", "tea_break", "cuddly"}}
	w.names["skilled"] = must(w.Cards.Create(w.t.Context(), w.Staff, w.Store.ID, cards.CardInput{Ruleset: "dust-warfare", Unit: skilled})).ID
	w.names["sample"] = must(w.Cards.AddSamples(w.t.Context(), w.Staff, w.Store.ID, cards.SamplesInput{Ruleset: "dust-warfare"})).Cards[0].ID
	w.names["new_league"] = w.League(0, leagues.SettingsInput{Name: new("Thaw League")}).ID
	w.addStoreLeague()
	w.addEvent()
	w.addKnockout()
	w.addStages()
	w.addOpenPlay()
	w.addGameForThree()
	w.addPods()
	w.addSquads()
	w.addMargins()
	w.addUnleashed()
	w.addEscort()
	w.addCrowd()
	w.addTeam()
	w.addErasure()
}

// found makes a league that name stands for.
func (w *world) found(name string, entered int, settings leagues.SettingsInput) *shop.League {
	l := w.League(0, settings)
	for i, name := range cast[:entered] {
		l.Add(players.PlayerInput{Name: name, Faction: []string{"Allies", "Axis", "SSU"}[i%3]})
	}
	w.names[name] = l.ID
	return l
}

// addStoreLeague is in its second round, with hobby points, notices and a sign-up.
func (w *world) addStoreLeague() {
	ctx := w.t.Context()
	l := w.found("hobby", 8, leagues.SettingsInput{Name: new("Paint and Powder"), Extras: &scoring.Extras{Painted: scoring.Point}})
	ada, bo := l.Players[0], l.Players[1]
	w.cookies[entrant], w.names["entrant"] = "muster_player_"+w.Store.ID+"="+ada.Token, ada.ID
	w.names["casual"] = must(w.Tracker.AddCasual(w.t.Context(), ada.Actor, tracker.CasualInput{Source: battlelog.Source{LogText: "ruleset dust-warfare\n" + armies}})).ID
	l.Play(l.Pair().Matches...)
	must(w.Prizes.Adjust(ctx, w.Staff, l.ID, prizes.AdjustmentInput{Player: ada.ID, Points: scoring.Point, Reason: "Built a hill"}))
	must(w.Reports.RecordFriendly(ctx, bo.Actor, l.ID, reports.FriendlyInput{Opponent: ada.ID, Outcome: matches.Win}))
	w.names["friendly"] = l.Friendly(ada, bo).ID
	must(w.Cards.Create(ctx, ada.Actor, w.Store.ID, cards.CardInput{Ruleset: "dust-warfare", Unit: card.Unit{Name: "Biscuit Tin", Class: "V2"}}))
	w.names["code"] = must(w.Players.SetTerms(ctx, w.Staff, l.ID, players.TermsInput{Approval: new(true)})).Code
	must(w.Players.SignUp(ctx, shop.Stranger, w.names["code"], players.SignUpInput{Name: "Wanda Wash"}))

	box, receiver := inbox.NewMailbox(w.t), inbox.NewReceiver(w.t)
	w.Notices.SendThrough(box.Senders(w.t))
	receiver.Answer(inbox.Answer{Status: http.StatusForbidden})
	must(w.Notices.AddLeagueWebhook(ctx, w.Staff, l.ID, notices.WebhookInput{Kind: view.ByDiscord, URL: receiver.URL}))
	must(w.Notices.ChooseMail(ctx, ada.Actor, ada.ID, notices.MailInput{Email: "ada@example.com"}))
	games := l.Pair().Matches
	w.Advance(0)
	mails := box.Take()
	require.NotEmpty(w.t, mails)
	w.names["key"] = path.Base(strings.Trim(mails[0].Header.Get("List-Unsubscribe"), "<>"))

	for _, match := range games {
		if match.Seats[0].Player == ada.ID || match.Seats[1].Player == ada.ID {
			w.names["own"] = match.ID
		}
	}
}

// addEvent is a one-day event, with its clock running and three games being tracked.
func (w *world) addEvent() {
	l := w.found("event", 8, leagues.SettingsInput{Name: new("Saturday Skirmish"), OneDay: new(true), Rounds: new(3), Cut: new(4)})
	l.CheckIn(l.Players...)
	games := l.Pair().Matches
	l.Play(games[0])
	must(w.Rounds.StartClock(w.t.Context(), w.Staff, l.ID, 1, rounds.StartInput{Minutes: new(50)}))
	picks := w.Stock("dust-warfare", armies, games[0])
	track := func(name string, match view.Match, coverage battle.Coverage) {
		seated := slices.Clone(picks)
		for i, pick := range picks {
			seated[i].Player = match.Seats[slices.Index(shop.Seats(games[0]), pick.Player)].Player
		}
		w.Tap(match, tracker.TapInput{Start: &tracker.TrackingInput{Coverage: coverage, Picks: seated}})
		w.names[name] = match.ID
	}
	track("highlights", games[1], battle.Highlights)
	track("tracked", games[2], battle.Full)
	track("rolling", games[3], battle.Highlights)

	// Two phones start one game in different ways.
	clashed := w.found("clashing", 2, leagues.SettingsInput{Name: new("Sunday Skirmish")}).Pair().Matches[0]
	track("clashed", clashed, battle.Highlights)
	start := &tracker.TrackingInput{Coverage: battle.Full, Picks: w.Stock("dust-warfare", armies, clashed)}
	must(w.Tracker.Sync(w.t.Context(), w.Staff, clashed.ID, tracker.SyncInput{Taps: []tracker.TapInput{{ID: "other phone", Start: start}}}))
}

// addKnockout has been played to its end.
func (w *world) addKnockout() {
	l := w.found("knockout", 7, leagues.SettingsInput{Name: new("Last Walker Standing"), Format: new(league.Elimination)})
	for range 3 {
		l.Play(l.Pair().Matches...)
	}
	must(w.Prizes.GiveAward(w.t.Context(), w.Staff, l.ID, prizes.AwardInput{Title: "Best painted", Player: l.Players[2].ID}))
}

// addStages adds divisions before and after their start, and a double elimination under way.
func (w *world) addStages() {
	inGroups := leagues.SettingsInput{Name: new("Two Divisions"), Format: new(league.RoundRobin), Groups: new(2), Cut: new(4)}
	w.found("unseeded", 6, inGroups).SeedInOrder()
	l := w.found("divisions", 7, inGroups)
	l.SeedInOrder()
	l.Play(l.Pair().Matches...)
	l = w.found("double", 7, leagues.SettingsInput{Name: new("Second Wind"), Format: new(league.DoubleElimination)})
	l.SeedInOrder()
	l.Play(l.Pair().Matches...)
	l.Play(l.Pair().Matches[1:]...)
}

func (w *world) addOpenPlay() {
	l := w.found("open", 4, leagues.SettingsInput{Name: new("Turn Up and Play"), Format: new(league.Open)})
	l.Pair()
	w.names["started"] = must(w.Rounds.StartGame(w.t.Context(), w.Staff, l.ID, rounds.GameInput{Player: l.Players[0].ID, Opponent: l.Players[1].ID})).ID
}

func (w *world) addGameForThree() {
	l := w.found("trio", 3, leagues.SettingsInput{Name: new("Three Corners"), OddField: new(league.OddThreeWay)})
	w.names["three"] = l.Pair().Matches[0].ID
}

// addPods is a game of Commander at tables of four, with a cut to come.
func (w *world) addPods() {
	l := w.found("pods", 7, leagues.SettingsInput{Name: new("Commander Night"), Ruleset: new(league.NoRuleset), System: new(league.Commander), Cut: new(7)})
	w.names["pod"] = l.Pair().Matches[0].ID
}

// addMargins has results with named figures.
func (w *world) addMargins() {
	l := w.found("margins", 4, leagues.SettingsInput{
		Name: new("Twenty to Nil"), Ruleset: new(league.NoRuleset), System: new(league.WTC), AcrossSides: new(true), Sides: &[]string{"Allies", "Axis", "SSU"},
	})
	games := l.Pair().Matches
	w.ReportFigures(games[0], scoring.Values{"primary": 45, "secondary": 25, "painted": 10}, scoring.Values{"primary": 20, "secondary": 28})
	w.names["figured"] = games[1].ID
}

// addUnleashed has a game being tracked in the ruleset with armour saves.
func (w *world) addUnleashed() {
	const ruleset = "dust-tactics-unleashed"
	match := w.found("unleashed", 2, leagues.SettingsInput{Name: new("Off the Leash"), Ruleset: new(ruleset)}).Pair().Matches[0]
	w.Tap(match, tracker.TapInput{Start: &tracker.TrackingInput{Coverage: battle.Highlights, Picks: w.Stock(ruleset, armies, match)}})
	w.names["saving"] = match.ID
}

// addEscort has a tracked game that asks who takes a squad's wounds.
func (w *world) addEscort() {
	const ruleset = "dust-tactics"
	match := w.found("escort", 2, leagues.SettingsInput{Name: new("Close Protection"), Ruleset: new(ruleset)}).Pair().Matches[0]
	picks := w.Stock(ruleset, armies+"unit Chieftain I1 health 3 points 9 hero joined Raiders\n", match)
	game := w.Tap(match, tracker.TapInput{Start: &tracker.TrackingInput{Coverage: battle.Highlights, Picks: picks}}).Game
	w.Tap(match, tracker.TapInput{Event: &battle.Event{Type: battle.EventEffect, Unit: game.Log.Sides[1].Units[0].ID, Damage: new(2)}})
	w.names["wounded"] = match.ID
}

// addCrowd has too many players for one page of the cross-table.
func (w *world) addCrowd() {
	l := w.League(0, leagues.SettingsInput{Name: new("The Big One")})
	file := []byte("Name\n")
	for i := range 66 {
		file = fmt.Appendf(file, "Entrant %d\n", i+1)
	}
	must(w.Players.Import(w.t.Context(), w.Staff, l.ID, players.ImportInput{File: file}))
	l.Pair()
	w.names["crowd"] = l.ID
}

func (w *world) addTeam() {
	ctx := w.t.Context()
	w.names["invitation"] = must(w.Accounts.Invite(ctx, w.Staff, w.Store.ID, accounts.InvitationInput{Email: "cole@example.com"})).Token
	w.names["recovery"] = must(w.Accounts.OperatorRecovery(ctx, "staff@example.com"))[0].Token
}
