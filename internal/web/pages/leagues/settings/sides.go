package settings

import (
	"strings"

	"github.com/muster/muster/internal/service/leagues"
	"github.com/muster/muster/internal/web/form"
	"github.com/muster/muster/league/view"
)

func fillSides(f *form.Form, l view.LeagueSummary) {
	f.Set("sides", strings.Join(l.Sides, ", "))
	f.SetChecked("across_sides", l.PairsAcrossSides())
}

// readSides sends only what was changed, since a game can bring its own sides.
func readSides(f *form.Form, l view.LeagueSummary, in *leagues.SettingsInput) {
	if f.All("sides") == nil {
		return
	}
	in.AcrossSides = changed(f.Checked("across_sides"), l.PairsAcrossSides())
	if f.Text("sides") == strings.Join(l.Sides, ", ") {
		return
	}
	in.Sides = &[]string{}
	for side := range strings.SplitSeq(f.Text("sides"), ",") {
		if side = strings.TrimSpace(side); side != "" {
			*in.Sides = append(*in.Sides, side)
		}
	}
}
