package stories

import (
	"fmt"
	"slices"
	"strings"

	"github.com/muster/muster/internal/web/logtext"
	"github.com/muster/muster/internal/web/ui"
	"github.com/muster/muster/league/view"
	"github.com/muster/muster/rules/battle"
)

const deployment = "Deployment"

// chapter is a part of the timeline: the deployment, a round, or attacks in a log without rounds.
type chapter struct {
	title string
	// round is 0 unless the chapter is one. summary is what it cost.
	round   int
	summary string
	entries []entry
	// table is nil where no positions were logged.
	table *tableMap
}

// entry is one line of the timeline.
type entry struct {
	logtext.Moment
	what, detail string
	// actor is nil for what no one side did.
	actor *army
	tolls []toll
}

// toll is what an event left of a unit.
type toll struct {
	words string
	tone  ui.Tone
}

func (c course) chapters() (chapters []chapter) {
	maps, from := c.maps(), 0
	for i, stage := range c.Stages {
		next := chapter{table: maps[i], entries: c.entries(from, stage.Events)}
		from = stage.Events
		switch {
		case i == 0 && next.table == nil:
			continue
		case i == 0:
			next.title = deployment
		case stage.Round > 0:
			next.title, next.round = fmt.Sprintf("Round %d", stage.Round), stage.Round
			next.summary = c.summary(c.Stages[i-1].Events, stage.Events)
		case next.table != nil:
			next.title = fmt.Sprintf("Attack %d", i)
		case len(chapters) > 0:
			last := &chapters[len(chapters)-1]
			last.entries = append(last.entries, next.entries...)
			continue
		}
		chapters = append(chapters, next)
	}
	return chapters
}

// summary says who lost which cards in some of the events.
func (c course) summary(from, to int) string {
	fell := map[army][]string{}
	for event := from; event < to; event++ {
		for _, loss := range c.losses[event] {
			for _, id := range loss.fell {
				fell[c.units[id].army] = append(fell[c.units[id].army], c.units[id].name)
			}
		}
	}
	var sentences []string
	for _, a := range c.armies {
		if len(fell[a]) > 0 {
			sentences = append(sentences, a.name+" lost "+view.InWords(fell[a])+".")
		}
	}
	return strings.Join(sentences, " ")
}

// contents says what is folded away, and whether the rules engine found anything in it.
func (part chapter) contents() string {
	words := "The log: " + ui.Count(len(part.entries), "event", "events")
	if len(part.entries) == 0 && part.title == deployment {
		words = "The armies"
	}
	if part.table != nil {
		words += " and a map"
	}
	if slices.ContainsFunc(part.entries, func(e entry) bool { return e.Found() }) {
		words += ", with a finding on the rules"
	}
	return words
}

// unlogged returns those of the rounds that the log does not reach.
func (c course) unlogged(rounds []view.GameRound) []view.GameRound {
	last := c.Stages[len(c.Stages)-1].Round
	return slices.DeleteFunc(slices.Clone(rounds), func(round view.GameRound) bool { return round.Number <= last })
}

// entries leaves out an activation of which there is nothing to tell, since its actions follow.
func (c course) entries(from, to int) (entries []entry) {
	for i := from; i < to; i++ {
		e := entry{Moment: c.moments[i]}
		if e.Event.Type == battle.EventActivate && len(e.Clauses) == 1 && e.Event.Text == "" && !e.Remarked() {
			continue
		}
		e.what, e.detail = tell(e.Moment)
		e.what = view.WithWeapons(e.what, c.Weapons(e.Event))
		for _, a := range c.armies {
			if a.id == e.Event.Side || a == c.units[e.Event.Unit].army {
				e.actor = &a
			}
		}
		for _, loss := range c.losses[i] {
			e.tolls = append(e.tolls, c.tolls(loss)...)
		}
		entries = append(entries, e)
	}
	return entries
}

// tolls name each card that a loss has destroyed, and say what is left of the rest.
func (c course) tolls(loss loss) (tolls []toll) {
	for _, id := range loss.fell {
		tolls = append(tolls, toll{c.units[id].name + " destroyed", ui.Bad})
	}
	switch hit := c.units[loss.Unit]; {
	case loss.Damage >= loss.Health:
		return tolls
	case slices.Contains(loss.Fallen, loss.Unit):
		// Only heroes are left, and the event's own words give their wounds.
		return tolls
	case !c.HasEveryLoss():
		return append(tolls, toll{fmt.Sprintf("%s: at least %d of %d health lost", hit.name, loss.Damage, loss.Health), ui.Plain})
	case hit.single:
		return append(tolls, toll{fmt.Sprintf("%s: %d of %d health left", hit.name, loss.Health-loss.Damage, loss.Health), ui.Plain})
	default:
		return append(tolls, toll{hit.name + ": " + ui.Count(loss.Models, "model", "models") + " left", ui.Plain})
	}
}

// tell returns what happened, and apart from it the circumstances and dice of an attack.
func tell(m logtext.Moment) (what, detail string) {
	switch {
	case m.Event.Type == battle.EventInitiative && len(m.Clauses) > 1:
		// The chapter's title gives the round.
		return "Initiative: " + strings.Join(m.Clauses[1:], ", "), ""
	case m.Event.Type == battle.EventAttack:
		return m.Parties, strings.TrimLeft(strings.TrimPrefix(strings.Join(m.Clauses, " · "), m.Parties), " ·")
	}
	return strings.Join(m.Clauses, ", "), ""
}
