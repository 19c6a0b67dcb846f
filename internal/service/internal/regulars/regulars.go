// Package regulars finds the people of a store whom a typed or imported name may mean, so that
// staff can enter the regular instead of making a second person.
package regulars

import (
	"cmp"
	"errors"
	"slices"
	"strings"

	"gorm.io/gorm"

	"github.com/muster/muster/internal/database"
	"github.com/muster/muster/internal/fault"
	"github.com/muster/muster/internal/service/internal/mention"
	"github.com/muster/muster/internal/service/internal/model"
	"github.com/muster/muster/internal/service/internal/namesake"
	"github.com/muster/muster/internal/service/internal/txn"
	"github.com/muster/muster/league/view"
)

const (
	// most is how many people are offered for one name.
	most = 8
	// crowd is the most people whom a word may name and still be worth comparing them all.
	crowd = 200
)

// Index holds a store's regulars. Loading it takes three queries, and looking a name up takes none.
type Index struct {
	people []view.Lookalike
	// byName, byWord and byEmail lead to spellings: a person's own, and those of people who were merged into them.
	byName, byWord, byEmail map[string][]spelling
}

// spelling is the words of a name, and the place of its bearer among the people.
type spelling struct {
	words  []string
	person int
}

// Select selects a store's regulars. Someone who has only asked to play is none yet.
func Select(tx *database.Tx, storeID string) *gorm.DB {
	return tx.Model(&model.Person{}).Where("store_id = ? AND erased_at IS NULL AND whole_id IS NULL AND NOT is_team", storeID).Where(
		"EXISTS (SELECT 1 FROM players WHERE person_id = people.id) OR "+
			"NOT EXISTS (SELECT 1 FROM sign_ups WHERE person_id = people.id AND status <> ?)", view.SignUpEntered)
}

// Of returns the regulars whom a league's organiser may be offered. Who else the store
// knows is none of a volunteer's business, so theirs holds only the league's own players.
func Of(s *txn.Scope) (*Index, error) {
	return load(s.Tx, s.League.StoreID, s.League.ID, s.Role.Volunteer)
}

// OfStore returns all of a store's regulars, for its staff.
func OfStore(tx *database.Tx, storeID string) (*Index, error) { return load(tx, storeID, "", false) }

// entry is a player, with the name of their league.
type entry struct {
	ID, PersonID, LeagueID, Faction string
	Namesake                        int
}

func load(tx *database.Tx, storeID, leagueID string, leagueOnly bool) (_ *Index, err error) {
	defer fault.Step(&err, "load the store's regulars")
	inReach := tx.Where("store_id = ?", storeID)
	known := tx.Select("id", "name", "email", "whole_id").Where(Select(tx, storeID)).Or("store_id = ? AND erased_at IS NULL AND whole_id IS NOT NULL", storeID)
	if leagueOnly {
		inReach = tx.Where("id = ?", leagueID)
		known = tx.Select("id", "name").Where("erased_at IS NULL AND NOT is_team AND id IN (SELECT person_id FROM players WHERE league_id = ?)", leagueID)
	}
	var people []model.Person
	var leagues []model.League
	if err := errors.Join(known.Order("seq").Find(&people).Error, inReach.Select("id", "settings").Find(&leagues).Error); err != nil {
		return nil, err
	}
	titles, leagueIDs := make(map[string]string, len(leagues)), make([]string, len(leagues))
	for i := range leagues {
		titles[leagues[i].ID], leagueIDs[i] = leagues[i].Settings.Name, leagues[i].ID
	}
	var entries []entry
	if err := tx.Model(&model.Player{}).Where("league_id IN ?", leagueIDs).Order("seq").Find(&entries).Error; err != nil {
		return nil, err
	}
	x, place := indexOf(people)
	for _, e := range entries {
		if at, found := place[e.PersonID]; found {
			note(&x.people[at], e, titles[e.LeagueID], e.LeagueID == leagueID)
		}
	}
	return x, nil
}

// indexOf also returns the place of each person, by id.
func indexOf(people []model.Person) (*Index, map[string]int) {
	x := &Index{byName: map[string][]spelling{}, byWord: map[string][]spelling{}, byEmail: map[string][]spelling{}}
	place := make(map[string]int, len(people))
	for _, p := range people {
		if p.WholeID == nil {
			place[p.ID] = len(x.people)
			x.people = append(x.people, view.Lookalike{Person: view.Person{ID: p.ID, Name: p.Name}, Email: p.Email})
		}
	}
	for _, p := range people {
		at, found := place[cmp.Or(model.ID(p.WholeID), p.ID)]
		if !found {
			continue
		}
		key := Key(p.Name)
		s := spelling{words: strings.Fields(key), person: at}
		x.byName[key] = append(x.byName[key], s)
		for _, word := range s.words {
			x.byWord[word] = append(x.byWord[word], s)
		}
		if p.Email != "" {
			x.byEmail[p.Email] = append(x.byEmail[p.Email], s)
		}
	}
	return x, place
}

// Key is the same for two names that differ only in case, accents, punctuation or the order of their words.
// A name that is all punctuation is its own key.
func Key(name string) string { return cmp.Or(mention.NameKey(name), name) }

// note adds an entry to what is said of a person. Their entry in the league that was asked about says most.
func note(person *view.Lookalike, e entry, league string, here bool) {
	person.Leagues++
	if person.Player != "" {
		return
	}
	person.LastLeague, person.Faction, person.ShownAs = league, e.Faction, ""
	if e.Namesake > 0 {
		person.ShownAs = namesake.Label(person.Name, e.Namesake)
	}
	if here {
		person.Player = e.ID
	}
}

// All returns every regular, oldest first. SameName marks those whose name another has too.
func (x *Index) All() []view.Lookalike {
	all := slices.Clone(x.people)
	for _, bearers := range x.byName {
		if slices.ContainsFunc(bearers, func(s spelling) bool { return s.person != bearers[0].person }) {
			for _, s := range bearers {
				all[s.person].SameName = true
			}
		}
	}
	return all
}

// Like returns the few people whom a name and an optional address may mean: first those with the
// address, then those with the name, then those with a name like it. It only ever makes an offer,
// since anyone can sign up under another's name and address, and families share an address.
func (x *Index) Like(name, email string) []view.Lookalike {
	key := Key(name)
	words, same := strings.Fields(key), x.byName[key]
	candidates := slices.Concat(first(x.byEmail[email]), first(same))
	for _, word := range words {
		if sharing := x.byWord[word]; len(sharing) <= crowd {
			for _, s := range sharing {
				if alike(words, s.words) {
					candidates = append(candidates, s)
				}
			}
		}
	}
	var found []view.Lookalike
	for _, s := range candidates {
		person := x.people[s.person]
		if len(found) < most && !slices.ContainsFunc(found, func(l view.Lookalike) bool { return l.ID == person.ID }) {
			person.SameName = slices.ContainsFunc(same, func(other spelling) bool { return other.person == s.person })
			found = append(found, person)
		}
	}
	return found
}

func first(spellings []spelling) []spelling { return spellings[:min(len(spellings), most)] }
