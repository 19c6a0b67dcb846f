package view

import (
	"time"

	"github.com/muster/muster/league"
)

// SignUpTerms are what a sign-up link allows.
type SignUpTerms struct {
	Open     bool `json:"open"`
	Capacity int  `json:"capacity" doc:"The most places that sign-ups may fill; 0 for no limit."`
	Approval bool `json:"approval" doc:"Whether each sign-up waits for staff."`
	Taken    int  `json:"taken" doc:"Players who have not dropped, and sign-ups that are waiting."`
	Full     bool `json:"full"`
}

// SignUpLink is the address at which people enter a league, as its organisers see it.
type SignUpLink struct {
	SignUpTerms
	League    string `json:"league"`
	Code      string `json:"code,omitempty" doc:"Absent until sign-up is first set."`
	URL       string `json:"url,omitempty"`
	LocalOnly bool   `json:"link_local_only" doc:"Whether the link opens only on the server itself."`
}

// SignUpOffer is what a sign-up link shows to whoever opens it.
type SignUpOffer struct {
	SignUpTerms
	League     string       `json:"league"`
	LeagueName string       `json:"league_name"`
	Store      string       `json:"store"`
	StoreName  string       `json:"store_name"`
	StartsAt   *time.Time   `json:"starts_at,omitempty"`
	TimeZone   string       `json:"time_zone"`
	AsksSide   bool         `json:"asks_side,omitempty" doc:"Whether players are asked for their side."`
	Sides      []string     `json:"sides,omitempty" doc:"The sides to choose from. With none, it is any text."`
	TeamSize   int          `json:"team_size,omitempty" doc:"Set where the league is for teams."`
	Teams      []string     `json:"teams,omitempty" doc:"The names of the teams that have room. A private league with approval lists none."`
	You        *Person      `json:"you,omitempty" doc:"Who the caller is at this store, if anyone."`
	Status     SignUpStatus `json:"status,omitempty" doc:"Where the caller stands, if they have signed up or been entered."`
	// Terms are for the sign-up page, whose visitor may not be allowed to read the league.
	Terms league.Terms `json:"-"`
}

// SignUpStatus is how far a sign-up has come.
type SignUpStatus string

// The states of a sign-up.
const (
	SignUpWaiting   SignUpStatus = "waiting"
	SignUpEntered   SignUpStatus = "entered"
	SignUpDeclined  SignUpStatus = "declined"
	SignUpWithdrawn SignUpStatus = "withdrawn"
)

// SignUp is a person's request to play in a league.
type SignUp struct {
	ID         string       `json:"id"`
	League     string       `json:"league"`
	LeagueName string       `json:"league_name"`
	Person     string       `json:"person"`
	Name       string       `json:"name"`
	Faction    string       `json:"faction,omitempty"`
	Side       string       `json:"side,omitempty"`
	Status     SignUpStatus `json:"status" doc:"waiting, entered, declined or withdrawn."`
	Team       string       `json:"team,omitempty" doc:"The name of the team asked for."`
	Player     string       `json:"player,omitempty" doc:"The player's id, once entered."`
	Namesake   bool         `json:"namesake,omitempty" doc:"For staff: somebody else at the store has this name."`
	At         time.Time    `json:"at"`
}

// SignedUp is a new sign-up, with the private link of someone who had none.
type SignedUp struct {
	SignUp
	Link
}

// WithoutSecrets returns what may be stored and shown again.
func (s SignedUp) WithoutSecrets() SignedUp {
	s.Token, s.URL = "", ""
	return s
}

// NamesakeAdvice is for staff who judge a sign-up under a name that the store knows.
const NamesakeAdvice = "Somebody else at the store has this name. When you approve, you are asked whether it is them."

// EmailInput gives an address.
type EmailInput struct {
	Email string `json:"email"`
}
