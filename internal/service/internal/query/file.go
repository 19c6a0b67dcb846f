package query

import (
	"encoding/json"
	"fmt"
	"slices"

	"github.com/muster/muster/internal/fault"
	"github.com/muster/muster/internal/service/internal/model"
	"github.com/muster/muster/internal/service/internal/txn"
	"github.com/muster/muster/league"
	"github.com/muster/muster/scoring"
)

// File returns the league as a league file. Standings and pairings are all made
// from one, so the server and the command line cannot disagree.
func File(s *txn.Scope) (*league.File, error) { return fileAfter(s, s.League.CurrentRound) }

// FileToRedraw is [File] for changing the current round, which those who have
// no place in it have not yet missed.
func FileToRedraw(s *txn.Scope) (*league.File, error) { return fileAfter(s, s.League.CurrentRound-1) }

// FileAhead is [File] as it will be once a change has been stored that takes the league to a round.
func FileAhead(s *txn.Scope, round int, change func(*league.File)) (*league.File, error) {
	return fileAfter(s, round, change)
}

func fileAfter(s *txn.Scope, settled int, changes ...func(*league.File)) (_ *league.File, err error) {
	defer fault.Step(&err, "load the league's players and games")
	file, err := fileWith(s.League.Settings)
	if err != nil {
		return nil, fmt.Errorf("put the settings in a league file: %w", err)
	}
	file.Seed = s.League.Seed
	for _, add := range []func(*txn.Scope, *league.File) error{addPlayers, addGames, addByes, addExtras} {
		if err := add(s, file); err != nil {
			return nil, err
		}
	}
	for _, change := range changes {
		change(file)
	}
	markMissed(file, settled)
	markNoShows(file)
	if settled > 0 && s.League.CurrentRound > 0 {
		keepLength(file)
	}
	return file, nil
}

// keepLength holds a round robin to the rounds that its first gave it. Its field may since have
// come to need another number, as when one of its players is merged away or made a stand-in.
func keepLength(file *league.File) {
	if file.Format.Stage().Meetings > 0 && !file.Resized {
		file.Resized = file.RegularRounds() != file.Rounds
	}
}

// fileWith returns a league file that has the settings and nothing else. The two types share
// their JSON keys, so going through JSON fills every setting that a file has, with no list to keep up.
func fileWith(settings league.Settings) (*league.File, error) {
	encoded, err := json.Marshal(settings)
	if err != nil {
		return nil, err
	}
	file := new(league.File)
	return file, json.Unmarshal(encoded, file)
}

// addGames reads only what the indexes matches_by_round and seats_by_league hold. Fetching
// the rows, or joining them, slows as other leagues fill the tables.
func addGames(s *txn.Scope, file *league.File) error {
	var rows []model.Match
	var rare []string // Few leagues need these columns, so the index leaves them out.
	if file.Teams.Boards() > 0 {
		rare = []string{"parent_id", "set_aside"}
	}
	if s.League.Settings.NamesPlaces() {
		rare = append(rare, "bracket_place")
	}
	if file.Extras != (scoring.Extras{}) {
		rare = append(rare, "late_round") // Only extras make a friendly count.
	}
	if err := model.WithFriendlies(s.InLeague()).Select(append(rare, "id", "round", "friendly", "table_number", "forfeit", "void", "moved_from")).Order("seq").Find(&rows).Error; err != nil {
		return err
	}
	var seats []model.Seat
	columns := []string{"match_id", "player_id", "outcome", "score", "points", "painted", "conceded", "faction"}
	if len(file.Scoring.Figures) > 0 {
		columns = append(columns, "figures") // They are too long for the index.
	}
	if s.League.Settings.HasSides() || slices.ContainsFunc(file.Players, func(p league.Player) bool { return p.Side != "" }) {
		columns = append(columns, "side") // Few leagues have sides, so the index leaves them out.
	}
	if file.Teams.Boards() > 0 {
		columns = append(columns, "short")
	}
	err := s.InLeague().Select(columns).Order("match_id, position").Find(&seats).Error
	if err != nil {
		return err
	}
	seated := make(map[string][]league.Seat, len(rows))
	for _, seat := range seats {
		seated[seat.MatchID] = append(seated[seat.MatchID], Seat(seat))
	}
	for _, row := range rows {
		games := &file.Games
		if row.Friendly {
			games = &file.Friendlies
		}
		*games = append(*games, league.Game{
			Round: max(row.Round, row.LateRound), Table: row.TableNumber, MovedFrom: row.MovedFrom, Forfeit: row.Forfeit != "", Void: row.Void, Seats: seated[row.ID],
			Place: row.BracketPlace, Early: row.Early(s.League),
		})
	}
	return gatherBoards(file, rows)
}

// Seat returns a seat as a league file has it.
func Seat(s model.Seat) league.Seat {
	return league.Seat{
		Player: s.PlayerID, Faction: s.Faction, Side: s.Side, Outcome: scoring.Outcome(s.Outcome), Score: s.Score, Points: s.Points,
		Values: scoring.Values(s.Figures), Painted: s.Painted, Conceded: s.GaveUp(), Short: s.Short,
	}
}

func addByes(s *txn.Scope, file *league.File) error {
	var byes []model.Bye
	if err := s.InLeague().Order("round, player_id").Find(&byes).Error; err != nil {
		return err
	}
	for _, bye := range byes {
		file.Games = append(file.Games, league.Game{Round: bye.Round, Bye: bye.PlayerID, Awarded: bye.Awarded, Place: bye.BracketPlace})
	}
	return nil
}
