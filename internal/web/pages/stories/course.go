package stories

import (
	"cmp"
	"fmt"
	"slices"
	"strconv"

	"github.com/muster/muster/internal/web/chart"
	"github.com/muster/muster/internal/web/logtext"
	"github.com/muster/muster/internal/web/ui"
	"github.com/muster/muster/league/view"
	"github.com/muster/muster/rules/battle"
)

// course is a log laid out for reading.
type course struct {
	*view.Battle
	// armies are in the order of the log's sides, and units are by id.
	armies  []army
	units   map[string]unit
	moments []logtext.Moment
	// whole is what the engine said of the game rather than of one event.
	whole  logtext.Moment
	losses map[int][]loss // by event
}

// loss has the cards that were standing before it, and are not after.
type loss struct {
	battle.Loss
	fell []string
}

// army is one side. Its series gives its colour and mark, and is its place among the seats.
type army struct {
	id, name string
	series   int
}

type unit struct {
	army army
	name string
	// squad is the id under which it is placed: its own, unless it is a hero who joined one.
	squad  string
	single bool
}

func newCourse(b *view.Battle, seats []view.Seat) course {
	c := course{Battle: b, units: map[string]unit{}, losses: map[int][]loss{}}
	c.moments, c.whole = logtext.Log(b.Log, b.Verification, ui.Names(seats))
	for i, side := range b.Log.Sides {
		a := army{id: side.ID, name: "A player since replaced", series: len(seats) + i}
		if seat := slices.IndexFunc(seats, func(s view.Seat) bool { return s.Player == side.ID }); seat >= 0 {
			a.name, a.series = seats[seat].Name, seat
		}
		c.armies = append(c.armies, a)
		for _, card := range side.Units {
			c.units[card.ID] = unit{army: a, name: card.Label(), squad: cmp.Or(card.Joined, card.ID), single: card.Size() == 1}
		}
	}
	fallen := map[string][]string{}
	for _, l := range b.Losses {
		fell := slices.DeleteFunc(slices.Clone(l.Fallen), func(id string) bool { return slices.Contains(fallen[l.Unit], id) })
		c.losses[l.Event], fallen[l.Unit] = append(c.losses[l.Event], loss{l, fell}), l.Fallen
	}
	return c
}

func (c course) hasRounds() bool { return c.Stages[len(c.Stages)-1].Round > 0 }

// strength has no series if nothing is known to have changed.
func (c course) strength() chart.Line {
	line := chart.Line{Title: "Strength left, by health", Across: "After attack", Unit: "%", Reach: 100, Steps: []string{"Start"}}
	if c.ByPoints {
		line.Title = "Strength left, by army points"
	}
	if c.hasRounds() {
		line.Across = "After round"
	}
	if len(c.Losses) == 0 {
		return line
	}
	for step := 1; step < len(c.Stages); step++ {
		line.Steps = append(line.Steps, strconv.Itoa(step))
	}
	for _, a := range slices.SortedFunc(slices.Values(c.armies), func(a, b army) int { return a.series - b.series }) {
		side := slices.Index(c.armies, a)
		series := chart.Series{Name: a.name}
		for _, stage := range c.Stages {
			series.Values = append(series.Values, float64(stage.Strength[side]))
		}
		line.Series = append(line.Series, series)
	}
	return line
}

// luck has no bars if no dice were logged.
func (c course) luck() chart.Bars {
	bars := chart.Bars{Title: "Luck of the dice", Across: "Player", Amount: "Hits"}
	for side, luck := range c.Luck {
		if luck.Dice > 0 {
			bars.Bars = append(bars.Bars, chart.Bar{
				Label: c.armies[side].name, Series: c.armies[side].series, Value: float64(luck.Hits), Against: luck.Expected,
				Note: fmt.Sprintf("%s, par %.1f", ui.Count(luck.Dice, "die", "dice"), luck.Expected),
			})
		}
	}
	return bars
}
