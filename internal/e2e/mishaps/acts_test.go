package mishaps

// act is something that staff, players or the calendar do.
type act struct {
	name string
	// weight is how often it is chosen, among the acts that have something to act on.
	weight int
	// plan returns nil if the league has nothing to do it to.
	plan func(*season) *step
}

var acts = []act{
	{name: "report", weight: 6, plan: report},
	{name: "confirm", weight: 8, plan: confirm},
	{name: "play a round", weight: 14, plan: playRound},
	{name: "start a game", weight: 14, plan: startGame},
	{name: "play early", weight: 4, plan: playEarly},
	{name: "correct", weight: 8, plan: correct},
	{name: "penalise", weight: 3, plan: penalise},
	{name: "rule unplayed", weight: 5, plan: ruleUnplayed},
	{name: "void", weight: 5, plan: void},
	{name: "undo", weight: 7, plan: undoRuling},
	{name: "rule on the bracket", weight: 20, plan: ruleOnBracket},

	{name: "drop", weight: 3, plan: drop},
	{name: "disqualify", weight: 2, plan: disqualify},
	{name: "reinstate", weight: 5, plan: reinstate},
	{name: "add a latecomer", weight: 2, plan: addLatecomer},
	{name: "plan a week", weight: 3, plan: planWeek},
	{name: "check in or out", weight: 4, plan: checkInOrOut},
	{name: "mark a stand-in", weight: 1, plan: markStandIn},
	{name: "keep a table", weight: 2, plan: keepTable},
	{name: "remove a player", weight: 2, plan: removePlayer},
	{name: "merge", weight: 3, plan: merge},
	{name: "unmerge", weight: 3, plan: unmerge},

	{name: "pair", weight: 14, plan: pair},
	{name: "pair again", weight: 3, plan: pairAgain},
	{name: "swap", weight: 3, plan: swap},
	{name: "take back", weight: 4, plan: takeBack},
	{name: "change the rounds", weight: 4, plan: changeRounds},
	{name: "change the cut", weight: 2, plan: changeCut},
	{name: "finish early", weight: 2, plan: finishEarly},
	{name: "close", weight: 2, plan: closeLeague},
	{name: "reopen", weight: 5, plan: reopen},
	{name: "skip a week", weight: 2, plan: skipWeek},
	{name: "move a deadline", weight: 2, plan: moveDeadline},
	{name: "archive or bring back", weight: 2, plan: archive},
	{name: "change the time zone", weight: 2, plan: changeZone},
	{name: "wait", weight: 6, plan: wait},
}

// undoneBy is the undo of a step that other steps always take back.
func undoneBy(steps ...*step) func(snapshot) []*step {
	return func(snapshot) []*step { return steps }
}
