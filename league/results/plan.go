package results

import (
	"fmt"
	"slices"

	"github.com/muster/muster/internal/check"
	"github.com/muster/muster/internal/resultfile"
	"github.com/muster/muster/league"
	"github.com/muster/muster/league/internal/txn"
	"github.com/muster/muster/matches"
)

// plan is what a file would add to a league.
type plan struct {
	*txn.Edit
	field
	addPlayers bool
	ledger     ledger
	entries    []entry
	// displaced are unplayed pairings that the file's round replaces.
	displaced ledger
	warnings  []string
	faults    check.Fields
}

// entry is a game of the file, between players of the league.
type entry struct {
	*resultfile.Game
	result matches.Result
	// held is the league's own record of the game, if it has one.
	held *held
	// known marks a game that leaves nothing to store.
	known bool
}

func newPlan(e *txn.Edit, file resultfile.File, addPlayers bool) (p *plan, err error) {
	p = &plan{Edit: e, addPlayers: addPlayers, warnings: file.Warnings}
	games := p.withoutFixtures(file.Games)
	if p.ledger, err = loadLedger(e.Scope); err != nil {
		return nil, err
	}
	if err := p.loadField(games); err != nil {
		return nil, err
	}
	for i := range games {
		p.resolve(&games[i])
	}
	if err := p.faults.FirstFew(); err != nil {
		return nil, err
	}
	p.ledger.claim(p.entries)
	p.displace()
	p.check()
	return p, p.faults.FirstFew()
}

// withoutFixtures leaves out the rounds after the first that is still to be played.
func (p *plan) withoutFixtures(games []resultfile.Game) []resultfile.Game {
	last := max(1, p.League.CurrentRound)
	for _, game := range games {
		if game.Played() {
			last = max(last, game.Round+1)
		}
	}
	kept := slices.DeleteFunc(slices.Clone(games), func(game resultfile.Game) bool { return game.Round > last })
	if len(kept) < len(games) {
		p.warnings = append(p.warnings, fmt.Sprintf("The rounds after round %d have no results and are left out. Muster pairs them when their time comes.", last))
	}
	return kept
}

func (p *plan) resolve(game *resultfile.Game) {
	if len(game.Seats) > league.MaxSeats {
		p.faults.Fail(game.Place, "This table has %d players, and a game has at most %d.", len(game.Seats), league.MaxSeats)
		return
	}
	en, match := entry{Game: game}, &matches.Match{}
	for _, seat := range game.Seats {
		player := p.player(game, seat)
		if player == nil {
			continue
		}
		if _, twice := en.result.Seat(player.ID); twice {
			p.faults.Fail(seat.Place, "%s cannot play against themself.", player.Name)
			return
		}
		part := matches.Seat{Player: player.ID, Outcome: seat.Outcome, Lost: seat.Lost}
		if seat.Score != nil {
			part.Score = *seat.Score
		}
		en.result, match.Players = append(en.result, part), append(match.Players, matches.Player{ID: player.ID})
	}
	if bad := en.result.Check(match, true); bad != nil && game.Played() && len(en.result) == len(game.Seats) {
		p.faults.Fail(game.Place, "%s", bad.Message)
	}
	p.entries = append(p.entries, en)
}

// displace gives up Swiss pairings that the file contradicts, while nothing of their
// round is reported: the schedule may have paired it before the file arrived.
func (p *plan) displace() {
	current := p.League.CurrentRound
	begun := slices.ContainsFunc(p.ledger, func(h *held) bool { return h.Round == current && h.ID != "" && h.Status != matches.Open })
	if begun || p.League.Settings.Format != league.Swiss || p.League.Settings.InBracket(current) {
		return
	}
	elsewhere := map[string]bool{}
	for _, en := range p.entries {
		for _, seat := range en.result {
			elsewhere[seat.Player] = elsewhere[seat.Player] || en.held == nil && en.Round == current
		}
	}
	p.ledger = slices.DeleteFunc(p.ledger, func(h *held) bool {
		gone := h.Round == current && !h.claimed && slices.ContainsFunc(h.result, func(seat matches.Seat) bool { return elsewhere[seat.Player] })
		if gone {
			p.displaced = append(p.displaced, h)
		}
		return gone
	})
	if len(p.displaced) > 0 {
		p.warnings = append(p.warnings, fmt.Sprintf("The file replaces %d of the unplayed pairings that round %d has now.", len(p.displaced), current))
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
		case p.obstacle(en.Round) == "":
			p.book(en, booked)
		case !refused[en.Round]:
			refused[en.Round] = true
			p.faults.Fail(en.RoundPlace, "%s", p.obstacle(en.Round))
		}
	}
}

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
	case settings.Format != league.Swiss && settings.Format != league.Open:
		return "A round robin or a bracket sets its own pairings, and this game is not among them. Import into a Swiss or an open league."
	case round < 1 || round > settings.Rounds:
		return fmt.Sprintf("This is round %d, and the league's rounds are 1 to %d. Renumber it, or give the league more rounds.", round, settings.Rounds)
	case settings.InBracket(p.League.CurrentRound):
		return "The league has reached its bracket, so no game can be added to the rounds before it."
	}
	return ""
}

// book refuses a second game in one round, except in open play.
func (p *plan) book(en *entry, booked map[booking]string) {
	for i, seat := range en.result {
		key := booking{en.Round, seat.Player}
		switch where := booked[key]; {
		case p.League.Settings.OpenPlay(en.Round) && en.Bye():
			p.faults.Fail(en.Seats[i].Place, "Open play has no byes. Take the row out.")
		case where != "" && !p.League.Settings.OpenPlay(en.Round):
			p.faults.Fail(en.Seats[i].Place, "%s already has a game or a bye in round %d, in %s. Only open play allows several.", p.byID[seat.Player].Name, en.Round, where)
		}
		booked[key] = en.Place
	}
}
