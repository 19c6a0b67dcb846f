package league

import (
	"errors"
	"slices"
)

// Fixtures gives the rounds of a round robin that follow the given one, as they will be paired if nothing changes.
// Like [File.PairRound] it leaves out the games that the file has. No other format knows its games ahead.
func (f *File) Fixtures(after int) (rounds []Round, err error) {
	if f.Format.Stage().Meetings == 0 {
		return nil, nil
	}
	ahead := *f
	ahead.Games = slices.Clone(f.Games)
	for number, last := after+1, f.RegularRounds(); number <= last; number++ {
		round, err := ahead.PairRound(number)
		if errors.Is(err, ErrNoSuchRound) {
			break
		}
		if err != nil {
			return nil, err
		}
		ahead.Games, rounds = append(ahead.Games, round.Games...), append(rounds, round)
	}
	return rounds, nil
}
