package league

import (
	"slices"

	"github.com/muster/muster/scoring"
)

func (c *checker) checkGames() *FileError {
	c.seated = make([][]int, len(c.Games))
	c.booked = make([]roundSet, len(c.Players))
	room := make([]int, 2*len(c.Games)) // One allocation serves every game for two.
	for i := range c.Games {
		game := &c.Games[i]
		fault := checkShape(game)
		if fault == nil {
			c.seated[i], fault = c.resolve(game, room[2*i:2*i:2*i+2])
		}
		if fault == nil {
			fault = c.judge(game, c.seated[i])
		}
		if fault == nil {
			fault = c.checkBoards(game, c.seated[i])
		}
		if fault == nil {
			fault = checkResult(game)
		}
		if fault == nil {
			fault = c.book(game, c.seated[i])
		}
		if fault != nil {
			return fault.inside("games", i)
		}
	}
	return nil
}

// book notes that a game's players are busy in its round. Only open play lets them have several.
func (c *checker) book(game *Game, players []int) *FileError {
	for _, player := range players {
		if c.booked[player].has(game.Round) && !stageOf(game.Round, c.Format, c.Rounds, c.Cut).ChosenOpponents {
			return faultAt("", "player %.60q appears twice in round %d", c.Players[player].ID, game.Round)
		}
		c.booked[player].add(game.Round)
	}
	// Like a bye that staff promised, an early game does not mean that its round has been paired.
	if game.Bye == "" && !game.Early {
		c.withGames.add(game.Round)
	} else {
		c.withByes.add(game.Round)
	}
	return nil
}

func checkShape(game *Game) *FileError {
	switch {
	case game.Round < 1 || game.Round > MaxRounds:
		return badRound("round", game.Round)
	case game.Table < 0:
		return badTable("table", game.Table)
	case game.MovedFrom < 0:
		return badTable("moved_from", game.MovedFrom)
	case game.Bye != "" && game.Void:
		return faultAt("void", "only a game can be void; take the bye out instead")
	case game.Bye != "" && len(game.Seats) > 0:
		return faultAt("", "has both seats and a bye; a bye is an entry of its own")
	case game.Bye == "" && (len(game.Seats) < 2 || len(game.Seats) > MaxSeats):
		return faultAt("seats", "a game has 2 to %d seats, not %d", MaxSeats, len(game.Seats))
	}
	return nil
}

// resolve appends the index of each player in a game or bye.
func (c *checker) resolve(game *Game, players []int) ([]int, *FileError) {
	if game.Bye != "" {
		player, known := c.index[game.Bye]
		if !known {
			return nil, unknownPlayer("bye", game.Bye)
		}
		return append(players, player), nil
	}
	for i := range game.Seats {
		seat := &game.Seats[i]
		player, known := c.index[seat.Player]
		if !known {
			return nil, unknownPlayer("player", seat.Player).inside("seats", i)
		}
		if slices.Contains(players, player) {
			return nil, faultAt("player", "%.60q cannot play against themself", seat.Player).inside("seats", i)
		}
		players = append(players, player)
	}
	return players, nil
}

func checkResult(game *Game) *FileError {
	var winners, drawers int
	finished := game.hasOutcome()
	for i := range game.Seats {
		seat := &game.Seats[i]
		if fault := checkSeat(seat, finished); fault != nil {
			return fault.inside("seats", i)
		}
		switch seat.Outcome {
		case scoring.Win:
			winners++
		case scoring.Draw:
			drawers++
		case scoring.Loss:
		}
	}
	switch {
	case winners > 1:
		return faultAt("seats", "a game has at most one winner, not %d", winners)
	case winners == 1 && drawers == 1 && len(game.Seats) == 2:
		return faultAt("seats", "one player cannot win while the other draws")
	}
	return nil
}

func checkSeat(seat *Seat, finished bool) *FileError {
	switch {
	case seat.Outcome != "" && !seat.Outcome.Valid():
		return faultAt("outcome", "unknown outcome %.60q; choose win, draw or loss", seat.Outcome)
	case (seat.Outcome != "") != finished:
		return faultAt("outcome", "either every seat of a game has an outcome or none has")
	case seat.Conceded && seat.Outcome != scoring.Loss:
		return faultAt("conceded", "only a seat that lost can have conceded")
	case seat.Score < 0 || seat.Score > MaxScore:
		return faultAt("score", "must be between 0 and %d, not %d", MaxScore, seat.Score)
	}
	if seat.Points != nil {
		if err := seat.Points.Validate(); err != nil {
			return faultAt("points", "%s", err)
		}
	}
	return nil
}
