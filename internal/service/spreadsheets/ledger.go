package spreadsheets

import (
	"slices"
	"strings"

	"github.com/muster/muster/internal/files/resultfile"
	"github.com/muster/muster/internal/service/internal/model"
	"github.com/muster/muster/internal/service/internal/txn"
	"github.com/muster/muster/matches"
)

// held is a game or a bye that the league has. A bye has no match.
type held struct {
	model.Match
	seats  []model.Seat
	result matches.Result
	// tracked games are being played, whatever their status.
	tracked bool
	// claimed is set once a game of the file has been found to be this one.
	claimed bool
	// boards are those of a match between squads, and displaced marks one that the file replaces.
	boards    ledger
	displaced bool
}

func (h *held) begun() bool { return h.tracked || h.ID != "" && h.Status != matches.Open }

// ledger is the league's games and byes before the import.
type ledger []*held

type booking struct {
	round int
	// players is the id of one, or all of a game's in order.
	players string
}

func lineUp(round int, result matches.Result) booking {
	players := make([]string, len(result))
	for i, seat := range result {
		players[i] = seat.Player
	}
	slices.Sort(players)
	return booking{round, strings.Join(players, " ")}
}

func loadLedger(s *txn.Scope) (ledger, error) {
	var (
		rows    []model.Match
		seats   []model.Seat
		byes    []model.Bye
		tracked []string
		all     ledger
	)
	if err := s.InLeague().Order("seq").Find(&rows).Error; err != nil {
		return nil, err
	}
	games := s.InLeague().Model(&model.Match{}).Select("id")
	if err := s.Where("match_id IN (?)", games).Order("position").Find(&seats).Error; err != nil {
		return nil, err
	}
	if err := s.InLeague().Find(&byes).Error; err != nil {
		return nil, err
	}
	open := s.InLeague().Model(&model.Match{}).Where("status = ?", matches.Open)
	if err := open.Where(model.IsBegun).Pluck("id", &tracked).Error; err != nil {
		return nil, err
	}
	byID := make(map[string]*held, len(rows))
	for _, row := range rows {
		byID[row.ID] = &held{Match: row}
		all = append(all, byID[row.ID])
	}
	for _, seat := range seats {
		h := byID[seat.MatchID]
		h.seats, h.result = append(h.seats, seat), append(h.result, matches.Seat{Player: seat.PlayerID, Outcome: seat.Outcome, Score: seat.Score, Values: seat.Figures})
	}
	for _, id := range tracked {
		byID[id].tracked = true
	}
	for _, bye := range byes {
		all = append(all, &held{Match: model.Match{Round: bye.Round}, result: matches.Result{{Player: bye.PlayerID}}})
	}
	return all, nil
}

// seats reports whether the league has a player in the very round, table and seat that a file gives.
func (l ledger) seats(game *resultfile.Game, seat resultfile.Seat, playerID string) bool {
	at := slices.IndexFunc(game.Seats, func(s resultfile.Seat) bool { return s.Place == seat.Place && s.Name == seat.Name })
	return slices.ContainsFunc(l, func(h *held) bool {
		return h.Round == game.Round && h.TableNumber == game.Table && at < len(h.result) && h.result[at].Player == playerID
	})
}

// played reports whether the league has a game or a bye of a player's in that round.
func (l ledger) played(round int, playerID string) bool {
	return slices.ContainsFunc(l, func(h *held) bool {
		_, seated := h.result.Seat(playerID)
		return h.Round == round && seated
	})
}

// claim matches each game of the file with the same game in the league, if there is one. Where two
// players met more than once in a round, games with the same result are matched first. A game with no round matches in any.
func (l ledger) claim(entries []entry) {
	byLineUp := map[booking][]*held{}
	for _, h := range l {
		key := lineUp(h.Round, h.result)
		anyRound := booking{players: key.players}
		byLineUp[key], byLineUp[anyRound] = append(byLineUp[key], h), append(byLineUp[anyRound], h)
	}
	for _, exactly := range []bool{true, false} {
		for i := range entries {
			en := &entries[i]
			for _, h := range byLineUp[lineUp(en.Round, en.result)] {
				if en.held == nil && !h.claimed && (!exactly || h.result.Agrees(en.result)) {
					en.held, en.Round, h.claimed = h, h.Round, true
				}
			}
		}
	}
}
