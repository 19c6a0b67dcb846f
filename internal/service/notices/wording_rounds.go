package notices

import (
	"fmt"
	"slices"
	"time"

	"github.com/muster/muster/internal/notify"
	"github.com/muster/muster/internal/service/internal/model"
	"github.com/muster/muster/internal/service/internal/namesake"
	"github.com/muster/muster/league"
	"github.com/muster/muster/league/view"
	"github.com/muster/muster/matches"
)

func (w *writer) pairings(about model.About, games []view.Match) (notify.Message, error) {
	if about.MatchID != "" && games[0].Deserted() {
		return w.deserted(games[0])
	}
	round, err := w.round(about.Round)
	if err != nil {
		return notify.Message{}, err
	}
	if round.PairedAt == nil || (round.ClosesAt != nil && round.ClosesAt.Before(w.Now)) {
		return notify.Message{}, errMoot
	}
	subject, lines := fmt.Sprintf("round %d is paired", about.Round), listed(games, tableLine)
	switch {
	case about.MatchID != "" && games[0].Status == matches.Final:
		return notify.Message{}, errMoot
	case about.MatchID != "":
		subject = fmt.Sprintf("a new game in round %d", about.Round)
	case w.League.Settings.OpenPlay(about.Round):
		subject, lines = fmt.Sprintf("round %d is open", about.Round), []string{"Choose an opponent, and start a game."}
		games = nil
	default:
		byes, err := w.byes(about)
		if err != nil {
			return notify.Message{}, err
		}
		if lines = append(lines, byes...); about.Text != "" {
			subject, lines = fmt.Sprintf("new pairings in round %d", about.Round), append(lines, about.Text)
		}
		if len(lines) == 0 {
			return notify.Message{}, errMoot
		}
		if len(games) == 0 {
			return w.message(subject, w.roundPage(round), lines...), nil
		}
	}
	return w.aboutRound(subject, round, games, append(lines, w.week(about.Round)...))
}

// week says what to bring to a round, if the league lays that down.
func (w *writer) week(round int) (lines []string) {
	week := w.League.Settings.Week(round)
	if week.ArmyPoints > 0 {
		lines = append(lines, fmt.Sprintf("Armies: %d points", week.ArmyPoints))
	}
	if week.Scenario != "" {
		lines = append(lines, "Scenario: "+week.Scenario)
	}
	return lines
}

// newDeadline tells of an extension for one game, or of a round that has moved.
func (w *writer) newDeadline(about model.About, games []view.Match) (notify.Message, error) {
	round, err := w.round(about.Round)
	if err != nil {
		return notify.Message{}, err
	}
	deadline, url := round.ClosesAt, w.page("/rounds")
	if about.MatchID != "" {
		deadline, url = games[0].Deadline, w.links.Match(games[0].ID)
	}
	subject := fmt.Sprintf("a new deadline in round %d", round.Number)
	switch {
	case deadline == nil || !deadline.After(w.Now) || (about.MatchID != "" && games[0].Status == matches.Final):
		return notify.Message{}, errMoot
	case about.MatchID != "":
		return w.message(subject, url, versus(games[0])+" is now due by "+w.time(*deadline)+"."), nil
	}
	lines := []string{fmt.Sprintf("Round %d now closes on %s.", round.Number, w.time(*deadline))}
	if round.Number < w.League.LastRound() {
		lines = append(lines, "The later rounds have moved with it.")
	}
	return w.message(subject, url, lines...), nil
}

func (w *writer) reminder(about model.About, games []view.Match) (notify.Message, error) {
	round, err := w.round(about.Round)
	if err != nil {
		return notify.Message{}, err
	}
	unplayed := only(games, func(game view.Match) bool {
		// A game with an extension has a reminder of its own.
		extended := game.Deadline != nil && round.ClosesAt != nil && game.Deadline.After(*round.ClosesAt)
		return game.Status == matches.Open && (about.MatchID != "" || !extended)
	})
	lines := listed(unplayed, tableLine)
	if about.MatchID == "" && w.League.Settings.OpenPlay(about.Round) {
		names, err := w.names()
		if err != nil {
			return notify.Message{}, err
		}
		idle := slices.DeleteFunc(slices.Clone(w.concerned(about)), func(player string) bool {
			return slices.ContainsFunc(games, func(game view.Match) bool {
				return slices.ContainsFunc(game.Seats, func(seat view.Seat) bool { return seat.Player == player })
			})
		})
		lines = append(lines, listed(idle, func(player string) string { return names[player] + " has no game yet." })...)
	}
	message, err := w.aboutRound(fmt.Sprintf("still to play in round %d", about.Round), round, unplayed, lines)
	if len(unplayed) > 0 && w.notesCount(about.Round) {
		message.Lines = append(message.Lines, "Cannot find a time? Note on the game's page that you tried: it counts if the game is never played.")
	}
	return message, err
}

// notesCount reports whether a round's unplayed games are ruled on by who noted that they tried.
func (w *writer) notesCount(round int) bool {
	settings := w.League.Settings
	return settings.Deadlines.DefaultRuling == league.AsNoted && settings.Stage(round).DefaultRulings && !settings.OpenPlay(round)
}

// aboutRound ends a notice with its deadline, and leads to the game if there is just one.
func (w *writer) aboutRound(subject string, round *model.Round, games []view.Match, lines []string) (notify.Message, error) {
	if len(lines) == 0 {
		return notify.Message{}, errMoot
	}
	url, deadline := w.roundPage(round), round.ClosesAt
	if len(games) == 1 {
		url, deadline = w.links.Match(games[0].ID), games[0].Deadline
	}
	return w.message(subject, url, append(lines, w.due(deadline)...)...), nil
}

func (w *writer) roundPage(round *model.Round) string {
	return w.page(fmt.Sprintf("/rounds/%d", round.Number))
}

func (w *writer) due(deadline *time.Time) []string {
	if deadline == nil {
		return nil
	}
	return []string{"Games are due by " + w.time(*deadline) + "."}
}

func (w *writer) round(number int) (*model.Round, error) {
	return model.Take[model.Round](w.InLeague().Where("number = ?", number), "round")
}

func (w *writer) byes(about model.About) ([]string, error) {
	query := w.Model(&model.Bye{}).Joins("JOIN players ON players.id = byes.player_id").Joins("JOIN people ON people.id = players.person_id").
		Where("byes.league_id = ? AND byes.round = ?", w.League.ID, about.Round)
	if players := w.concerned(about); len(players) > 0 {
		query = query.Where("byes.player_id IN ?", players)
	}
	var names []string
	err := query.Order("players.seq").Select(namesake.Shown(w.DB)).Scan(&names).Error
	return listed(names, func(name string) string { return name + " has a bye." }), err
}

func tableLine(game view.Match) string {
	if game.Boards > 0 {
		return fmt.Sprintf("Tables %s: %s", game.Tables(), versus(game))
	}
	return fmt.Sprintf("Table %d: %s", game.Table, versus(game))
}
