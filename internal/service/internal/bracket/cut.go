package bracket

import (
	"slices"

	"gorm.io/gorm"

	"github.com/muster/muster/internal/audit"
	"github.com/muster/muster/internal/service/internal/model"
	"github.com/muster/muster/internal/service/internal/txn"
	"github.com/muster/muster/league"
	"github.com/muster/muster/matches"
)

// CutChanged is the kind of the alert that says who has taken whose place in the cut.
const CutChanged = "cut_changed"

// Swap is a place in the cut that the regular rounds, as they now stand, give to somebody else.
type Swap struct {
	Out, In string
	// match is the first that Out was paired for in the bracket, or nil if they have had only a bye.
	match *model.Match
}

func (s Swap) unplayed() bool {
	return s.match == nil || s.match.Status == matches.Open && !s.match.Stands
}

// Announce records the swap, and tells staff of it.
func (s Swap) Announce(e *txn.Edit) {
	e.Audit(audit.BracketPlayerUnseated, s.Out, "")
	e.Alert(CutChanged, "%s now makes the cut in place of %s, and takes a seat in the bracket.", s.In, s.Out)
}

// Members returns the ids of those who were paired in the bracket's first round.
func (t *Tree) Members() (members []string) {
	for _, game := range t.Rounds[0].Games {
		for _, slot := range game.Slots {
			if slot.Seated != "" {
				members = append(members, slot.Seated)
			}
		}
	}
	return members
}

// findSwaps compares who is in a cut with who should be, and marks the slots that differ as misplaced.
func (t *Tree) findSwaps(s *txn.Scope) error {
	if !t.Started || s.League.Settings.InBracket(1) {
		return nil
	}
	order, err := t.File.CutOrder()
	if err != nil {
		return err
	}
	first := t.Rounds[0].Number
	barred := map[string]bool{}
	for _, player := range t.File.Players {
		// Once the bracket has gone on, a disqualification only sends the opponent through.
		barred[player.ID] = player.Disqualified && s.League.CurrentRound == first
	}
	if out, _ := t.outAndIn(order, barred); len(out) == 0 {
		return nil
	}
	away, err := awayFromCut(s, first)
	if err != nil {
		return err
	}
	members := t.Members()
	for _, id := range away {
		barred[id] = barred[id] || !slices.Contains(members, id)
	}
	// In a group, someone who has no claim must not hold a place and so push the others down.
	present := *t.File
	present.Players = slices.Clone(present.Players)
	for i, player := range present.Players {
		present.Players[i].Dropped, present.Players[i].Away = player.Dropped || barred[player.ID], player.Away || !player.Dropped
	}
	if order, err = present.CutOrder(); err != nil {
		return err
	}
	out, in := t.outAndIn(order, barred)
	for _, id := range out {
		t.Swaps = append(t.Swaps, Swap{Out: id, match: t.firstMatch(id)})
	}
	// The best of those who come in get the seats that are still free to take.
	played := slices.DeleteFunc(slices.Clone(t.Swaps), Swap.unplayed)
	t.Swaps = append(slices.DeleteFunc(t.Swaps, func(swap Swap) bool { return !swap.unplayed() }), played...)
	for i := range t.Swaps {
		t.Swaps[i].In = in[i]
		t.misplace(t.Swaps[i])
	}
	return nil
}

// outAndIn returns the members who miss the cut, and as many others who make it. Those who are
// barred rank last, so that a member stays where nobody could take their place.
func (t *Tree) outAndIn(order []league.Contender, barred map[string]bool) (out, in []string) {
	member := map[string]bool{}
	for _, id := range t.Members() {
		member[id] = true
	}
	var ranked, last []string
	for _, contender := range order {
		switch id := contender.Player; {
		case member[id] && barred[id]:
			last = append(last, id)
		case member[id], contender.Available && !barred[id]:
			ranked = append(ranked, id)
		}
	}
	for place, id := range append(ranked, last...) {
		switch makesIt := place < len(member); {
		case makesIt && !member[id]:
			in = append(in, id)
		case !makesIt && member[id]:
			out = append(out, id)
		}
	}
	return out, in
}

// awayFromCut returns those who are not checked in, and those who came, or came back, only after
// the cut was paired. It passed them over rightly. Whoever once lost a seat in it keeps their claim.
func awayFromCut(s *txn.Scope, first int) (away []string, err error) {
	// A league that was imported without its history has no entry for the pairing.
	var since int64
	err = s.InLeague().Model(&model.AuditEntry{}).
		Select("COALESCE(MAX(CASE WHEN action = ? AND detail = ? THEN seq END), MAX(CASE WHEN action = ? THEN seq END), 0)",
			audit.LeagueRoundPaired.Name, audit.Round(first), audit.LeagueImported.Name).Scan(&since).Error
	if err != nil {
		return nil, err
	}
	subjects := func(actions ...string) *gorm.DB {
		return s.InLeague().Model(&model.AuditEntry{}).Select("subject_id").Where("seq > ? AND action IN ?", since, actions)
	}
	came := subjects(audit.PlayerAdded.Name, audit.PlayerReinstated.Name, audit.PlayerRequalified.Name, audit.PlayerCheckedIn.Name, audit.PlayerPutBackIn.Name, audit.PlayerMadeRanked.Name)
	absent := s.Where("id IN (?) AND id NOT IN (?)", came, subjects(audit.BracketPlayerUnseated.Name))
	if s.League.Settings.OneDay {
		absent = absent.Or("NOT checked_in")
	}
	err = s.InLeague().Model(&model.Player{}).Where(absent).Pluck("id", &away).Error
	return away, err
}

func (t *Tree) firstMatch(playerID string) *model.Match {
	for _, round := range t.Rounds {
		if match := t.matches[place{round.Number, playerID}]; match != nil {
			return match
		}
	}
	return nil
}

func (t *Tree) misplace(swap Swap) {
	for _, round := range t.Rounds {
		for i := range round.Games {
			for side, slot := range round.Games[i].Slots {
				if swap.match != nil && round.Number == swap.match.Round && slot.Seated == swap.Out {
					round.Games[i].Slots[side].Player = swap.In
				}
			}
		}
	}
}

// swapUnplayed gives whoever now makes the cut every seat and bye of a player who has yet to play in it.
func (t *Tree) swapUnplayed(e *txn.Edit) (changed bool, err error) {
	for _, swap := range t.Swaps {
		if !swap.unplayed() {
			continue
		}
		for _, round := range t.Rounds {
			if err := seat(e, round.Number, t.matches[place{round.Number, swap.Out}], swap.Out, swap.In, "The standings before the cut changed, and with them who makes it."); err != nil {
				return false, err
			}
		}
		swap.Announce(e)
		e.Audit(audit.BracketPlayerSeated, swap.In, "after a change to the cut")
		changed = true
	}
	return changed, nil
}
