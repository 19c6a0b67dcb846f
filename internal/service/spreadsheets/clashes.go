package spreadsheets

import (
	"fmt"
	"slices"
	"strings"

	"github.com/muster/muster/league"
	"github.com/muster/muster/matches"
)

// replaceable reports whether a file may pair otherwise the players of a game or bye: it is of the
// current round, and nobody has begun it. The schedule may have paired the round before the file was imported.
func (p *plan) replaceable(h *held) bool {
	stage := p.League.Settings.Stage(h.Round)
	return h.Round == p.League.CurrentRound && (stage.PairedByResults || stage.Bracket) && !h.begun()
}

// displace marks for removal the pairings that the file contradicts.
func (p *plan) displace() {
	current := p.League.CurrentRound
	seated, elsewhere := map[string]bool{}, map[string]bool{}
	for _, en := range p.entries {
		for _, seat := range en.result {
			if en.Round == current {
				seated[seat.Player], elsewhere[seat.Player] = true, en.held == nil
			}
		}
	}
	var idle []string
	p.ledger = slices.DeleteFunc(p.ledger, func(h *held) bool {
		if h.claimed || !p.replaceable(h) || !slices.ContainsFunc(h.result, func(seat matches.Seat) bool { return elsewhere[seat.Player] }) {
			return false
		}
		for _, seat := range h.result {
			if !seated[seat.Player] {
				idle = append(idle, p.byID[seat.Player].Name)
			}
		}
		p.displaced = append(p.displaced, h)
		return true
	})
	if len(p.displaced) > 0 {
		p.warn("The file replaces %d of the unplayed pairings that round %d has now.", len(p.displaced), current)
	}
	if len(idle) > 0 {
		p.warn("That leaves no game in round %d for %s.", current, strings.Join(idle, ", "))
	}
}

func (p *plan) check() {
	booked := map[booking]string{}
	for _, h := range p.ledger {
		for _, seat := range h.result {
			booked[booking{h.Round, seat.Player}] = "the league"
		}
	}
	refused := map[int]bool{}
	for i := range p.entries {
		switch en := &p.entries[i]; {
		case en.held != nil:
			p.compare(en)
		case en.scheduled || p.obstacle(en.Round) == "":
			p.book(en, booked)
		case !refused[en.Round]:
			refused[en.Round] = true
			p.faults.Fail(en.RoundPlace, "%s", p.obstacle(en.Round))
		}
		if en := &p.entries[i]; en.Played() && !en.known && !p.League.Settings.Stage(en.Round).Draws && !slices.ContainsFunc(en.result, won) {
			p.faults.Fail(en.Place, "Round %d is part of the bracket, where a game needs a winner.", en.Round)
		}
	}
}

func won(seat matches.Seat) bool { return seat.Outcome == matches.Win }

// compare lets a file give the result of an open game, and never change one.
func (p *plan) compare(en *entry) {
	switch h := en.held; {
	case !en.Played(), h.result.Agrees(en.result):
		en.known = true
	case h.Status == matches.Final:
		p.faults.Fail(en.Place, "The league has this game (round %d, table %d) with another result. Correct it on its page, or take the row out.", h.Round, h.TableNumber)
	case h.Status != matches.Open:
		p.faults.Fail(en.Place, "The players have reported this game (round %d, table %d). Settle it on its page, or take the row out.", h.Round, h.TableNumber)
	}
}

// obstacle says why a round can take no new game, if it cannot.
func (p *plan) obstacle(round int) string {
	switch settings := p.League.Settings; {
	case round == 0 || settings.Stage(round).Meetings > 0:
		return "A round robin or a bracket sets its own pairings, and this game is not among them. Import into a Swiss or an open league."
	case round > league.MaxRounds || round > settings.Rounds && !settings.HasBracket():
		return fmt.Sprintf("This is round %d, and the league's rounds are 1 to %d. Renumber it, or give the league more rounds or a cut.", round, settings.Rounds)
	case settings.InBracket(round) && round >= p.League.CurrentRound:
	case settings.InBracket(p.League.CurrentRound):
		return "The league has reached its bracket, so no game can be added to an earlier round."
	}
	return ""
}

// book notes that an entry's players are busy in its round. It refuses a second
// game in one round, except in open play, and a bye in open play.
func (p *plan) book(en *entry, booked map[booking]string) {
	knockout := p.League.Settings.Knockout()
	for i, seat := range en.result {
		key := booking{en.Round, seat.Player}
		switch where := booked[key]; {
		case p.League.Settings.OpenPlay(en.Round) && en.Bye():
			p.faults.Fail(en.Seats[i].Place, "Open play has no byes. Take the row out.")
		case p.League.Settings.InBracket(en.Round) && knockout.Depth(i+1) > 1:
			p.faults.Fail(en.Seats[i].Place, "Round %d is part of the bracket, where a game has %d players.", en.Round, knockout.Seats())
		case where != "" && !p.League.Settings.OpenPlay(en.Round):
			p.faults.Fail(en.Seats[i].Place, "%s already has a game or a bye in round %d, in %s. Only open play allows several.", p.byID[seat.Player].Name, en.Round, where)
		}
		booked[key] = en.Place
	}
}
