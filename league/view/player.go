package view

import (
	"cmp"
	"strings"
)

// Player is a person's entry in one league.
type Player struct {
	ID           string `json:"id"`
	League       string `json:"league"`
	Person       string `json:"person" doc:"The same in each of the store's leagues."`
	Name         string `json:"name"`
	Namesake     int    `json:"namesake,omitempty" doc:"Set where others in the league have this name. Pages and notices add it, as in Sam (2)."`
	Faction      string `json:"faction,omitempty"`
	Side         string `json:"side,omitempty"`
	Seeding      int    `json:"seeding,omitempty" doc:"1 is the best."`
	Joined       int    `json:"joined_round" doc:"The first round for which the player could be paired."`
	Dropped      bool   `json:"dropped" doc:"A dropped player keeps their results, and is no longer paired."`
	Disqualified bool   `json:"disqualified,omitempty" doc:"A disqualified player is also dropped, ranks below everyone, and wins no prize."`
	IsTeam       bool   `json:"is_team,omitempty" doc:"Whether this entrant is a team. It then has no person."`
	Team         string `json:"team,omitempty" doc:"The id of the team that is paired and ranked in this player's place."`
	Captain      bool   `json:"captain,omitempty"`
	StandIn      bool   `json:"stand_in" doc:"A stand-in plays only to even the field, and is not ranked."`
}

// Person is someone who plays at a store, from season to season.
type Person struct {
	ID   string `json:"id"`
	Name string `json:"name"`
}

// Link lets whoever holds it act as one person. Only its hash is stored, so it is shown once.
type Link struct {
	Token     string `json:"token,omitempty" doc:"The player's bearer token. Shown once."`
	URL       string `json:"link,omitempty" doc:"The same token as a link for a phone. Shown once."`
	LocalOnly bool   `json:"link_local_only" doc:"Whether the link opens only on the server itself."`
}

// Device is the credential of one phone or program that has opened a private link.
type Device struct {
	Token  string `json:"token,omitempty" doc:"A bearer token that outlasts whoever showed the link. Shown once."`
	Person string `json:"person"`
	Store  string `json:"store"`
}

// WithoutSecrets returns what may be stored and shown again.
func (d Device) WithoutSecrets() Device {
	d.Token = ""
	return d
}

// PlayerLink is a player with a newly made private link.
type PlayerLink struct {
	Player
	Link
}

// WithoutSecrets returns what may be stored and shown again.
func (p PlayerLink) WithoutSecrets() PlayerLink {
	p.Token, p.URL = "", ""
	return p
}

// NewPlayers are players added together, in the order given.
type NewPlayers struct {
	Players []Player `json:"players"`
}

// Home is a player's own view of all that they play in.
type Home struct {
	Tasks   []Task       `json:"tasks" doc:"What waits for the caller in all their leagues. The first is the one to do now."`
	People  []HomePerson `json:"people"`
	Leagues []HomeLeague `json:"leagues" doc:"Unfinished leagues first, and the newest first among those."`
}

// HomePerson is who the caller is at one store.
type HomePerson struct {
	Person
	Store     string `json:"store"`
	StoreName string `json:"store_name"`
}

// HomeLeague is one league as a player in it needs it.
type HomeLeague struct {
	League LeagueSummary `json:"league"`
	Player Player        `json:"player"`
	Team   *Team         `json:"team,omitempty" doc:"The team that the player is in now."`
	// Matches are the player's unfinished games, and the one of the current round.
	Matches []Match `json:"matches" doc:"Unfinished games and the current round's, oldest first."`
	Bye     bool    `json:"bye" doc:"Whether the player has a bye in the current round."`

	Friendlies          []Match `json:"friendlies,omitempty" doc:"The player's unfinished friendlies, oldest first, until the league finishes."`
	FriendliesToConfirm int     `json:"friendlies_to_confirm" doc:"How many friendlies opponents have recorded, that wait for this player."`
}

// Allegiance words a player's side and faction, either of which may be missing, and which are often one word.
func Allegiance(side, faction string) string {
	if side == "" || faction == "" || strings.EqualFold(side, faction) {
		return cmp.Or(side, faction)
	}
	return side + " · " + faction
}
