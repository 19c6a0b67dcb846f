package screen

import (
	"fmt"
	"slices"
	"strconv"
	"strings"
	"unicode/utf8"

	"github.com/muster/muster/internal/web/ui"
	"github.com/muster/muster/league"
	"github.com/muster/muster/league/view"
	"github.com/muster/muster/matches"
	"github.com/muster/muster/scoring"
)

// A slide has two columns of this many lines. The stylesheet divides its height by the same.
const (
	columnLines = 8
	slideLines  = 2 * columnLines
)

// mostLines is the longest list that is shown, which takes five minutes to go round.
const mostLines = 32 * slideLines

// topic is what slides are about, as ?show= names it.
type topic string

const (
	pairingsTopic  topic = "pairings"
	standingsTopic topic = "standings"
	warTopic       topic = "war"
	clockTopic     topic = "clock"
)

// slide is one screenful: lines, or a headline, or the clock.
type slide struct {
	topic topic
	// name stays the same when other slides come and go.
	name        string
	title, note string
	lines       []line
	headline    string
}

// line is one entry of a list: a table or rank, who it is about, and a figure.
type line struct{ lead, name, detail, figure string }

// roomyName is how many letters of full size fit half a screen.
const roomyName = 20

func (l line) long() bool { return utf8.RuneCountInString(l.name) > roomyName }

// paged spreads lines over as many copies of a slide as they need.
func paged(model slide, lines []line) []slide {
	pages := slices.Collect(slices.Chunk(lines, slideLines))
	slides := make([]slide, len(pages))
	for i, page := range pages {
		slides[i] = model
		slides[i].name, slides[i].lines = fmt.Sprintf("%s-%d", model.name, i+1), page
		if len(pages) > 1 {
			slides[i].note = joined(fmt.Sprintf("Page %d of %d", i+1, len(pages)), model.note)
		}
	}
	return slides
}

// namesOnALine is the most players that a table's line has room for.
const namesOnALine = 3

// pairingSlides goes by table while that fits one column. Beyond it, players find themselves sooner by name.
func pairingSlides(l view.League, round view.Round) []slide {
	model := slide{topic: pairingsTopic, name: string(pairingsTopic), title: "Tables", note: ui.WeekText(l.Week(round.Number))}
	players, largest := len(round.ByeDetails), 0
	for _, match := range round.Matches {
		players, largest = players+len(match.Seats), max(largest, len(match.Seats))
	}
	if players > mostLines {
		model.headline = "Find your table on your phone, under My games"
		return []slide{model}
	}
	if len(round.Matches)+len(round.ByeDetails) > columnLines || largest > namesOnALine {
		model.title = "Find your table"
		return paged(model, linesByName(round))
	}
	var lines []line
	for _, match := range round.Matches {
		var outcome string
		if match.Void || match.Forfeit != "" {
			outcome = ui.Outcome(match)
		} else if won := slices.IndexFunc(match.Seats, func(seat view.Seat) bool { return seat.Outcome == matches.Win }); won >= 0 {
			outcome = match.Seats[won].Name + " won"
		}
		lines = append(lines, line{match.Tables(), ui.Versus(match), joined(match.Title, outcome), scoreline(match)})
	}
	for _, bye := range round.ByeDetails {
		lines = append(lines, byeLine(bye.Name))
	}
	return paged(model, lines)
}

var outcomes = map[matches.Outcome]string{matches.Win: "Won", matches.Draw: "Drew", matches.Loss: "Lost"}

func linesByName(round view.Round) (lines []line) {
	for _, place := range ui.PlacesByName(round) {
		if place.Match == nil {
			lines = append(lines, byeLine(place.Name))
		} else {
			lines = append(lines, line{place.Match.Tables(), place.Name, joined(place.Match.Title, "v "+place.Opponents()), outcomes[place.Outcome]})
		}
	}
	return lines
}

func byeLine(name string) line { return line{lead: "–", name: name, detail: "Has a bye"} }

// scoreline is empty until the match is final, and for one that has no score.
func scoreline(match view.Match) string {
	result := ui.ResultOf(match)
	if !ui.Scored(result) {
		return ""
	}
	scores := make([]string, len(result))
	for i, seat := range result {
		scores[i] = strconv.Itoa(seat.Score)
	}
	return ui.Scoreline(scores)
}

func standingsSlides(table view.Standings, system scoring.System) []slide {
	model := slide{topic: standingsTopic, name: string(table.Table), title: ui.StandingsTitle(table.Table)}
	if table.Pending > 0 {
		model.note = ui.Count(table.Pending, "game", "games") + " to come"
	}
	if len(table.Rows) > mostLines {
		table.Rows, model.note = table.Rows[:mostLines], joined(fmt.Sprintf("The first %d", mostLines), model.note)
	}
	lines := make([]line, len(table.Rows))
	for i, row := range table.Rows {
		detail := joined(ui.Record(row), row.Bracket, view.Allegiance(row.Side, row.Faction))
		for _, figure := range system.Columns(nil) {
			detail = joined(detail, fmt.Sprintf("%s %d", figure.Label, row.Values[figure.Key]))
		}
		if row.Dropped {
			detail = joined(detail, ui.Departure(row))
		}
		lines[i] = line{strconv.Itoa(row.Rank), row.Name, detail, row.Points.String()}
	}
	if len(lines) == 0 {
		model.headline = "Nobody is ranked yet"
		return []slide{model}
	}
	return paged(model, lines)
}

// groupSlides shows the game table as the league's page does: a slide for each group, until a bracket has begun.
func groupSlides(table view.Standings, settings league.Settings) (slides []slide) {
	for _, group := range ui.RankingOf(settings, table, "").Tables() {
		table.Rows = group.Rows
		for _, own := range standingsSlides(table, settings.Scoring) {
			if group.Name != "" {
				own.name, own.title = fmt.Sprintf("group-%d-%s", group.Number, own.name), group.Name
			}
			slides = append(slides, own)
		}
	}
	return slides
}

// warSlides has none for a league without sides.
func warSlides(table view.Standings) []slide {
	var lines []line
	for _, total := range table.War[:min(len(table.War), columnLines)] {
		lines = append(lines, line{name: total.Side, detail: ui.SideRecord(total), figure: total.Points.String()})
	}
	return paged(slide{topic: warTopic, name: string(warTopic), title: ui.WarTitle, note: ui.WarRule}, lines)
}

func entrantSlides(table view.Standings) []slide {
	model := slide{topic: standingsTopic, name: "players", title: "Players", note: "Round 1 is not paired yet"}
	var lines []line
	for _, row := range table.Rows {
		if !row.Dropped {
			lines = append(lines, line{name: row.Name, detail: view.Allegiance(row.Side, row.Faction)})
		}
	}
	if len(lines) == 0 {
		model.headline = "Ask at the counter to join"
		return []slide{model}
	}
	if len(lines) > mostLines {
		model.headline = fmt.Sprintf("%d players have entered", len(lines))
		return []slide{model}
	}
	return paged(model, lines)
}

func championSlides(table view.Standings) (slides []slide) {
	for _, honour := range table.Honours() {
		name := strings.ReplaceAll(strings.ToLower(honour.Title), " ", "-")
		slides = append(slides, slide{topic: standingsTopic, name: name, title: honour.Title, headline: view.InWords(honour.Names)})
	}
	return slides
}

// joined strings together the parts that are not empty.
func joined(parts ...string) string {
	return strings.Join(slices.DeleteFunc(parts, func(part string) bool { return part == "" }), " · ")
}
