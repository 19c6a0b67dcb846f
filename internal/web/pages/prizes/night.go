package prizes

import (
	"slices"
	"strconv"
	"strings"

	"github.com/muster/muster/internal/service/prizes"
	"github.com/muster/muster/internal/web/form"
	"github.com/muster/muster/internal/web/paths"
	"github.com/muster/muster/internal/web/request"
	"github.com/muster/muster/league/view"
	"github.com/muster/muster/scoring"
)

func showPrizes(v *request.Request) error {
	l, err := v.League()
	if err != nil {
		return err
	}
	list, err := v.App.Prizes.List(v.Context(), v.Actor, l.ID)
	if err != nil {
		return err
	}
	var players []form.Option
	if l.Viewer.Staff {
		fillRules(v.Form, l)
		if players, err = playerOptions(v, scoring.GameTrack, ""); err != nil {
			return err
		}
	}
	return v.Render(below(l, "Prizes", l.Name+" · "+l.StoreName), prizesPage(v.Form, l, list, players))
}

func giveAward(v *request.Request) error {
	in := prizes.AwardInput{Title: v.Form.Get("title"), Player: v.Form.Text("player")}
	return onLeague(v, v.App.Prizes.GiveAward, in, "prizes", "The award is on the list.")
}

func removeAward(v *request.Request) error {
	v.AskBefore("Take the award back?", "It leaves the prize list.", "Take it back", paths.League(v.ID(), "prizes"))
	return onItem(v, v.App.Prizes.RemoveAward, "prizes", "The award is taken back.")
}

func settleTie(v *request.Request) error {
	in := prizes.DecisionInput{Table: scoring.Track(v.Form.Text("table")), Winner: v.Form.Text("winner"), Reason: v.Form.Get("reason")}
	return onLeague(v, v.App.Prizes.SettleTie, in, "prizes", "The tie is settled.")
}

func removeDecision(v *request.Request) error {
	v.AskBefore("Take the decision back?", "Any tie that it settles is open again.", "Take it back", paths.League(v.ID(), "prizes"))
	return onItem(v, v.App.Prizes.RemoveDecision, "prizes", "The decision is taken back.")
}

// firstTie returns the tie to settle next. Later prizes may depend on it.
func firstTie(l view.League, list view.PrizeList) (view.Prize, bool) {
	at := slices.IndexFunc(list.Prizes, func(prize view.Prize) bool { return len(prize.Tied) > 0 })
	if at < 0 || l.CurrentRound < max(l.TotalRounds, 1) {
		return view.Prize{}, false
	}
	return list.Prizes[at], true
}

func tiedOptions(prize view.Prize) []form.Option {
	options := make([]form.Option, len(prize.Tied))
	for i, player := range prize.Tied {
		options[i] = form.Option{Value: player.Player, Label: player.Name}
	}
	return options
}

// mostNamed keeps a whole field that is level, as before round 1, from filling the list.
const mostNamed = 4

func together(players []view.NamedPlayer) string {
	if len(players) > mostNamed {
		return strconv.Itoa(len(players)) + " players"
	}
	names := make([]string, len(players))
	for i, player := range players {
		names[i] = player.Name
	}
	return strings.Join(names, ", ")
}
