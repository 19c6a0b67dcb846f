package query

import (
	"slices"
	"strings"
	"unicode"

	"github.com/muster/muster/internal/database"
	"github.com/muster/muster/internal/database/ids"
	"github.com/muster/muster/internal/service/internal/model"
	"github.com/muster/muster/league/view"
	"github.com/muster/muster/rules/battle"
)

// Naming returns what puts the present names of these players in place of their
// ids. Stored sentences, such as findings and pairing notes, hold only ids, so
// that they follow a rename and outlive nobody's erasure. Ids are long and
// random, so nothing else in a sentence is taken for one.
func Naming(seats []view.Seat) *strings.Replacer {
	pairs := make([]string, 0, 2*len(seats))
	for _, seat := range seats {
		pairs = append(pairs, seat.Player, seat.Name)
	}
	return strings.NewReplacer(pairs...)
}

// Name puts names in place of the players' ids in the sentence that each item
// holds, where it is not known whom they mention. It takes one query at most.
func Name[Item any](tx *database.Tx, items []Item, sentence func(*Item) *string) error {
	var words []string
	for i := range items {
		words = append(words, strings.FieldsFunc(*sentence(&items[i]), func(r rune) bool { return !unicode.IsLetter(r) && !unicode.IsDigit(r) })...)
	}
	mentioned := slices.DeleteFunc(words, func(word string) bool { return !ids.Valid(word) })
	if len(mentioned) == 0 {
		return nil
	}
	var players []model.Player
	if err := Players(tx).Where("players.id IN ?", mentioned).Find(&players).Error; err != nil {
		return err
	}
	seats := make([]view.Seat, len(players))
	for i, player := range players {
		seats[i] = view.Seat{Player: player.ID, Name: player.Name}
	}
	naming := Naming(seats)
	for i := range items {
		text := sentence(&items[i])
		*text = naming.Replace(*text)
	}
	return nil
}

// HasNamesake is true, in a query on people, where the store knows somebody else by the same name.
const HasNamesake = "EXISTS (SELECT 1 FROM people others WHERE others.store_id = people.store_id AND others.name = people.name AND others.id <> people.id AND others.whole_id IS NULL AND NOT others.is_team)"

// NamedFindings returns a copy of a stored verification that speaks of players by name.
func NamedFindings(stored *battle.Verification, naming *strings.Replacer) *battle.Verification {
	if stored == nil {
		return nil
	}
	named := *stored
	named.Findings, named.Unchecked = slices.Clone(stored.Findings), slices.Clone(stored.Unchecked)
	for i, finding := range named.Findings {
		named.Findings[i].Message = naming.Replace(finding.Message)
	}
	for i, gap := range named.Unchecked {
		named.Unchecked[i].Message = naming.Replace(gap.Message)
	}
	return &named
}
