package league

// friendlyStage is what a friendly allows, whatever the stage of the round in which it is played.
var friendlyStage = Stage{ChosenOpponents: true, Draws: true}

// GameStage gives what a game of that round allows, which may be a friendly.
func (s Settings) GameStage(round int, friendly bool) Stage {
	if friendly {
		return friendlyStage
	}
	return s.Stage(round)
}
