package league

import "slices"

// Forecast is how the rest of a round robin will go if everyone who is still in it plays every round.
type Forecast struct {
	// Games has how many more games each player gets, by id.
	Games map[string]int
	// Unmet has, by id, those still in the league whom each player will have met less often than the format promises.
	Unmet map[string][]string
}

// Forecast pairs the rounds of a round robin that follow the given one, and changes nothing.
func (f *File) Forecast(after int) (Forecast, error) {
	rounds, err := f.Fixtures(after)
	if err != nil {
		return Forecast{}, err
	}
	groups, err := f.GroupOf()
	if err != nil {
		return Forecast{}, err
	}
	games := slices.Clone(f.Games)
	for _, round := range rounds {
		games = append(games, round.Games...)
	}
	forecast := Forecast{Games: map[string]int{}, Unmet: map[string][]string{}}
	met := map[[2]string]int{}
	for i, game := range games {
		for _, seat := range game.Seats {
			if i >= len(f.Games) {
				forecast.Games[seat.Player]++
			}
			for _, other := range game.Seats {
				met[[2]string{seat.Player, other.Player}]++
			}
		}
	}
	playing := slices.DeleteFunc(slices.Clone(f.Players), func(p Player) bool { return p.gone() || p.StandIn })
	for _, player := range playing {
		for _, other := range playing {
			if other.ID != player.ID && groups[other.ID] == groups[player.ID] && met[[2]string{player.ID, other.ID}] < f.Format.Stage().Meetings {
				forecast.Unmet[player.ID] = append(forecast.Unmet[player.ID], other.ID)
			}
		}
	}
	return forecast, nil
}
