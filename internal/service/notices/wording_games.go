package notices

import (
	"fmt"
	"slices"
	"strings"

	"gorm.io/gorm"

	"github.com/muster/muster/internal/notify"
	matchstore "github.com/muster/muster/internal/service/internal/matchstore"
	"github.com/muster/muster/internal/service/internal/model"
	"github.com/muster/muster/internal/service/internal/query"
	"github.com/muster/muster/internal/service/internal/schedule"
	"github.com/muster/muster/league/view"
	"github.com/muster/muster/matches"
	"github.com/muster/muster/scoring"
)

// gamesOf returns the games of a notice that concern its reader, and fills in its round.
func (w *writer) gamesOf(about *model.About) ([]view.Match, error) {
	query := w.InLeague().Where("round = ?", about.Round)
	if about.MatchID != "" {
		query = model.WithFriendlies(w.InLeague()).Where("id = ?", about.MatchID)
	}
	if players := w.concerned(*about); len(players) > 0 {
		query = query.Where("id IN (?)", w.Model(&model.Seat{}).Select("match_id").Where("player_id IN ?", players))
	}
	games, err := w.games(query)
	if err == nil && about.MatchID != "" {
		if len(games) == 0 {
			return nil, errMoot
		}
		about.Round = games[0].Round
	}
	return games, err
}

// concerned returns the players to whom a notice is narrowed, if it is.
func (w *writer) concerned(about model.About) []string {
	if w.squad != "" {
		return []string{w.reader, w.squad}
	}
	if w.reader != "" {
		return []string{w.reader}
	}
	return about.Players
}

func (w *writer) games(selection *gorm.DB) ([]view.Match, error) {
	var rows []model.Match
	if err := selection.Order("round, table_number").Find(&rows).Error; err != nil {
		return nil, err
	}
	return query.Matches(w.Tx, rows)
}

// lastReport returns the report that counts, or else the newest.
func (w *writer) lastReport(game view.Match) (*model.Report, error) {
	query := w.Select("result", "reason", "forfeit", "points", "created_at").Where("match_id = ?", game.ID).Order("seq DESC")
	if game.Status == matches.Final {
		query = query.Where("id IN (?)", model.WithFriendlies(w.DB).Model(&model.Match{}).Select("final_report_id").Where("id = ?", game.ID))
	}
	return model.Take[model.Report](query, "report")
}

func (w *writer) report(game view.Match) (notify.Message, error) {
	var waiting []string
	for _, seat := range game.Seats {
		if seat.Waiting {
			waiting = append(waiting, seat.Name)
		} else if seat.Player == w.reader && game.Status == matches.Reported {
			return notify.Message{}, errMoot
		}
	}
	heading, url := fmt.Sprintf("Round %d: %s", game.Round, versus(game)), w.links.Match(game.ID)
	if game.Friendly {
		heading += ", a friendly"
	}
	switch game.Status {
	case matches.Reported:
		report, err := w.lastReport(game)
		if err != nil {
			return notify.Message{}, err
		}
		lines := []string{heading, "Reported: " + result(w.League.Settings.Scoring, game, report.Result), "Waiting for " + view.InWords(waiting) + " to confirm or dispute it."}
		if wait := schedule.ConfirmWait(w.League); report.Result.WonOnLowerScore() {
			lines = append(lines, "The winner has the lower score, so it will not confirm itself.")
		} else if wait > 0 && !game.Contested && !game.Friendly {
			lines = append(lines, "Otherwise it confirms itself, no sooner than "+w.time(report.CreatedAt.Add(wait))+".")
		}
		return w.message("a result to confirm", url, lines...), nil
	case matches.Held:
		return w.message("a result is held", url, heading, "Its battle log does not fit the rules. See why, and what you can do."), nil
	case matches.Disputed:
		return w.message("a result is disputed", url, heading, "The results differ. Agree on one, or staff will rule."), nil
	case matches.Open, matches.Final:
	}
	return notify.Message{}, errMoot
}

func (w *writer) ruling(game view.Match) (notify.Message, error) {
	message := w.message(fmt.Sprintf("a ruling in round %d", game.Round), w.links.Match(game.ID), versus(game))
	if game.Status != matches.Final {
		message.Lines = append(message.Lines, "The game has no result for now.")
		return message, nil
	}
	if game.Boards > 0 && game.Forfeit == "" && !game.Void {
		message.Lines = append(message.Lines, "The result is the sum of the members' games.")
		return message, nil
	}
	report, err := w.lastReport(game)
	if err != nil {
		return message, err
	}
	// A webhook is read by people who had no part in the match.
	if w.reader == "" {
		report.Reason = matchstore.PublicReason(report.Forfeit, len(game.Seats))
	}
	switch reason := query.Naming(game.Seats).Replace(report.Reason); {
	case game.Void:
		message.Lines = append(message.Lines, strings.TrimSpace("The game is void, and earns nothing. "+reason))
	case report.Forfeit != "":
		message.Lines = append(message.Lines, reason, earned(game, report))
	case reason != "" && w.reader != "":
		// A reason is for the match's players, and anyone may be reading a webhook.
		message.Lines = append(message.Lines, "Result: "+result(w.League.Settings.Scoring, game, report.Result), "Reason: "+reason)
	default:
		message.Lines = append(message.Lines, "Result: "+result(w.League.Settings.Scoring, game, report.Result))
	}
	if w.reader == "" || report.Forfeit == "" {
		return message, nil
	}
	benched, err := model.Exists(w.Model(&model.Benching{}).Where("player_id = ? AND round > ?", w.reader, w.League.CurrentRound))
	if benched {
		message.Lines = append(message.Lines, "", "You have missed too many games running, and sit out the coming rounds. Ask the store to put you back in.")
	}
	return message, err
}

// deserted tells of a game that one of its players has left. It is moot for that player.
func (w *writer) deserted(game view.Match) (notify.Message, error) {
	lines := []string{tableLine(game)}
	for _, seat := range game.Seats {
		if seat.Dropped && (seat.Player == w.reader || seat.Player == w.squad) {
			return notify.Message{}, errMoot
		}
		if seat.Dropped {
			lines = append(lines, seat.Name+" has left the league.")
		}
	}
	lines = append(lines, "If the game was played, report it as usual. If not, it costs whoever stayed nothing: staff will settle it, or find them a new opponent.")
	return w.message(fmt.Sprintf("an opponent has dropped in round %d", game.Round), w.links.Match(game.ID), lines...), nil
}

// earned gives the points of a game that was never played.
func earned(game view.Match, report *model.Report) string {
	parts := make([]string, len(game.Seats))
	for i, seat := range game.Seats {
		parts[i] = fmt.Sprintf("%s %s", seat.Name, report.Points[seat.Player])
	}
	return "Points: " + strings.Join(parts, ", ")
}

// result reads like "Ada won (100), Bo lost (40)".
func result(system scoring.System, game view.Match, claimed matches.Result) string {
	verbs := map[matches.Outcome]string{matches.Win: "won", matches.Draw: "drew", matches.Loss: "lost"}
	parts := make([]string, len(game.Seats))
	for i, seat := range game.Seats {
		claim, _ := claimed.Seat(seat.Player)
		parts[i] = seat.Name + " " + verbs[claim.Outcome]
		if summary := system.Summary(claim.Score, claim.Values); summary != "" {
			parts[i] += " (" + summary + ")"
		}
	}
	return strings.Join(parts, ", ")
}

func only(games []view.Match, keep func(view.Match) bool) []view.Match {
	return slices.DeleteFunc(slices.Clone(games), func(game view.Match) bool { return !keep(game) })
}
