package standings

import (
	"net/url"
	"strconv"
	"strings"

	"github.com/muster/muster/internal/service/standings"
	"github.com/muster/muster/internal/web/paths"
	"github.com/muster/muster/internal/web/request"
	"github.com/muster/muster/internal/web/ui"
	"github.com/muster/muster/league"
	"github.com/muster/muster/league/view"
	"github.com/muster/muster/scoring"
)

// The most rows on a page: of the standings, and of a table with a column for each round.
const (
	standingsRows = 256
	wideRows      = 64
)

// board is a page of the standings, with the round that they follow.
type board struct {
	table     view.Standings
	ranking   ui.Ranking
	part      request.Part
	round     view.Round
	squadRule string
}

func showStandings(v *request.Request) error {
	l, err := v.League()
	if err != nil {
		return err
	}
	asked, err := v.AskedRound(standings.Latest)
	if err != nil {
		return err
	}
	table, err := v.App.Standings.Table(v.Context(), v.Actor, l.ID, scoring.Track(v.Query("table")), asked)
	if err != nil {
		return err
	}
	shown := board{squadRule: ui.SquadRule(l.Settings, false), table: table, ranking: ui.RankingOf(l.Settings, table, v.Query("by"))}
	mine := func(row view.Standing) bool { return l.Viewer.Is(row.Player) }
	if shown.ranking.Rows, shown.part, err = request.Of(v, shown.ranking.Rows, standingsRows, mine); err != nil {
		return err
	}
	// Every open page is drawn again after each result, so a large league's leaves the pairings to the round's.
	if shown.part.Pages() == 1 {
		if shown.round, err = v.PairedRound(l, table.Round); err != nil {
			return err
		}
	}
	var clock view.Clock
	if l.OneDay && l.Status == league.Running && table.Round == l.CurrentRound {
		if clock, err = v.App.Rounds.Clock(v.Context(), v.Actor, l.ID, table.Round); err != nil {
			return err
		}
	}
	if clock.State != view.ClockRunning {
		v.KeepForStrangers(l)
	}
	return v.Render(ui.LeaguePage(l, ""), standingsPage(ui.RankedIn(l, table.Table), shown, clock))
}

func showWorking(v *request.Request) error {
	l, err := v.League()
	if err != nil {
		return err
	}
	asked, err := v.AskedRound(standings.Latest)
	if err != nil {
		return err
	}
	row, err := v.App.Standings.ExplainIn(v.Context(), v.Actor, l.ID, v.Param("player"), scoring.Track(v.Query("table")), asked)
	if err != nil {
		return err
	}
	page := ui.Page{
		Title: row.Standing.Name, Lead: l.Name + " · " + record(row.Standing),
		Back: ui.Link{Label: "Standings", URL: standingsAfter(l, row.Table, row.Round)},
	}
	return v.Render(page, workingPage(ui.RankedIn(l, row.Table), row))
}

func downloadFile(v *request.Request) error {
	file, err := v.App.Standings.File(v.Context(), v.Actor, v.ID())
	if err != nil {
		return err
	}
	return v.Download(file)
}

// standingsAfter returns the address of the standings, or of a page below them.
// That of the current round names no round, so a bookmark follows the league.
func standingsAfter(l view.League, track scoring.Track, round int, below ...string) string {
	query := url.Values{}
	if round != l.CurrentRound {
		query.Set("round", strconv.Itoa(round))
	}
	if track != scoring.GameTrack {
		query.Set("table", string(track))
	}
	return strings.TrimSuffix(paths.League(l.ID, below...)+"?"+query.Encode(), "?")
}

func standingsTabs(l view.League, table view.Standings) []ui.Link {
	tabs := make([]ui.Link, l.CurrentRound)
	for i := range tabs {
		tabs[i] = ui.Link{Label: strconv.Itoa(i + 1), URL: standingsAfter(l, table.Table, i+1), Current: i+1 == table.Round}
	}
	return tabs
}

func record(row view.Standing) string {
	text := ui.Record(row)
	if row.GamesShort > 0 {
		text += " · " + ui.Count(row.GamesShort, "game", "games") + " short of a prize"
	}
	if plays := view.Allegiance(row.Side, row.Faction); plays != "" {
		text += " · " + plays
	}
	return text
}
