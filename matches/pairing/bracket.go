package pairing

import "math/bits"

// BracketRounds is the length of a single-elimination bracket for so many players.
func BracketRounds(players int) int { return bits.Len(uint(max(players, 1) - 1)) }

// BracketOrder gives the seeds of a bracket's first round from the top down, two
// to a game: 1, 8, 4, 5, 2, 7, 3, 6 for three rounds. The best seeds meet as late
// as possible, and a seed that nobody holds is a bye for the other.
func BracketOrder(rounds int) []int { return Knockout{}.Order(rounds) }

// Seats is how many players a full game of the bracket has.
func (k Knockout) Seats() int { return max(k.TableSize, 2) }

// Games is how many games a round of the winners' side has, if so many rounds follow it.
func (k Knockout) Games(following int) int {
	games := 1
	for range following {
		games *= k.Seats()
	}
	return games
}

// Depth is how many rounds the winners need, from so many players. Those whom [TableSizes] seats together play one final.
func (k Knockout) Depth(players int) (depth int) {
	if players > 1 && len(TableSizes(players, k.Seats())) == 1 {
		return 1
	}
	for k.Games(depth) < players {
		depth++
	}
	return depth
}

// Order is [BracketOrder] for games of any size. Seeds are dealt to the games in a snake: 1, 8, 9 and 16 share the first of four.
func (k Knockout) Order(depth int) []int {
	order := []int{1}
	for range depth {
		games := len(order)
		wider := make([]int, 0, games*k.Seats())
		for _, seed := range order {
			for row := range k.Seats() {
				if row%2 == 0 {
					wider = append(wider, row*games+seed)
				} else {
					wider = append(wider, (row+1)*games+1-seed)
				}
			}
		}
		order = wider
	}
	return order
}

// Deal shares players, counted from 0 with the best first, among a first round's games, the best seed's first.
// It makes as few games as it can, and the top seeds have the rest to themselves as byes: in fours,
// the best two of ten wait for the winners of 3, 6, 7, 10 and of 4, 5, 8, 9.
func (k Knockout) Deal(players, games int) [][]int {
	if games != 1 || k.Depth(players) > 1 {
		players = min(players, games*k.Seats())
	}
	played := min((max(players-games, 0)+k.Seats()-2)/(k.Seats()-1), games)
	dealt, byes := make([][]int, games), games-played
	for player := range players {
		game := player
		if player >= games {
			row, column := (player-byes)/played, (player-byes)%played
			if game = byes + column; row%2 == 1 {
				game = games - 1 - column
			}
		}
		dealt[game] = append(dealt[game], player)
	}
	return dealt
}
