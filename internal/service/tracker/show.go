package tracker

import (
	"slices"

	"github.com/muster/muster/internal/battlelog/play"
	"github.com/muster/muster/league/view"
	"github.com/muster/muster/matches"
)

func (t *table) version() view.TrackerVersion {
	return view.TrackerVersion{Revision: t.game.Revision, Status: t.match.Status, Reports: t.reports}
}

func (t *table) show() (shown view.Tracker, err error) {
	shown = view.Tracker{TrackerVersion: t.version(), Match: t.match, Viewer: t.viewer, Draws: t.draws, Mark: t.game.Mark(), Unchosen: t.record().Unchosen(), SetAside: len(t.versions)}
	if !t.game.Started() {
		shown.Setup = t.setup
		return shown, nil
	}
	p, err := t.game.Position()
	if err != nil {
		return shown, err
	}
	game := view.TrackedGame{Log: p.Log, Orders: p.Orders, AsksWounds: p.AsksWounds, Points: play.MissionPoints(&p.Log), Undone: len(p.Undone)}
	if game.Guide, err = p.Guide(); err != nil {
		return shown, err
	}
	if game.Verification, err = p.Verify(); err != nil {
		return shown, err
	}
	standings := p.Result(game.Guide.Units)
	game.Result = result(standings, standings.Leaders())
	game.Report = t.sent.show(&p.Log, game.Result)
	shown.Game = &game
	return shown, nil
}

// result gives one winner the win, or several a draw.
func result(standings play.Result, winners []string) (seats matches.Result) {
	for _, s := range standings {
		seat := matches.Seat{Player: s.Player, Outcome: matches.Draw, Score: s.Score, Lost: s.Lost}
		if !slices.Contains(winners, s.Player) {
			seat.Outcome = matches.Loss
		} else if len(winners) == 1 {
			seat.Outcome = matches.Win
		}
		seats = append(seats, seat)
	}
	return seats
}
