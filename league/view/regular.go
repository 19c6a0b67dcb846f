package view

// Regular is one of a store's people, with their record over all of its leagues.
type Regular struct {
	HomePerson
	Email   string `json:"email,omitempty"`
	Erased  bool   `json:"erased" doc:"Whether the person's details have been erased."`
	Seasons int    `json:"seasons" doc:"How many leagues they have entered."`
	Wins    int    `json:"wins"`
	Draws   int    `json:"draws"`
	Losses  int    `json:"losses"`
	Staff   bool   `json:"staff" doc:"Whether the caller is on the store's staff."`
	Parts   []Part `json:"parts,omitempty" doc:"For staff: those who were merged into this person, the latest first."`
}

// Season is a person's part in one league.
type Season struct {
	League  LeagueSummary `json:"league"`
	Player  Player        `json:"player"`
	Matches []Match       `json:"matches" doc:"Oldest first."`
}

// PersonLink is a person with a newly made private link.
type PersonLink struct {
	Person
	Link
}

// WithoutSecrets returns what may be stored and shown again.
func (p PersonLink) WithoutSecrets() PersonLink {
	p.Token, p.URL = "", ""
	return p
}
