package spreadsheets

import "github.com/muster/muster/league"

// checkGroups refuses a game between players of different groups, in the rounds that keep the groups apart.
func (p *plan) checkGroups(after *league.File) error {
	groups, err := after.GroupOf()
	if err != nil || len(groups) == 0 {
		return err
	}
	for _, en := range p.entries {
		if en.held != nil || p.League.Settings.InBracket(en.Round) {
			continue
		}
		first := en.result[0].Player
		for _, seat := range en.result[1:] {
			if own, other := groups[first], groups[seat.Player]; own != other && own != 0 && other != 0 {
				p.faults.Fail(en.Place, "%s is in %s and %s in %s, which do not meet before a cut. Put the players in their groups first, under Seeding and groups.",
					p.byID[first].Name, league.GroupName(own), p.byID[seat.Player].Name, league.GroupName(other))
				break
			}
		}
	}
	return nil
}
