// Package queuelist draws the organiser's queue, for a store's page and for a
// league's Organise tab.
package queuelist

import (
	"strings"

	"github.com/muster/muster/internal/web/paths"
	"github.com/muster/muster/internal/web/ui"
	"github.com/muster/muster/league/view"
	"github.com/muster/muster/matches"
)

// Place is the page that a queue is drawn on. Its buttons lead back there.
type Place struct {
	Address, Store, TimeZone string
	NameLeagues              bool
}

// action is a button that acts at once, or a link to a form.
type action struct {
	label, address string
	posts          bool
	// field, if any, carries the item's id.
	field string
}

// look is how one kind of item is drawn. The first of its actions is the usual one.
type look struct {
	badge   string
	tone    ui.Tone
	actions []action
}

func lookOf(item view.QueueItem, place Place) look {
	link := func(label, address string) action { return action{label: label, address: address} }
	post := func(label, address string) action { return action{label: label, address: address, posts: true} }
	rule := link("Make a ruling", paths.Match(item.ID, "rule"))
	switch item.Kind {
	case view.QueueGap:
		return look{"Waiting", ui.Bad, []action{
			post("The date is right: go on", paths.League(item.League, "resume")),
			link("Choose new deadlines", paths.League(item.League, "deadlines")),
		}}
	case view.QueueParked:
		return look{"Stopped", ui.Bad, []action{post("Try again", paths.League(item.League, "resume"))}}
	case view.QueueBracket:
		return look{"Bracket", ui.Bad, []action{link("Rule on the bracket", paths.League(item.League, "bracket"))}}
	case view.QueueDisputed:
		return look{"Disputed", ui.Bad, []action{rule}}
	case view.QueueHeld:
		return look{"Held", ui.Warn, []action{rule, link("Read the log", paths.Match(item.ID))}}
	case view.QueueRecheck:
		return look{"Card edited", ui.Info, []action{post("Check it again", paths.Match(item.ID, "recheck"))}}
	case view.QueueList:
		return look{"List", ui.Warn, []action{
			link("See the list", paths.ArmyList(item.League, item.ID, item.Round)),
			post("Accept it as it is", paths.ArmyList(item.League, item.ID, item.Round, "approve")),
		}}
	case view.QueueListsMissing:
		return look{"Lists", ui.Info, []action{link("See who, or enter them", paths.ArmyLists(item.League, item.Round))}}
	case view.QueueCard:
		review := paths.Store(place.Store, "cards", "review") + "?ruleset=" + item.Ruleset
		if item.Cards > 1 {
			return look{"Cards", ui.Info, []action{link("Review them", review+"#card-"+item.ID)}}
		}
		approve := post("Approve", review)
		approve.field = "cards"
		return look{"Card", ui.Info, []action{link("See the card", "/cards/"+item.ID), approve}}
	case view.QueueMention:
		return look{"Erasure", ui.Warn, []action{link("Read, then edit or pass", "/mentions/"+item.ID)}}
	case view.QueueDropped:
		return look{"Player left", ui.Warn, []action{
			link("Rule it unplayed", paths.Match(item.ID, "arrange")),
			link("Enter the result", paths.Match(item.ID, "report")),
			link("See the round", paths.Round(item.League, item.Match.Round)),
		}}
	case view.QueueOverdue:
		if item.Match.Status != matches.Open {
			return look{"Unconfirmed", ui.Warn, []action{rule}}
		}
		return look{"Overdue", ui.Warn, []action{
			link("Enter the result", paths.Match(item.ID, "report")),
			link("Extend or rule unplayed", paths.Match(item.ID, "arrange")),
		}}
	case view.QueueFriendly:
		return look{"Friendly", ui.Warn, []action{
			post("Remove", paths.League(item.League, "friendlies", item.ID, "remove")),
		}}
	case view.QueueSignUp:
		return look{"Sign-up", ui.Info, []action{
			post("Approve", paths.League(item.League, "sign-ups", item.ID, "approve")),
			post("Decline", paths.League(item.League, "sign-ups", item.ID, "decline")),
		}}
	case view.QueueAlert:
		dismiss := post("Dismiss", paths.League(item.League, "alerts", item.ID, "dismiss"))
		return look{"Alert", ui.Info, append(followUp(item), dismiss)}
	case view.QueueMailPaused:
		return look{"Mail", ui.Warn, []action{link("See what is waiting", paths.Store(place.Store, "notices"))}}
	case view.QueueDelivery:
		return look{"Not delivered", ui.Warn, []action{
			post("Try again", paths.Store(place.Store, "notices", "deliveries", item.ID, "retry")),
			post("Discard", paths.Store(place.Store, "notices", "deliveries", item.ID, "discard")),
		}}
	}
	return look{badge: string(item.Kind), tone: ui.Plain}
}

// followUp leads to the page on which an alert is dealt with, if it has one.
func followUp(alert view.QueueItem) []action {
	switch {
	case strings.HasPrefix(alert.Alert, "bracket_"):
		return []action{{label: "See the bracket", address: paths.League(alert.League, "bracket")}}
	case alert.Alert == "missed_games":
		return []action{{label: "See who sits out", address: paths.League(alert.League, "deadlines")}}
	}
	return nil
}

// gist words a claim: "Ada won, 100–40".
func gist(claim view.Claim, seats []view.Seat) string {
	// The word joiner keeps the scores on one line.
	return strings.ReplaceAll(ui.Claim(seats, claim.Seats), "–", "–\u2060")
}
