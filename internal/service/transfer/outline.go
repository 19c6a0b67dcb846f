package transfer

import (
	"github.com/muster/muster/internal/service/internal/schedule"
	"github.com/muster/muster/league"
)

// outline is how many rounds a league has, and how many of them have been paired.
type outline struct {
	schedule.Length
	paired int
}

// outlineOf goes by the file's schedule or, where it has none, by its games.
func outlineOf(d *document, plain *league.File) (o outline) {
	if len(d.Schedule) > 0 {
		o.Rounds, o.CutRounds = d.Rounds, len(d.Schedule)-d.Rounds
		for o.paired < len(d.Schedule) && d.Schedule[o.paired].PairedAt != nil {
			o.paired++
		}
		return o
	}
	settings := d.Settings
	if d.RoundsFollowField() {
		settings.Rounds = plain.RegularRounds()
	}
	for _, g := range plain.Games {
		// Elsewhere than in a bracket, a round with only byes is still to be paired.
		if g.Bye == "" && !g.Early || !settings.Stage(g.Round).SittingOut {
			o.paired = max(o.paired, g.Round)
		}
	}
	switch {
	case o.paired > 0 && (d.RoundsFollowField() || d.HasBracket()):
		o.Length = schedule.LengthOf(plain)
	case plain.Rounds == 0:
		o.Rounds = min(max(league.DefaultSettings().Rounds, o.paired+1), league.MaxRounds)
	default:
		o.Rounds = max(plain.Rounds, o.paired)
	}
	return o
}
