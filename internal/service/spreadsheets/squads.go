package spreadsheets

import (
	"cmp"
	"maps"
	"slices"

	"github.com/muster/muster/internal/database/ids"
	"github.com/muster/muster/internal/files/resultfile"
	"github.com/muster/muster/internal/service/internal/matchstore"
	"github.com/muster/muster/internal/service/internal/model"
	"github.com/muster/muster/league"
	"github.com/muster/muster/league/view"
	"github.com/muster/muster/matches"
)

// A sheet of squads lists their members' games, which show which squads met. Each meeting becomes
// an entry with no result, which is placed like any other, and those games become its boards.

// meeting is what an entry has only as a match between squads.
type meeting struct {
	boards []entry
	// stated is the result that a row of the file gives the squads themselves, which their boards must bear out.
	stated matches.Result
	// short is by squad, and set only where the file adds a board.
	short map[string]int
}

// isSum reports whether an entry gives two squads a result that is no ruling.
func (p *plan) isSum(en *entry) bool {
	return p.League.Settings.Teams.Boards() > 0 && len(en.result) > 1 && p.byID[en.result[0].Player].IsTeam && !en.Forfeit
}

// gatherBoards moves the games between members into the meetings of their squads.
func (p *plan) gatherBoards() error {
	size := p.League.Settings.Teams.Boards()
	if size == 0 || p.faults.Count() > 0 {
		return nil
	}
	p.ledger = p.ledger.nestBoards()
	var boards []entry
	rows, meetings := p.entries, map[booking]int{}
	p.entries = nil
	for _, en := range rows {
		switch first := p.byID[en.result[0].Player]; {
		case !p.fitsSquads(&en):
		case !first.IsTeam:
			boards = append(boards, en)
		default:
			if p.isSum(&en) {
				en = unplayed(en.Game, en.result)
			}
			meetings[lineUp(en.Round, en.result)], p.entries = len(p.entries), append(p.entries, en)
		}
	}
	for _, board := range boards {
		squads := matches.Result{{Player: *p.byID[board.result[0].Player].TeamID}, {Player: *p.byID[board.result[1].Player].TeamID}}
		key := lineUp(board.Round, squads)
		if _, met := meetings[key]; !met {
			meetings[key], p.entries = len(p.entries), append(p.entries, unplayed(board.Game, squads))
		}
		en := &p.entries[meetings[key]]
		if en.boards = append(en.boards, board); board.Table > 0 {
			en.Table = p.League.Settings.Teams.Row(board.Table)
		}
	}
	return nil
}

// fitsSquads refuses a row that is not two squads, a member of each of two, or a squad's bye.
func (p *plan) fitsSquads(en *entry) bool {
	first, last := p.byID[en.result[0].Player], p.byID[en.result[len(en.result)-1].Player]
	switch {
	case len(en.result) > 2:
		p.faults.Fail(en.Place, "This game has %d players, and squads play in twos.", len(en.result))
	case en.Bye() && !first.IsTeam:
		p.faults.Fail(en.Place, "A bye is a whole squad's. Write %s for %s, or take the row out.", p.byID[*first.TeamID].Name, first.Name)
	case first.IsTeam != last.IsTeam:
		p.faults.Fail(en.Place, "Of %s and %s, one is a squad and the other a player. Name the two who played.", first.Name, last.Name)
	case !first.IsTeam && *first.TeamID == *last.TeamID:
		p.faults.Fail(en.Place, "%s and %s are both in %s, so they cannot meet in a round.", first.Name, last.Name, p.byID[*first.TeamID].Name)
	default:
		return true
	}
	return false
}

// unplayed returns a meeting of two squads at a row's place in the file.
func unplayed(row *resultfile.Game, squads matches.Result) entry {
	en := entry{Game: &resultfile.Game{Place: row.Place, RoundPlace: row.RoundPlace, Round: row.Round}}
	for i, squad := range squads {
		en.Seats, en.result = append(en.Seats, resultfile.Seat{Place: row.Seats[i].Place}), append(en.result, matches.Seat{Player: squad.Player})
	}
	if squads[0].Outcome != "" {
		en.stated = squads
	}
	return en
}

