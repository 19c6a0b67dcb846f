package tracker

import (
	"fmt"
	"strings"

	"github.com/muster/muster/internal/battlelog/play"
	"github.com/muster/muster/internal/service/tracker"
	"github.com/muster/muster/internal/web/logtext"
	"github.com/muster/muster/internal/web/paths"
	"github.com/muster/muster/internal/web/request"
	"github.com/muster/muster/internal/web/ui"
	"github.com/muster/muster/league/view"
)

func showVersions(v *request.Request) error {
	all, err := v.App.Tracker.Versions(v.Context(), v.Actor, v.ID())
	if err != nil {
		return err
	}
	page := ui.Page{Title: "Versions of this game", Lead: ui.Versus(all.Match), Back: ui.Link{Label: "Back to the game", URL: paths.Match(v.ID(), "tracker")}}
	return v.Render(page, versionsPage(all))
}

func chooseVersion(v *request.Request) error {
	in := tracker.ChoiceInput{Revision: v.Form.Int("revision"), Version: v.Form.Get("version")}
	if _, err := request.Apply(v, v.App.Tracker.Choose, v.ID(), in); err != nil {
		return err
	}
	return v.Redirect(paths.Match(v.ID(), "tracker"))
}

// account is a version in words, from where it parts with another.
type account struct {
	title, armies string
	// first is the number of the first of the events.
	first  int
	events []logtext.Moment
}

func accountOf(title string, version, other view.GameVersion, shared int, match view.Match) account {
	a, names := account{title: title, first: shared + 1}, ui.Names(match.Seats)
	if words := armiesOf(version, names); words != armiesOf(other, names) {
		a.armies, a.first = words, 1
	}
	if version.Verification != nil {
		told, _ := logtext.Log(&version.Log, version.Verification, names)
		a.events = told[min(a.first-1, len(told)):]
	}
	return a
}

// armiesOf words how a version began.
func armiesOf(version view.GameVersion, names map[string]string) string {
	if !(play.Game{Log: version.Log}).Started() {
		return "The game was discarded."
	}
	var sentences []string
	for _, option := range coverages {
		if wounds := version.Log.WoundsOnly; wounds && option.Value == woundsOnly || !wounds && option.Value == string(version.Log.Coverage) {
			sentences = append(sentences, option.Label+".")
		}
	}
	for _, side := range version.Log.Sides {
		units := make([]string, len(side.Units))
		for i, unit := range side.Units {
			if units[i] = unit.Label(); unit.Joined != "" {
				units[i] += " (joined)"
			}
		}
		sentences = append(sentences, fmt.Sprintf("%s has %s.", names[side.ID], view.InWords(units)))
	}
	return strings.Join(sentences, " ")
}

func versionTitle(version view.GameVersion, match view.Match) string {
	if name := ui.Names(match.Seats)[version.By]; name != "" {
		return "From " + name + "'s phone"
	}
	return "Set aside"
}
