package view

// ImportedPlayers are the players of an uploaded list.
type ImportedPlayers struct {
	Players []Player      `json:"players" doc:"One for each row, in the file's order, whether new or already in the league."`
	Added   int           `json:"added" doc:"How many of them are new."`
	Updated int           `json:"updated" doc:"How many of the others gained an email, a faction or a side."`
	Rows    []ImportedRow `json:"rows,omitempty" doc:"What becomes of each row. Only a preview has them, and a commit that is held to one."`
}

// ImportedRow is what becomes of one row of a list of players.
type ImportedRow struct {
	Team         string      `json:"team,omitempty"`
	Key          string      `json:"row" doc:"As the parameter people names it."`
	Name         string      `json:"name"`
	Email        string      `json:"email,omitempty"`
	Faction      string      `json:"faction,omitempty"`
	Side         string      `json:"side,omitempty"`
	Person       string      `json:"person,omitempty" doc:"Whom of the store's people it is taken for. It is absent for somebody new."`
	Known        bool        `json:"known" doc:"Whether they are in the league already."`
	Gains        []string    `json:"gains,omitempty" doc:"What it fills in: any of faction, side and email."`
	KeepsFaction string      `json:"keeps_faction,omitempty" doc:"The player's own faction, where the row has another."`
	KeepsSide    string      `json:"keeps_side,omitempty" doc:"The same for their side."`
	Offers       []Lookalike `json:"offers,omitempty" doc:"The people whom it may mean."`
}

// ImportedLeague is the league that a league file made.
type ImportedLeague struct {
	LeagueSummary
	Players  int      `json:"player_count" doc:"How many players the file has."`
	Repeat   bool     `json:"repeat" doc:"Whether the store had imported this file already, so that nothing changed."`
	Warnings []string `json:"warnings,omitempty" doc:"Where the store's cards and explanations differ from the file's."`
}