// nestBoards returns what was paired, each with its boards. A meeting counts as begun once any of those is.
func (l ledger) nestBoards() (paired ledger) {
	byID := map[string]*held{}
	for _, h := range l {
		if h.ParentID == nil {
			byID[h.ID], paired = h, append(paired, h)
		}
	}
	for _, h := range l {
		if h.ParentID != nil && !h.SetAside {
			parent := byID[*h.ParentID]
			parent.boards, parent.tracked = append(parent.boards, h), parent.tracked || h.begun()
		}
	}
	return paired
}

// placeBoards settles which of a placed meeting's boards the league has, and makes the rows of the others.
func (p *plan) placeBoards(en *entry) {
	if len(en.boards) == 0 {
		return
	}
	var kept ledger
	parent := en.stored
	for i := range en.boards {
		en.boards[i].Round = en.Round
	}
	if en.held != nil {
		parent = &matchstore.Game{Row: &en.held.Match, Seats: en.held.seats}
		en.held.boards.claim(en.boards)
		kept = p.displaceBoards(en)
	}
	booked, taken := map[booking]string{}, map[int]bool{}
	for _, h := range kept {
		taken[h.TableNumber] = true
		for _, seat := range h.result {
			booked[booking{en.Round, seat.Player}] = "the league"
		}
	}
	slices.SortStableFunc(en.boards, func(a, b entry) int { return a.Table - b.Table })
	for i := range en.boards {
		switch board := &en.boards[i]; {
		case board.held != nil:
			p.compare(board)
			board.stored = &matchstore.Game{Row: &board.held.Match, Seats: board.held.seats}
		case parent.Row.Status != matches.Open || len(taken) == parent.Row.Boards:
			p.faults.Fail(board.Place, "%s and %s have no board left for this game in round %d. Correct their match on its page, or take the row out.",
				p.byID[en.result[0].Player].Name, p.byID[en.result[1].Player].Name, en.Round)
			return
		default:
			p.book(board, booked)
			board.stored, en.short = p.newBoard(parent, board, taken), map[string]int{}
		}
		if board := &en.boards[i]; board.Played() && !board.known {
			board.report = p.report(board)
		}
	}
	p.countShort(en, booked)
}

// displaceBoards marks for removal the unplayed boards whose players the file matches up otherwise, and returns the rest.
func (p *plan) displaceBoards(en *entry) ledger {
	elsewhere := map[string]bool{}
	for _, board := range en.boards {
		for _, seat := range board.result {
			elsewhere[seat.Player] = board.held == nil
		}
	}
	return slices.DeleteFunc(slices.Clone(en.held.boards), func(h *held) bool {
		gone := !h.claimed && !h.begun() && (elsewhere[h.result[0].Player] || elsewhere[h.result[1].Player])
		if gone {
			p.displaced, h.displaced = append(p.displaced, h), true
		}
		return gone
	})
}

// newBoard seats a game at the first free table of its squads' row, with its players in the order of their squads.
func (p *plan) newBoard(parent *matchstore.Game, board *entry, taken map[int]bool) *matchstore.Game {
	table := view.BoardTable(parent.Row.TableNumber, parent.Row.Boards, 0)
	for taken[table] {
		table++
	}
	taken[table] = true
	game := &matchstore.Game{Row: &model.Match{
		ID: ids.New(), LeagueID: p.League.ID, Round: board.Round, TableNumber: table, ParentID: &parent.Row.ID,
		Reason: reason, Status: matches.Open, ExtendedTo: parent.Row.ExtendedTo,
	}}
	for side, squad := range parent.Seats {
		at := slices.IndexFunc(board.result, func(seat matches.Seat) bool { return *p.byID[seat.Player].TeamID == squad.PlayerID })
		game.Seats = append(game.Seats, model.Seat{MatchID: game.Row.ID, Position: side + 1, LeagueID: p.League.ID, PlayerID: board.result[at].Player})
	}
	return game
}

