// Package screen holds the view for a TV in the shop, which goes round a
// league's pairings, standings and round clock.
//
// The page holds every slide, so it can go on while the server is out of reach.
// It is the same for all who may read the league, staff included.
package screen

import (
	"net/url"
	"slices"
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

// How long a slide stays, in seconds.
const (
	usualSeconds  = 10
	fewestSeconds = 3
	mostSeconds   = 600
)

// Routes adds the package's page. It takes ?show=, ?seconds=, ?slide=, ?paused= and ?key=.
func Routes(r *request.Router) { r.Page("/leagues/:id/screen", request.OrScreen(showScreen)) }

// show is all that a screen goes round, and how far it has got.
type show struct {
	league view.League
	clock  view.Clock
	slides []slide
	// at is the index of the slide on view.
	at      int
	seconds int
	paused  bool
	// only is the topics that the address asks for, with commas between them.
	only string
}

func showScreen(v *request.Request) error {
	l, err := v.League()
	if err != nil {
		return err
	}
	s := show{league: l, only: v.Query("show"), paused: v.Query("paused") != "", seconds: usualSeconds}
	if seconds, err := strconv.Atoi(v.Query("seconds")); err == nil {
		s.seconds = min(max(seconds, fewestSeconds), mostSeconds)
	}
	if err := s.gather(v); err != nil {
		return err
	}
	s.narrow()
	s.at = max(0, slices.IndexFunc(s.slides, func(one slide) bool { return one.name == v.Query("slide") }))
	return v.RenderDocument(screenPage(s))
}

func (s *show) gather(v *request.Request) error {
	l := s.league
	table, err := v.App.Standings.Get(v.Context(), v.Actor, l.ID)
	if err != nil {
		return err
	}
	s.clock.State = view.ClockUnstarted
	switch l.Status {
	case league.Registration:
		s.slides = entrantSlides(table)
		return nil
	case league.Running:
		if err := s.gatherRound(v); err != nil {
			return err
		}
	}
	tables := map[scoring.Track]view.Standings{table.Table: table}
	standing := groupSlides(table, l.AsRanked())
	for _, track := range ui.TablesOf(l, table) {
		if track == table.Table {
			continue
		}
		other, err := v.App.Standings.Table(v.Context(), v.Actor, l.ID, track, standings.Latest)
		if err != nil {
			return err
		}
		tables[track], standing = other, append(standing, standingsSlides(other, ui.RankedIn(l, track).Scoring)...)
	}
	if l.Status == league.Finished {
		for _, title := range league.Titles(table.Tables) {
			s.slides = append(s.slides, championSlides(tables[title.Table])...)
		}
	}
	s.slides = slices.Concat(s.slides, standing, warSlides(table))
	return nil
}

func (s *show) gatherRound(v *request.Request) error {
	l := s.league
	round, err := v.PairedRound(l, l.CurrentRound)
	if err != nil {
		return err
	}
	if s.clock, err = v.App.Rounds.Clock(v.Context(), v.Actor, l.ID, l.CurrentRound); err != nil {
		return err
	}
	s.slides = pairingSlides(l, round)
	if s.clock.State != view.ClockUnstarted {
		s.slides = append(s.slides, slide{topic: clockTopic, name: string(clockTopic), title: "Time left"})
	}
	return nil
}

// narrow keeps the topics asked for. Until one of them has a slide, all are shown.
func (s *show) narrow() {
	asked := strings.Split(s.only, ",")
	kept := slices.DeleteFunc(slices.Clone(s.slides), func(one slide) bool { return !slices.Contains(asked, string(one.topic)) })
	if len(kept) > 0 {
		s.slides = kept
	}
}

// address leads to the slide that is step places on, which is how a browser without scripts moves.
func (s show) address(step int, paused bool) string {
	query := url.Values{"slide": {s.slides[(s.at+step+len(s.slides))%len(s.slides)].name}}
	if s.only != "" {
		query.Set("show", s.only)
	}
	if s.seconds != usualSeconds {
		query.Set("seconds", strconv.Itoa(s.seconds))
	}
	if paused {
		query.Set("paused", "on")
	}
	return paths.League(s.league.ID, "screen") + "?" + query.Encode()
}
