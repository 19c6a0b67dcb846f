package prizes

import (
	"cmp"
	"slices"
	"strings"

	"github.com/muster/muster/internal/service/prizes"
	"github.com/muster/muster/internal/web/form"
	"github.com/muster/muster/internal/web/paths"
	"github.com/muster/muster/internal/web/request"
	"github.com/muster/muster/scoring"
)

// bonusKinds name a table, after a minus sign for a penalty, which a phone's keypad for
// decimals lacks. The first is the default, because it alone changes no pairing.
var bonusKinds = []form.Option{
	{Value: string(scoring.HobbyTrack), Label: "Hobby bonus"},
	{Value: string(scoring.GameTrack), Label: "Game bonus"},
	{Value: "-" + string(scoring.GameTrack), Label: "Game penalty"},
	{Value: "-" + string(scoring.HobbyTrack), Label: "Hobby penalty"},
}

func showBonuses(v *request.Request) error {
	l, err := v.OwnLeague()
	if err != nil {
		return err
	}
	given, err := v.App.Prizes.Adjustments(v.Context(), v.Actor, l.ID, v.PageRequest())
	if err != nil {
		return err
	}
	players, err := playerOptions(v, scoring.GameTrack, "")
	if err != nil {
		return err
	}
	if v.Form.Fresh() {
		v.Form.Set("table", bonusKinds[0].Value)
		v.Form.SetInt("round", &l.CurrentRound)
	}
	return v.Render(below(l, "Bonuses and penalties", "Such as for good sportsmanship, or a late list."), bonusesPage(v.Form, l, players, given))
}

func giveBonus(v *request.Request) error {
	f := v.Form
	table, penalty := strings.CutPrefix(cmp.Or(f.Text("table"), bonusKinds[0].Value), "-")
	in := prizes.AdjustmentInput{
		Player: f.Text("player"), Table: scoring.Track(table), Points: readPoints(f, "points"),
		Reason: f.Get("reason"), Round: f.OptionalInt("round"),
	}
	if penalty {
		in.Points = min(in.Points, -in.Points)
	}
	return onLeague(v, v.App.Prizes.Adjust, in, "bonuses", "It is in the standings.")
}

func removeBonus(v *request.Request) error {
	v.AskBefore("Take it back?", "Its points leave the standings.", "Take it back", paths.League(v.ID(), "bonuses"))
	return onItem(v, v.App.Prizes.RemoveAdjustment, "bonuses", "It is taken back.")
}

func showFees(v *request.Request) error {
	l, err := v.OwnLeague()
	if err != nil {
		return err
	}
	fees, err := v.App.Prizes.Fees(v.Context(), v.Actor, l.ID)
	if err != nil {
		return err
	}
	var players []form.Option
	var paid []string
	for _, fee := range fees.Players {
		players = append(players, form.Option{Value: fee.Player, Label: fee.Name})
		if fee.Paid {
			paid = append(paid, fee.Player)
		}
	}
	if v.Form.Fresh() {
		v.Form.Set("paid", paid...)
		v.Form.Set("was_paid", paid...)
	}
	return v.Render(below(l, "Entry fees", "Only staff see this."), feesPage(v.Form, fees, players))
}

// saveFees sends only what was changed on the page, so two tills do not undo each other.
func saveFees(v *request.Request) error {
	changed := func(from, without string) []string {
		return slices.DeleteFunc(slices.Clone(v.Form.All(from)), func(id string) bool { return v.Form.Has(without, id) })
	}
	in := prizes.FeesInput{Paid: changed("paid", "was_paid"), Unpaid: changed("was_paid", "paid")}
	return onLeague(v, v.App.Prizes.TickFees, in, "fees", "The fees are saved.")
}
