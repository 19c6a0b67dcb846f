package record

import (
	"github.com/muster/muster/league"
	"github.com/muster/muster/league/internal/model"
	"github.com/muster/muster/league/internal/txn"
	"github.com/muster/muster/scoring"
)

// File returns the league as a league file. Standings and pairings are all made
// from one, so the server and the command line cannot disagree.
func File(s *txn.Scope) (*league.File, error) { return fileAfter(s, s.League.CurrentRound) }

// FileToRedraw is [File] for changing the current round, which those who have
// no place in it have not yet missed.
func FileToRedraw(s *txn.Scope) (*league.File, error) { return fileAfter(s, s.League.CurrentRound-1) }

func fileAfter(s *txn.Scope, settled int) (*league.File, error) {
	settings := s.League.Settings
	file := &league.File{
		Name: settings.Name, Rounds: settings.Rounds, Seed: s.League.Seed,
		Points: settings.Points, Tiebreaks: settings.Tiebreaks, MovBase: &settings.MovBase, LateCredit: settings.LateCredit,
		Format: settings.Format, OddField: settings.OddField, Cut: settings.Cut,
	}
	for _, add := range []func(*txn.Scope, *league.File) error{addPlayers, addGames, addByes, addExtras} {
		if err := add(s, file); err != nil {
			return nil, err
		}
	}
	markMissed(file, settled)
	return file, nil
}

func addGames(s *txn.Scope, file *league.File) error {
	var seats []struct {
		model.Seat
		Round, TableNumber int
		Forfeit            league.Forfeit
	}
	err := s.Model(&model.Seat{}).Select("seats.*, matches.round, matches.table_number, matches.forfeit").Joins("JOIN matches ON matches.id = seats.match_id").
		Where("matches.league_id = ?", s.League.ID).Order("matches.seq, seats.position").Scan(&seats).Error
	if err != nil {
		return err
	}
	for i, seat := range seats {
		if i == 0 || seat.MatchID != seats[i-1].MatchID {
			file.Games = append(file.Games, league.Game{Round: seat.Round, Table: seat.TableNumber, Forfeit: seat.Forfeit != ""})
		}
		game := &file.Games[len(file.Games)-1]
		game.Seats = append(game.Seats, Seat(seat.Seat))
	}
	return nil
}

// Seat returns a seat as a league file has it.
func Seat(s model.Seat) league.Seat {
	return league.Seat{Player: s.PlayerID, Outcome: scoring.Outcome(s.Outcome), Score: s.Score, Points: s.Points, Painted: s.Painted, Conceded: s.GaveUp()}
}

func addByes(s *txn.Scope, file *league.File) error {
	var byes []model.Bye
	if err := s.InLeague().Order("round, player_id").Find(&byes).Error; err != nil {
		return err
	}
	for _, bye := range byes {
		file.Games = append(file.Games, league.Game{Round: bye.Round, Bye: bye.PlayerID, Awarded: bye.Awarded})
	}
	return nil
}
