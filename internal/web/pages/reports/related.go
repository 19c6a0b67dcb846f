package reports

import (
	"github.com/muster/muster/internal/web/paths"
	"github.com/muster/muster/matches"
)

type relatedPage struct{ address, title, detail string }

// related lists the pages about a match that the viewer may want, though none is the next step.
func (g game) related() (pages []relatedPage) {
	offer := func(offered bool, address, title, detail string) {
		if offered {
			pages = append(pages, relatedPage{address, title, detail})
		}
	}
	involved, open, final := g.Viewer.Staff || g.Viewer.Player != "", g.Status == matches.Open, g.Status == matches.Final
	painting := g.league.MarksPainting()

	offer(g.PartOf != "", paths.Match(g.PartOf), "The squads' match", "The other boards, and how they add up")
	offer(g.hasBattleReport() && (!final || g.Void), paths.Match(g.ID, "battle-report"), g.league.Terms().Report.Title()+" and photos", "The story of the game, to read and share")
	offer(g.tracks() && !open, paths.Match(g.ID, "tracker"), "Track the game", "Dice, wounds and score, tap by tap")
	offer(involved && open && g.Boards == 0, paths.Match(g.ID, "notes"), "A photo or a note", "Take it as you play, for the "+g.league.Terms().Report.One())
	offer(involved && !g.Friendly && (!final || g.Forfeit != ""), paths.Match(g.ID, "arrange"), "Deadline and contacts", "Find a time to play")
	offer(g.league.HasRuleset(), paths.Odds+"?match="+g.ID, "Odds of an attack", "For any two units of these armies")
	offer(involved, paths.Match(g.ID, "faction"), g.league.Terms().Faction.Title()+" for this game", "If it is not the usual one")
	offer(involved && painting, paths.Match(g.ID, "marks"), "Painting and concession", "Mark a painted army, or a game given up")
	offer(involved && !painting, paths.Match(g.ID, "marks"), "Concession", "Mark a game that was given up")
	offer(g.Viewer.MayReport && open && (g.stage().ChosenOpponents || g.Round > g.league.CurrentRound), paths.Match(g.ID, "call-off"), "Call it off", "For a game that will not be played")
	offer(g.Viewer.Staff && !g.Void, paths.Match(g.ID, "void"), "Void the game", "Strike it out, so that it earns nothing")
	return pages
}

func (g game) hasBattleReport() bool { return g.Status != matches.Open && g.Forfeit == "" }

func (g game) tracks() bool { return g.Viewer.MayReport && g.league.HasRuleset() }
