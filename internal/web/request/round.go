package request

import (
	"strconv"

	"github.com/muster/muster/internal/fault"
	"github.com/muster/muster/league/view"
)

// AskedRound returns the number in the address's ?round=, or fallback where it has none.
func (v *Request) AskedRound(fallback int) (int, error) {
	asked := v.Query("round")
	if asked == "" {
		return fallback, nil
	}
	number, err := strconv.Atoi(asked)
	if err != nil || number < 1 {
		return 0, fault.NotFound("round")
	}
	return number, nil
}

// PairedRound returns a round, and the zero round for number 0. In a bracket, each match has its Title.
func (v *Request) PairedRound(l view.League, number int) (view.Round, error) {
	if number == 0 {
		return view.Round{}, nil
	}
	round, err := v.App.Rounds.Get(v.Context(), v.Actor, l.ID, number)
	if err != nil || !l.InBracket(number) {
		return round, err
	}
	bracket, err := v.App.Rounds.Bracket(v.Context(), v.Actor, l.ID)
	return bracket.Name(round), err
}
