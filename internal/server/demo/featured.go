package demo

import (
	"context"
	_ "embed"
	"encoding/json"

	"github.com/muster/muster/internal/battlelog"
	"github.com/muster/muster/internal/service/armies"
	"github.com/muster/muster/internal/service/reports"
	"github.com/muster/muster/internal/service/stories"
	"github.com/muster/muster/league/view"
	"github.com/muster/muster/matches"
	"github.com/muster/muster/rules/battle"
)

//go:embed featured.txt
var featuredLog []byte

const winnersStory = `# The battle of the jam factory

The plan was simple: get the Thimble Rifles into the factory, and have the Kettle Walker keep everybody else out. It lasted until the Rifles stopped in the yard, two inches short of the wall, with the whole enemy army looking at them.

By the end of round 2 I had three rifles, one scout and half a walker, and the Guards were inside eating the objective. Then the Walker stood still, aimed, and **hit with every die**.

> "It has two armour dice," said my opponent. "It will be fine."

What I learned:

- Cover that is *nearly* reached is not cover.
- One scout is enough, if nobody can be bothered to shoot him.`

const losersStory = `I would like it noted that I was ahead for three rounds. Next time the Crawler stays behind the silo, where it belongs.`

// feature plays the game that has a whole log with positions, and a story from each side.
func (s *season) feature(ctx context.Context, match view.Match) error {
	s.clock.Advance(betweenGames)
	s.featured = match.ID
	north, south := match.Seats[0], match.Seats[1]
	log, err := battle.Read(featuredLog)
	if err != nil {
		return err
	}
	for i, seat := range match.Seats {
		if _, err := s.app.Armies.Register(ctx, s.organiser, armies.Slot{Player: seat.Player, Round: match.Round}, typedList(log.Sides[i])); err != nil {
			return err
		}
	}
	report := reports.ReportInput{Story: winnersStory, Seats: matches.Result{
		{Player: north.Player, Outcome: matches.Win, Score: 5, Lost: new(0)},
		{Player: south.Player, Outcome: matches.Loss, Score: 3, Lost: new(46)},
	}}
	if report.Log, err = json.Marshal(battlelog.RenameSides(*log, map[string]string{"north": north.Player, "south": south.Player})); err != nil {
		return err
	}
	if _, err := s.app.Reports.Submit(ctx, s.as(north), match.ID, report); err != nil {
		return err
	}
	if _, err := s.app.Reports.Confirm(ctx, s.as(south), match.ID, reports.AnswerInput{}); err != nil {
		return err
	}
	note := stories.NoteInput{Text: "Moved up for a better shot. What could go wrong?", Round: new(3)}
	if _, err := s.app.Stories.AddNote(ctx, s.as(south), match.ID, note); err != nil {
		return err
	}
	_, err = s.app.Stories.Write(ctx, s.as(south), match.ID, stories.StoryInput{Markdown: losersStory})
	return err
}

// typedList registers a side in words, since its cards are the log's own and not the library's.
func typedList(side battle.Side) armies.ListInput {
	list := armies.ListInput{Points: new(0)}
	for _, unit := range side.Units {
		list.Text += unit.Name + "\n"
		*list.Points += *unit.Points
	}
	return list
}
