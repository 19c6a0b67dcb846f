package leagues

import (
	"github.com/muster/muster/internal/service/internal/model"
	"github.com/muster/muster/internal/service/internal/txn"
	"github.com/muster/muster/matches"
)

// sayWhatIsLeft tells the preview of a league's close what becomes of the games that are not final.
func sayWhatIsLeft(e *txn.Edit) error {
	var left []model.Match
	if err := e.InLeague().Select("id", "round", "status").Where("status <> ?", matches.Final).Where(model.StandsAlone).Order("seq").Find(&left).Error; err != nil {
		return err
	}
	settings := e.League.Settings
	var ruled, waiting, reported int
	for _, match := range left {
		switch {
		case match.Status != matches.Open:
			reported++
		case settings.StartsAt != nil && settings.Deadlines.GraceDays > 0 && settings.Stage(match.Round).DefaultRulings:
			ruled++
		default:
			waiting++
		}
	}
	if ruled > 0 {
		e.Say("Games with no result: %d. They stay open, and each gets the default ruling if it has none %d days after its deadline.", ruled, settings.Deadlines.GraceDays)
	}
	if waiting > 0 {
		e.Say("Games with no result: %d. They stay open until they are reported or you rule on them.", waiting)
	}
	if reported > 0 {
		e.Say("Games that are reported but not final: %d. They can still be confirmed or ruled on.", reported)
	}
	if len(left) > 0 {
		e.Say("The league finishes, and has its champion, once every game is final.")
	} else {
		e.Say("Every game is final, so the league finishes now.")
	}
	return nil
}
