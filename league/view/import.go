package view

// ImportedPlayers are the players of an uploaded list.
type ImportedPlayers struct {
	Players []Player `json:"players" doc:"One for each row, in the file's order, whether new or already in the league."`
	Added   int      `json:"added" doc:"How many of them are new."`
}

// ImportedLeague is the league that a league file made.
type ImportedLeague struct {
	LeagueSummary
	Players int  `json:"player_count" doc:"How many players the file has."`
	Repeat  bool `json:"repeat" doc:"Whether the store had imported this file already, so that nothing changed."`
}
