package league

import (
	"cmp"
	"slices"

	"github.com/muster/muster/scoring"
)

// AddUp gives each meeting of squads the outcome and score that its boards now give, in place of any that it had.
// A forfeit or a void game keeps its own. The file must be valid but for those, and its boards must state their outcomes.
func (f *File) AddUp() error {
	if f.Teams.Boards() == 0 {
		return nil
	}
	for i := range f.Games {
		game := &f.Games[i]
		if game.Forfeit || game.Void || game.Bye != "" {
			continue
		}
		sums, err := f.sum(game)
		if err != nil {
			return err
		}
		for side := range game.Seats {
			game.Seats[side].Outcome, game.Seats[side].Score = sums[side].Outcome, sums[side].Score
		}
	}
	return nil
}

// sum gives the two squads' outcomes and scores, which are empty while a board has yet to be matched up or played.
func (f *File) sum(game *Game) (sums [2]Seat, err error) {
	if len(game.Seats) != len(sums) || !f.boardsDone(game) {
		return sums, nil
	}
	totals, err := f.totals(game)
	if err != nil {
		return sums, err
	}
	byPoints := f.Teams.Decider(f.Scoring) == ByPoints
	gamesLead, pointsLead := totals[0].won-totals[1].won, totals[0].points-totals[1].points
	ahead := cmp.Compare(gamesLead, 0)
	if byPoints {
		ahead = cmp.Compare(pointsLead, 0)
	}
	if stageOf(game.Round, f.Format, f.Rounds, f.Cut).Bracket {
		// Somebody must go on, so any lead will do.
		ahead = cmp.Or(ahead, cmp.Compare(gamesLead, 0), cmp.Compare(pointsLead, 0), cmp.Compare(totals[0].score, totals[1].score))
	} else if byPoints && max(pointsLead, -pointsLead) < f.Teams.WinningLead(f.Scoring) {
		ahead = 0
	}
	outcomes := [...]scoring.Outcome{scoring.Loss, scoring.Draw, scoring.Win}
	sums[0].Outcome, sums[1].Outcome = outcomes[1+ahead], outcomes[1-ahead]
	for side, total := range totals {
		if sums[side].Score = total.won; byPoints {
			sums[side].Score = min(max(int(total.points/scoring.Point), 0), MaxScore)
		}
	}
	return sums, nil
}

func (f *File) boardsDone(game *Game) bool {
	return len(game.Boards)+max(game.Seats[0].Short, game.Seats[1].Short) >= f.Teams.Boards() &&
		!slices.ContainsFunc(game.Boards, func(board Game) bool { return board.Pending() })
}

// squadTotal is what one squad took from the boards of a round.
type squadTotal struct {
	won, score int
	points     scoring.Points
}

// totals ranks the two squads as if each had played all of its boards, so that those earn just what they do in the table of players.
func (f *File) totals(game *Game) (totals [2]squadTotal, err error) {
	event := scoring.Event{Players: []string{game.Seats[0].Player, game.Seats[1].Player}, System: f.Scoring, Scheme: f.Points}
	for _, board := range game.Boards {
		if !board.finished() {
			continue
		}
		event.Games = append(event.Games, scoring.Game{Round: game.Round, Forfeit: board.Forfeit, Seats: []scoring.Seat{board.Seats[0].scored(0), board.Seats[1].scored(1)}})
		for side, seat := range board.Seats {
			if totals[side].score += seat.Score; seat.Outcome == scoring.Win {
				totals[side].won++
			}
		}
	}
	table, err := scoring.Rank(event)
	if err != nil {
		return totals, err
	}
	for _, row := range table.Rows {
		side := slices.Index(event.Players, row.Player)
		unopposed := max(game.Seats[1-side].Short-game.Seats[side].Short, 0)
		totals[side].won += unopposed
		totals[side].points = row.Points + scoring.Points(unopposed)*f.Points.Win
	}
	return totals, nil
}

