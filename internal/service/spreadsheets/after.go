package spreadsheets

import (
	"cmp"
	"crypto/sha256"
	"encoding/hex"
	"encoding/json"
	"errors"
	"fmt"
	"slices"

	"github.com/muster/muster/internal/fault"
	"github.com/muster/muster/internal/service/internal/model"
	"github.com/muster/muster/internal/service/internal/query"
	"github.com/muster/muster/internal/service/internal/schedule"
	"github.com/muster/muster/league"
	"github.com/muster/muster/league/view"
)

// foresee works out the league as the import will leave it, so that none of that is done under the lock.
func (p *plan) foresee() (err error) {
	defer fault.Step(&err, "rank the league with the file's games")
	var errBoards error
	after, err := query.FileAhead(p.Scope, p.last, func(file *league.File) {
		p.addNewcomers(file)
		p.addGames(file)
		errBoards = p.addBoards(file)
	})
	if err = cmp.Or(err, errBoards); err != nil || p.faults.Count() > 0 {
		return err
	}
	if err := errors.Join(p.checkGroups(after), p.checkBracket(after)); err != nil || p.faults.Count() > 0 {
		return err
	}
	p.length = schedule.LengthOf(after)
	rows, err := after.Standings()
	p.standings = make([]view.ImportedStanding, len(rows))
	for i, row := range rows {
		p.standings[i] = view.ImportedStanding{Rank: row.Rank, Player: row.Player, Name: p.byID[row.Player].Name, Points: row.Points}
	}
	return err
}

func (p *plan) addNewcomers(file *league.File) {
	for _, player := range p.newcomers {
		file.Players = append(file.Players, league.Player{ID: player.ID, Name: player.Name, Lot: player.Lot})
	}
	for i := range file.Players {
		player := &file.Players[i]
		// In a league of teams, someone who has none is in the file and cannot be in the sheet.
		if known := p.byID[player.ID]; known != nil {
			player.Joined = known.JoinedRound
		}
		if player.Joined == 1 {
			player.Joined = 0
		}
	}
}

// addGames puts the file's games in the place of the open ones that it displaces, or has results for.
func (p *plan) addGames(file *league.File) {
	gone := map[place]bool{}
	for _, h := range p.displaced {
		gone[place{h.Round, h.TableNumber, h.result[0].Player}] = true
	}
	var games []league.Game
	for _, en := range p.entries {
		switch {
		case en.known:
		case en.Bye():
			games = append(games, league.Game{Round: en.Round, Bye: en.result[0].Player})
		default:
			game := gameOf(en.stored.Row, en.finalSeats(), en.Forfeit)
			if games = append(games, game); en.held != nil {
				gone[place{game.Round, game.Table, game.Seats[0].Player}] = true
			}
		}
	}
	file.Games = append(slices.DeleteFunc(file.Games, func(game league.Game) bool {
		if game.Bye != "" {
			return gone[place{game.Round, 0, game.Bye}]
		}
		return gone[place{game.Round, game.Table, game.Seats[0].Player}]
	}), games...)
}

func gameOf(row *model.Match, seats []model.Seat, forfeit bool) league.Game {
	game := league.Game{Round: row.Round, Table: row.TableNumber, Forfeit: forfeit, Void: row.Void}
	for _, seat := range seats {
		game.Seats = append(game.Seats, query.Seat(seat))
	}
	return game
}

// place tells a game or a bye from every other of its league.
type place struct {
	round, table int
	firstPlayer  string
}

func (p *plan) show() view.ImportedResults {
	shown := view.ImportedResults{
		Games: make([]view.ImportedGame, 0, len(p.entries)), NewPlayers: []string{}, Warnings: append([]string{}, p.warnings...),
		Names: p.names, CurrentRound: p.last, Standings: p.standings,
	}
	for _, player := range p.newcomers {
		shown.NewPlayers = append(shown.NewPlayers, player.Name)
	}
	for en := range p.all {
		if en.summed() {
			continue
		}
		game := view.ImportedGame{Place: en.Place, Round: en.Round, Forfeit: en.Forfeit && !en.Bye(), Known: en.known}
		for _, seat := range en.result {
			game.Seats = append(game.Seats, view.ImportedSeat{Name: p.byID[seat.Player].Name, Outcome: seat.Outcome, Score: seat.Score})
		}
		if shown.Games = append(shown.Games, game); en.known {
			continue
		}
		switch shown.Added++; {
		case en.Bye():
			shown.Byes++
		case en.Played():
			shown.Results++
		default:
			shown.ToPlay++
		}
	}
	return shown
}

// takeDigest leaves out the ids that differ between a preview and its commit, which are the newcomers'.
func (p *plan) takeDigest() (string, error) {
	shown := p.shown
	shown.Standings = slices.Clone(shown.Standings)
	for i := range shown.Standings {
		shown.Standings[i].Player = ""
	}
	sum := sha256.New()
	for _, h := range p.displaced {
		_, _ = fmt.Fprintln(sum, h.ID, h.result[0].Player)
	}
	// An encoder holds all that it is given, so the games go one at a time.
	encoder := json.NewEncoder(sum)
	for _, game := range shown.Games {
		if err := encoder.Encode(game); err != nil {
			return "", err
		}
	}
	shown.Games = nil
	err := encoder.Encode(shown)
	return hex.EncodeToString(sum.Sum(nil)), err
}
