// Package paths names the addresses that pages link to, so that one subject's
// pages can point at another's without importing them.
package paths

import (
	"net/url"
	"strconv"
	"strings"
)

// The pages that belong to no one thing.
const (
	Home        = "/"
	MyGames     = "/me"
	SignIn      = "/sign-in"
	SignOut     = "/sign-out"
	Account     = "/account"
	Backups     = "/backups"
	Stores      = "/stores"
	Recover     = "/recover"
	NewStore    = "/stores/new"
	Odds        = "/odds"
	APIDocs     = "/docs/api"
	Play        = "/play"
	CasualGames = "/me/casual-games"
)

// Store returns the address of a store's page, or of one below it.
func Store(id string, below ...string) string { return join("/stores", id, below) }

// Explain returns the address of the page on which a store's staff explain a skill or trait.
func Explain(store, ruleset, name string) string {
	return Store(store, "cards", "explain") + "?" + url.Values{"ruleset": {ruleset}, "name": {name}}.Encode()
}

// Results is the tab below a league where staff enter results. Its address is in bookmarks, so it is not the tab's name.
const Results = "floor"

// League returns the address of a league's page, or of one below it.
func League(id string, below ...string) string { return join("/leagues", id, below) }

// Round returns the address of a round's pairings.
func Round(league string, number int) string { return League(league, "rounds", strconv.Itoa(number)) }

// Player returns the address of the staff's page about a player, or of one below it.
func Player(league, id string, below ...string) string {
	return join(League(league, "players"), id, below)
}

// Attendance returns the address of the page on which a player sits out or drops, or of one below it.
func Attendance(league, player string, below ...string) string {
	return join(League(league, "attendance"), player, below)
}

// ArmyLists returns the address of a round's army lists.
func ArmyLists(league string, round int) string {
	return League(league, "lists") + "?round=" + strconv.Itoa(round)
}

// ArmyList returns the address of a player's list for a round, or of a page below it.
func ArmyList(league, player string, round int, below ...string) string {
	return join(League(league, "lists"), player, append([]string{strconv.Itoa(round)}, below...))
}

// Person returns the address of a person's history, or of a page below it.
func Person(id string, below ...string) string { return join("/people", id, below) }

// KeepLink is My games, beginning with a person's private link for them to keep.
func KeepLink(person string) string { return MyGames + "?keep=" + url.QueryEscape(person) }

// Match returns the address of a match's page, or of one below it.
func Match(id string, below ...string) string { return join("/matches", id, below) }

// CasualGame returns the address of a game in a person's record, or of a page below it.
func CasualGame(id string, below ...string) string { return join("/casual-games", id, below) }

// Photo returns the address of a photo, or of something below it.
func Photo(id string, below ...string) string { return join("/photos", id, below) }

// SignInThen returns the address of the sign-in page, which leads on to next.
func SignInThen(next string) string { return SignIn + "?next=" + url.QueryEscape(next) }

// Local returns address if it is a path on this server, and otherwise Home.
func Local(address string) string {
	// Browsers read a backslash as a slash, and skip control characters, which Parse refuses.
	_, err := url.Parse(address)
	if err != nil || !strings.HasPrefix(address, "/") || strings.HasPrefix(address, "//") || strings.Contains(address, `\`) {
		return Home
	}
	return address
}

func join(root, id string, below []string) string {
	return strings.Join(append([]string{root, url.PathEscape(id)}, below...), "/")
}