// checkBoards checks a meeting of squads, whose teams are known, and gives it the result of its boards.
// Like judge, it replaces the game's lists and leaves the ones that it had as they were.
func (c *checker) checkBoards(game *Game, teams []int) *FileError {
	size := c.Teams.Boards()
	short := slices.IndexFunc(game.Seats, func(seat Seat) bool { return seat.Short < 0 || seat.Short > size })
	switch {
	case len(game.Boards) > 0 && (size == 0 || game.Bye != ""):
		return faultAt("boards", "only a game between two squads has boards")
	case short >= 0:
		return faultAt("short", "must be between 0 and %d, the number of boards", size).inside("seats", short)
	case size == 0 || game.Bye != "":
		return nil
	case len(teams) != 2:
		return faultAt("seats", "squads meet two at a time, not %d", len(teams))
	case len(game.Boards)+max(game.Seats[0].Short, game.Seats[1].Short) > size:
		return faultAt("boards", "these squads play %d games in a round, counting any that one is short of", size)
	}
	game.Boards = slices.Clone(game.Boards)
	seated := map[string]bool{}
	if fault := firstFault("boards", game.Boards, func(board *Game) *FileError { return c.checkBoard(board, game.Round, teams, seated) }); fault != nil {
		return fault
	}
	if game.Forfeit || game.Void || len(game.Boards) == 0 && !c.boardsDone(game) {
		return nil
	}
	return c.addUp(game, teams)
}

func (c *checker) addUp(game *Game, teams []int) *FileError {
	sums, err := c.sum(game)
	if err != nil {
		return faultAt("boards", "%s", err)
	}
	game.Seats = slices.Clone(game.Seats)
	for side, sum := range sums {
		seat := &game.Seats[side]
		if seat.Outcome != "" && seat.Outcome != sum.Outcome {
			return faultAt("outcome", "the boards give %s %s, not a %.20s", c.Players[teams[side]].label(),
				cmp.Or(map[bool]string{true: "a " + string(sum.Outcome)}[sum.Outcome != ""], "no result yet"), seat.Outcome).inside("seats", side)
		}
		seat.Outcome, seat.Score = sum.Outcome, sum.Score
	}
	return nil
}

// checkBoard also puts the board's seats in the order of their teams. Seated has those who play an earlier board.
func (c *checker) checkBoard(board *Game, round int, teams []int, seated map[string]bool) *FileError {
	if board.Round, board.Early = round, false; len(board.Seats) != len(teams) || board.Bye != "" || len(board.Boards) > 0 {
		return faultAt("seats", `a board has one member of each squad; give a squad that is a player down "short" instead`)
	}
	members, fault := c.members.resolve(board, nil)
	if fault != nil {
		return fault
	}
	if fault := cmp.Or(c.members.judge(board, members), checkResult(board)); fault != nil {
		return fault
	}
	if c.teamOf[board.Seats[0].Player] == teams[1] {
		board.Seats = []Seat{board.Seats[1], board.Seats[0]}
	}
	for side, seat := range board.Seats {
		name := c.members.Players[c.members.index[seat.Player]].label()
		if c.teamOf[seat.Player] != teams[side] {
			return faultAt("seats", "%.60s is not a member of %.60s", name, c.Players[teams[side]].label())
		}
		if seated[seat.Player] {
			return faultAt("seats", "%.60s plays two boards in round %d", name, round)
		}
		seated[seat.Player] = true
	}
	return nil
}

// rankSquads has the engine rank squads by [TeamRules.Ranking], with their members' figures added up.
// A squad is painted if all its armies are.
func (e *engine) rankSquads(c *checker) {
	if c.Teams.Boards() == 0 {
		return
	}
	e.Scoring, e.Points = c.Teams.Ranking(c.Scoring, c.Points)
	e.Friendlies = slices.DeleteFunc(slices.Clone(e.Friendlies), func(g Game) bool { return c.amongMembers(&g) })
	// The checker has copied the games, and the seats of each that has a result from its boards.
	for _, game := range e.Games {
		if len(game.Boards) == 0 || game.Forfeit || !game.finished() {
			continue
		}
		for side := range game.Seats {
			game.Seats[side].Values = summedValues(game.Boards, side)
			game.Seats[side].Painted = !slices.ContainsFunc(game.Boards, func(board Game) bool { return !board.Void && !board.Seats[side].Painted })
		}
	}
}

func summedValues(boards []Game, side int) scoring.Values {
	sums := scoring.Values{}
	for _, board := range boards {
		for key, value := range board.Seats[side].Values {
			if board.finished() {
				sums[key] += value
			}
		}
	}
	return sums
}