// countShort finds how many boards each squad had nobody for. Booked has those who play in the meeting.
func (p *plan) countShort(en *entry, booked map[booking]string) {
	if en.short == nil {
		return
	}
	for _, squad := range en.result {
		short := p.League.Settings.Teams.Boards()
		for _, member := range p.members[squad.Player] {
			if member.In(en.Round) || booked[booking{en.Round, member.ID}] != "" {
				short--
			}
		}
		en.short[squad.Player] = max(short, 0)
	}
}

// addBoards puts the file's boards into their meetings, which the league file has by now, and adds those up.
func (p *plan) addBoards(file *league.File) error {
	if file.Teams.Boards() == 0 {
		return nil
	}
	games := map[booking]*league.Game{}
	for i, game := range file.Games {
		for _, seat := range game.Seats {
			games[booking{game.Round, seat.Player}] = &file.Games[i]
		}
	}
	for i := range p.entries {
		if en := &p.entries[i]; !en.Bye() {
			en.fillIn(games[booking{en.Round, en.result[0].Player}])
		}
	}
	if err := file.AddUp(); err != nil {
		return err
	}
	for i := range p.entries {
		if en := &p.entries[i]; !en.Bye() {
			p.checkSum(en, games[booking{en.Round, en.result[0].Player}])
		}
	}
	return nil
}

// fillIn gives a meeting the boards that it will have.
func (en *entry) fillIn(game *league.Game) {
	byTable := map[int]league.Game{}
	for i := 0; en.held != nil && i < len(en.held.boards); i++ {
		if h := en.held.boards[i]; !h.displaced {
			byTable[h.TableNumber] = gameOf(&h.Match, h.seats, h.Forfeit != "")
		}
	}
	for _, board := range en.boards {
		if !board.known {
			byTable[board.stored.Row.TableNumber] = gameOf(board.stored.Row, board.finalSeats(), board.Forfeit)
		}
	}
	game.Boards = slices.SortedFunc(maps.Values(byTable), func(a, b league.Game) int { return a.Table - b.Table })
	for i := 0; en.short != nil && i < len(game.Seats); i++ {
		game.Seats[i].Short = en.short[game.Seats[i].Player]
	}
}

// checkSum holds a result that the file states for two squads to what their boards give.
func (p *plan) checkSum(en *entry, game *league.Game) {
	first, second := p.byID[game.Seats[0].Player].Name, p.byID[game.Seats[1].Player].Name
	stated, _ := en.stated.Seat(game.Seats[0].Player)
	switch given := matches.Outcome(game.Seats[0].Outcome); {
	case en.stated != nil && len(game.Boards) == 0 && given == "":
		p.faults.Fail(en.Place, "The result between %s and %s is the sum of their members' games. Give a row for each of those.", first, second)
	case given != "" && cmp.Or(stated.Outcome, given) != given:
		p.faults.Fail(en.Place, "Their members' games give %s a %s against %s, and this gives a %s. Correct it, or take it out.", first, given, second, stated.Outcome)
	case en.short != nil && game.Pending() && len(game.Boards)+max(game.Seats[0].Short, game.Seats[1].Short) < p.League.Settings.Teams.Boards():
		p.warn("In round %d, %s and %s have only %d of their games. Their match stays open until the rest are matched up.", en.Round, first, second, len(game.Boards))
	}
}

// storeSums records the boards that squads had nobody for, and adds up the meetings whose boards were stored final.
func (p *plan) storeSums() error {
	for _, en := range p.entries {
		for squad, short := range en.short {
			meeting := p.InLeague().Model(&model.Match{}).Select("id").Where("round = ? AND boards > 0", en.Round)
			if err := p.Model(&model.Seat{}).Where("player_id = ? AND match_id IN (?)", squad, meeting).Update("short", short).Error; err != nil {
				return err
			}
		}
	}
	return matchstore.AddUp(p.Edit)
}
