package joining

import (
	"encoding/json"
	"errors"
	"regexp"
	"slices"
	"strings"

	"gorm.io/gorm"

	"github.com/muster/muster/internal/database"
	"github.com/muster/muster/league/internal/model"
	"github.com/muster/muster/rules/battle"
)

// erasedWords stands where a person's own words were.
const erasedWords = "(erased)"

// mentions are the columns in which others may have written a person's name, each
// with the rows to search: those of the person's leagues.
var mentions = []struct{ table, column, within string }{
	{"audit_entries", "detail", "league_id IN (?)"},
	{"alerts", "message", "league_id IN (?)"},
	{"adjustments", "reason", "league_id IN (?)"},
	{"decisions", "reason", "league_id IN (?)"},
	{"awards", "title", "league_id IN (?)"},
	{"attempts", "note", "match_id IN (SELECT id FROM matches WHERE league_id IN (?))"},
	{"settlements", "undo_reason", "match_id IN (SELECT id FROM matches WHERE league_id IN (?))"},
}

// eraseReports takes the person's words out of their own reports, and their name
// out of the other reports of their games. Results, dice and verdicts stay.
func eraseReports(tx *database.Tx, person *model.Person) error {
	var playerIDs []string
	var reports []model.Report
	played := tx.Model(&model.Seat{}).Select("match_id").Where("player_id IN (?)", playersOf(tx, person.ID))
	err := errors.Join(
		playersOf(tx, person.ID).Find(&playerIDs).Error,
		tx.Where("match_id IN (?) OR player_id IN (?)", played, playersOf(tx, person.ID)).Find(&reports).Error,
	)
	unname := unnaming(person)
	for i := 0; i < len(reports) && err == nil; i++ {
		report, reword := &reports[i], unname
		if slices.Contains(playerIDs, model.ID(report.PlayerID)) {
			reword = strike
		}
		report.Story, report.Reason = reword(report.Story), reword(report.Reason)
		if err = eraseLog(report, reword, unname); err == nil {
			err = tx.Model(report).Select("story", "reason", "log", "verification").Updates(report).Error
		}
	}
	return err
}

func strike(words string) string {
	if words == "" {
		return ""
	}
	return erasedWords
}

// eraseLog passes a log's prose through reword, and its labels and findings through unname.
func eraseLog(report *model.Report, reword, unname func(string) string) error {
	if report.Log == "" {
		return nil
	}
	var log battle.Log
	if err := json.Unmarshal([]byte(report.Log), &log); err != nil {
		return err
	}
	for i := range log.Events {
		log.Events[i].Text = reword(log.Events[i].Text)
	}
	for i := range log.Sides {
		side := &log.Sides[i]
		side.Name = unname(side.Name)
		for j := range side.Units {
			side.Units[j].Name = unname(side.Units[j].Name)
		}
	}
	if verification := report.Verification; verification != nil {
		for i, finding := range verification.Findings {
			verification.Findings[i].Message = unname(finding.Message)
		}
		for i, gap := range verification.Unchecked {
			verification.Unchecked[i].Message = unname(gap.Message)
		}
	}
	encoded, err := json.Marshal(log)
	report.Log = string(encoded)
	return err
}

func eraseMentions(tx *database.Tx, person *model.Person) error {
	unname := unnaming(person)
	for _, place := range mentions {
		rows := func() *gorm.DB {
			return tx.Table(place.table).Where(place.within, tx.Model(&model.Player{}).Select("league_id").Where("person_id = ?", person.ID))
		}
		var texts []string
		err := rows().Distinct().Pluck(place.column, &texts).Error
		for i := 0; i < len(texts) && err == nil; i++ {
			if cleared := unname(texts[i]); cleared != texts[i] {
				err = rows().Where(place.column+" = ?", texts[i]).Update(place.column, cleared).Error
			}
		}
		if err != nil {
			return err
		}
	}
	return nil
}

// unnaming returns what takes a person's name and address out of a text, in any
// case, wherever they stand as whole words.
func unnaming(person *model.Person) func(string) string {
	details := regexp.QuoteMeta(person.Name)
	if person.Email != "" {
		details = regexp.QuoteMeta(person.Email) + "|" + details
	}
	// \b knows only ASCII, so the neighbours are matched. Two mentions may share
	// one, which takes a second pass.
	whole := regexp.MustCompile(`(?i)(^|[^\pL\pN])(?:` + details + `)($|[^\pL\pN])`)
	const marked = "${1}\x00${2}"
	return func(text string) string {
		return strings.ReplaceAll(whole.ReplaceAllString(whole.ReplaceAllString(text, marked), marked), "\x00", erasedName)
	}
}
