package battle

// Claim is what a report says of one side, apart from the log that comes with it.
type Claim struct {
	Side string
	// Won and Drew are both false for a side that lost.
	Won, Drew bool
	Score     int
	// Lost is the army points lost, where the report states them.
	Lost *int
}
