package view

// ImportedPlayers are the players of an uploaded list.
type ImportedPlayers struct {
	Players []Player `json:"players" doc:"One for each row, in the file's order, whether new or already in the league."`
	Added   int      `json:"added" doc:"How many of them are new."`
}
