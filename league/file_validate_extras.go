package league

import (
	"cmp"
	"strings"

	"github.com/muster/muster/scoring"
)

func (c *checker) checkExtras() *FileError {
	for key, cause := range c.Extras.Faults {
		return faultAt("extras."+key, "%s", cause)
	}
	if places := c.Prizes.PlaceCount(); places < 0 || places > MaxPrizePlaces {
		return faultAt("prizes.places", "must be between 0 and %d, not %d", MaxPrizePlaces, places)
	}
	return cmp.Or(
		firstFault("weeks", c.Weeks, checkWeek),
		firstFault("friendlies", c.Friendlies, c.checkFriendly),
		firstFault("adjustments", c.Adjustments, c.checkAdjustment),
		firstFault("decisions", c.Decisions, c.checkDecision),
		firstFault("awards", c.Awards, c.checkAward),
	)
}

func firstFault[T any](list string, elements []T, check func(*T) *FileError) *FileError {
	for i := range elements {
		if fault := check(&elements[i]); fault != nil {
			return fault.inside(list, i)
		}
	}
	return nil
}

func (c *checker) known(place, id string) *FileError {
	if _, known := c.index[id]; !known {
		return unknownPlayer(place, id)
	}
	return nil
}

func needed(place, text string) *FileError {
	if strings.TrimSpace(text) == "" {
		return faultAt(place, "missing; give a %s", place)
	}
	return nil
}

func checkWeek(w *Week) *FileError {
	switch {
	case w.Round < 1 || w.Round > MaxRounds:
		return badRound("round", w.Round)
	case w.ArmyPoints < 0 || w.ArmyPoints > MaxArmyPoints:
		return faultAt("army_points", "must be between 0 and %d, not %d", MaxArmyPoints, w.ArmyPoints)
	}
	return nil
}

func (c *checker) checkFriendly(game *Game) *FileError {
	if game.Bye != "" || game.Forfeit {
		return faultAt("", "a friendly is played, so it is neither a bye nor a forfeit")
	}
	if fault := checkShape(game); fault != nil {
		return fault
	}
	if c.amongMembers(game) {
		return c.members.checkFriendly(game)
	}
	players, fault := c.resolve(game, nil)
	if fault != nil {
		return fault
	}
	return cmp.Or(c.judge(game, players), checkResult(game))
}

func (c *checker) checkAdjustment(a *Adjustment) *FileError {
	switch err := a.Points.Validate(); {
	case err != nil:
		return faultAt("points", "%s", err)
	case a.Round < 0 || a.Round > MaxRounds:
		return badRound("round", a.Round)
	case a.Table != "" && a.Table != scoring.GameTrack && a.Table != scoring.HobbyTrack:
		return faultAt("table", "unknown table %.60q; choose game or hobby", a.Table)
	}
	return cmp.Or(c.known("player", a.Player), needed("reason", a.Reason))
}

func (c *checker) checkDecision(d *Decision) *FileError {
	switch {
	case d.Table != "" && !d.Table.Valid():
		return faultAt("table", "unknown table %.60q; choose from %v", d.Table, scoring.Tracks())
	case len(d.Over) == 0:
		return faultAt("over", "missing; list those who were level with the winner")
	}
	over := firstFault("over", d.Over, func(id *string) *FileError { return c.known("", *id) })
	return cmp.Or(c.known("winner", d.Winner), over, needed("reason", d.Reason))
}

// checkAward lets a team's member win an award too.
func (c *checker) checkAward(a *Award) *FileError {
	if fault := needed("title", a.Title); fault != nil || c.isMember(a.Player) {
		return fault
	}
	return c.known("player", a.Player)
}
