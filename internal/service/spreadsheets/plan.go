package spreadsheets

import (
	"cmp"
	"errors"
	"fmt"
	"slices"

	"github.com/muster/muster/internal/database"
	"github.com/muster/muster/internal/fault/validate"
	"github.com/muster/muster/internal/files/resultfile"
	"github.com/muster/muster/internal/service/internal/entrants"
	"github.com/muster/muster/internal/service/internal/matchstore"
	"github.com/muster/muster/internal/service/internal/model"
	"github.com/muster/muster/internal/service/internal/schedule"
	"github.com/muster/muster/internal/service/internal/txn"
	"github.com/muster/muster/league"
	"github.com/muster/muster/league/view"
	"github.com/muster/muster/matches"
	"github.com/muster/muster/scoring"
)

// plan is what a file would add to a league.
type plan struct {
	// Edit is only read while the plan is made. Applying the plan puts the locked league in its place.
	*txn.Edit
	field
	in ImportInput
	// offering is set in a preview and in the commit that is held to it.
	offering bool
	ledger   ledger
	entries  []entry
	// displaced are unplayed pairings that the file's round replaces.
	displaced ledger
	warnings  []string
	faults    validate.Fields

	// last is the round that the league will be at, and length how long it will be.
	last               int
	length             schedule.Length
	standings          []view.ImportedStanding
	newPeople, inserts database.Bulk
	shown              view.ImportedResults
	// digest stands for all that a preview shows.
	digest string
}

// entry is a game of the file, between players of the league.
type entry struct {
	*resultfile.Game
	result matches.Result
	// held is the league's own record of the game, if it has one.
	held *held
	// known marks a game that leaves nothing to store, and scheduled one that the league itself would pair.
	known, scheduled bool
	// stored is the game's match, old or new, and report its result.
	stored *matchstore.Game
	report *model.Report
	meeting
}

// all yields every entry, with the boards of squads before their meeting.
func (p *plan) all(yield func(*entry) bool) {
	for i := range p.entries {
		for j := range p.entries[i].boards {
			if !yield(&p.entries[i].boards[j]) {
				return
			}
		}
		if !yield(&p.entries[i]) {
			return
		}
	}
}

// summed reports whether an entry only stands for its boards.
func (en *entry) summed() bool { return len(en.boards) > 0 && !en.Forfeit }

func (p *plan) make(file resultfile.File) (err error) {
	p.warnings, p.last = slices.Clone(file.Warnings), p.League.CurrentRound
	games := slices.Clone(file.Games)
	p.numberStages(games)
	games = p.withoutFixtures(games)
	for _, step := range []func() error{p.loadRegulars, func() error { return p.resolveAll(games) }, p.gatherBoards, p.place, p.foresee, p.prepareInserts} {
		if err := cmp.Or(step(), p.faults.FirstFew()); err != nil || len(p.doubts) > 0 {
			return err
		}
	}
	p.shown = p.show()
	if p.offering {
		p.digest, err = p.takeDigest()
	}
	return err
}

func (p *plan) warn(format string, args ...any) {
	p.warnings = append(p.warnings, fmt.Sprintf(format, args...))
}

// resolveAll makes an entry of each game, with the players whom its names mean.
func (p *plan) resolveAll(games []resultfile.Game) (err error) {
	if p.ledger, err = loadLedger(p.Scope); err != nil {
		return err
	}
	if err := p.loadField(games); err != nil {
		return err
	}
	for i := range games {
		p.resolve(&games[i])
	}
	if len(p.newcomers) == 0 {
		return nil
	}
	if p.League.Settings.Teams.On() {
		p.faults.Fail("add_players", "A sheet of results does not say who is in a team, so it cannot enter %s. Form the teams first.", p.newcomers[0].Name)
		return nil
	}
	return entrants.CheckRoom(p.Edit, len(p.newcomers))
}

// place settles which games the league has, and where the others go.
func (p *plan) place() error {
	p.ledger.claim(p.entries)
	p.spread()
	if err := p.followSchedule(); err != nil || p.faults.Count() > 0 {
		return err
	}
	p.displace()
	p.layOutBracket()
	p.check()
	for _, en := range p.entries {
		// A game that the league has of a later round was begun early, and does not open that round.
		if en.held == nil {
			p.last = max(p.last, en.Round)
		}
	}
	p.backdate()
	p.makeRows()
	for i := range p.entries {
		p.placeBoards(&p.entries[i])
	}
	return nil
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
		part := matches.Seat{Player: player.ID, Outcome: seat.Outcome, Lost: seat.Lost, Values: seat.Values}
		if seat.Score != nil {
			part.Score = *seat.Score
		}
		en.result, match.Players = append(en.result, part), append(match.Players, matches.Player{ID: player.ID})
	}
	if game.Played() && !game.Bye() && len(en.result) == len(game.Seats) && !p.isSum(&en) {
		p.judge(&en, match)
	}
	p.entries = append(p.entries, en)
}

// judge gives an entry the outcomes and scores that its figures give, and checks its result.
func (p *plan) judge(en *entry, match *matches.Match) {
	if settings := p.League.Settings; len(settings.Scoring.Figures) > 0 {
		names, leeway := map[string]string{}, settings.Stage(en.Round).Leeway()
		if en.Forfeit {
			leeway = scoring.Awarded
		}
		// The league's scoring decides, where the file only has numbers and they are those that it goes by.
		scored := slices.ContainsFunc(en.result, func(seat matches.Seat) bool { return seat.Score != 0 })
		undecided := en.ByScore && (settings.Scoring.Outcome == scoring.ByPlace || settings.Scoring.Outcome == scoring.ByTotal && scored)
		for i, seat := range en.Seats {
			if names[en.result[i].Player] = seat.Name; undecided {
				en.result[i].Outcome = ""
			}
		}
		var bad *scoring.FieldError
		if en.result, bad = matchstore.Judged(en.result, settings.Scoring.JudgeNew, leeway, names); bad != nil {
			p.faults.Fail(en.Place, "%s", bad.Cause)
			return
		}
	}
	if bad, ok := errors.AsType[*matches.ResultError](match.CheckRuling(en.result)); ok {
		p.faults.Fail(en.Place, "%s", bad.Message)
	}
}
