package standings

import (
	"math"
	"slices"
	"strconv"
	"strings"

	"github.com/muster/muster/internal/web/chart"
	"github.com/muster/muster/internal/web/request"
	"github.com/muster/muster/internal/web/ui"
	"github.com/muster/muster/league/view"
	"github.com/muster/muster/scoring"
)

const (
	// mostFollowed is as many lines as the chart has colours.
	mostFollowed = 6
	// leadersFollowed are drawn until the reader chooses.
	leadersFollowed = 3
	// largestBackdrop is the most players whose lines can be told apart behind those that are followed.
	largestBackdrop = 16
)

// ranks is the chart of rank by round, with the table from which its lines are chosen.
type ranks struct {
	history  view.RankHistory
	followed []view.RankLine
	rows     []view.RankLine
	part     request.Part
}

func showRanks(v *request.Request) error {
	l, err := v.League()
	if err != nil {
		return err
	}
	var r ranks
	if r.history, err = v.App.Standings.History(v.Context(), v.Actor, l.ID, scoring.Track(v.Query("table"))); err != nil {
		return err
	}
	mine := func(line view.RankLine) bool { return l.Viewer.Is(line.Player) }
	if r.rows, r.part, err = request.Of(v, r.history.Players, wideRows, mine); err != nil {
		return err
	}
	r.follow(strings.SplitN(v.Query("follow"), ".", mostFollowed+1))
	return v.Render(ui.LeaguePage(l, ranksPath), ranksPage(l, r))
}

// follow chooses the players asked for or, failing those, the leaders and the reader.
func (r *ranks) follow(asked []string) {
	lines := r.history.Players
	for _, player := range asked[:min(len(asked), mostFollowed)] {
		at := slices.IndexFunc(lines, func(line view.RankLine) bool { return line.Player == player })
		if at >= 0 && r.series(player) < 0 {
			r.followed = append(r.followed, lines[at])
		}
	}
	if len(r.followed) > 0 {
		return
	}
	r.followed = slices.Clone(lines[:min(len(lines), leadersFollowed)])
	if r.part.Mine >= leadersFollowed {
		r.followed = append(r.followed, lines[r.part.Mine])
	}
}

// series returns the number of a player's line in the chart, or -1.
func (r *ranks) series(player string) int {
	return slices.IndexFunc(r.followed, func(line view.RankLine) bool { return line.Player == player })
}

// toggle returns the address that adds a player's line or takes it away. A full chart loses its oldest.
func (r *ranks) toggle(player string) string {
	var players []string
	for _, line := range r.followed {
		if line.Player != player {
			players = append(players, line.Player)
		}
	}
	if len(players) == len(r.followed) {
		players = append(players, player)
	}
	return r.part.With("follow", strings.Join(players[max(0, len(players)-mostFollowed):], "."))
}

func (r *ranks) chart() chart.Line {
	line := chart.Line{Title: "Rank after each round", Across: "Round", Ranks: true}
	for round := range r.history.Rounds {
		line.Steps = append(line.Steps, strconv.Itoa(round+1))
	}
	for _, followed := range r.followed {
		line.Series = append(line.Series, rankSeries(followed))
	}
	if field := r.history.Players; len(field) <= largestBackdrop {
		line.Reach = float64(len(field))
		for _, other := range field {
			if r.series(other.Player) < 0 {
				line.Backdrop = append(line.Backdrop, rankSeries(other))
			}
		}
	}
	return line
}

func rankSeries(line view.RankLine) chart.Series {
	series := chart.Series{Name: line.Name, Values: make([]float64, len(line.Ranks))}
	for i, rank := range line.Ranks {
		if series.Values[i] = float64(rank); rank == 0 {
			series.Values[i] = math.NaN()
		}
	}
	return series
}
