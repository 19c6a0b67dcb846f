package people

import (
	"slices"
	"strings"

	"github.com/muster/muster/internal/service/standings"
	"github.com/muster/muster/internal/web/request"
	"github.com/muster/muster/internal/web/ui"
	"github.com/muster/muster/league"
	"github.com/muster/muster/league/view"
)

// overview is all that a player's own page shows.
type overview struct {
	// steps are the player's tasks, the most pressing first.
	steps         []step
	current, past []entry
	signUps       []view.SignUp
	people        []view.HomePerson
	// remembered are those of people whose links this browser holds.
	remembered []view.HomePerson
	// using is the person whom the browser is being used as, where it remembers several of one store.
	using string
	// keep is the person who has just got in, and keepLink their private link if the browser holds it.
	keep     *view.HomePerson
	keepLink string
}

// entry is a player's league, with their line in its standings if they are ranked.
type entry struct {
	view.HomeLeague
	rank  *view.ExplainedStanding
	field int
	// busy is whether any of the player's tasks is in this league, and settled has its games that ask nothing of them.
	busy bool
	// you is what to call the player.
	you     string
	settled []view.Match
}

func showGames(v *request.Request) error {
	mine, err := v.App.People.Home(v.Context(), v.Actor)
	if err != nil {
		return err
	}
	signUps, err := v.App.Players.OwnSignUps(v.Context(), v.Actor, view.PageRequest{})
	if err != nil {
		return err
	}
	entries := make([]standings.Entry, len(mine.Leagues))
	for i, l := range mine.Leagues {
		entries[i] = standings.Entry{League: l.League.ID, Player: l.Entrant().ID}
	}
	places, err := v.App.Standings.Places(v.Context(), v.Actor, entries)
	if err != nil {
		return err
	}
	links, err := v.RenewPlayers()
	if err != nil {
		return err
	}
	o := overview{steps: stepsOf(mine), keepLink: links[v.Query("keep")], signUps: signUps.Items, people: mine.People}
	for i, l := range mine.Leagues {
		e := entryOf(l, places[i], mine.Tasks)
		e.you = you(mine, l)
		// The last season stays in view until the next begins.
		if i == 0 || l.League.Status != league.Finished {
			o.current = append(o.current, e)
		} else {
			o.past = append(o.past, e)
		}
	}
	var names []string
	for _, person := range mine.People {
		names = append(names, person.Name+" at "+person.StoreName)
		if slices.Contains(v.Actor.People, person.ID) {
			o.remembered = append(o.remembered, person)
		}
		if person.ID == v.Query("keep") {
			o.keep = &person
		}
	}
	if slices.ContainsFunc(o.remembered, func(person view.HomePerson) bool { return shared(o.remembered, person.Store) }) {
		o.using = v.Actor.People[0]
	}
	return v.Render(ui.Page{Title: "My games", Lead: strings.Join(slices.Compact(names), " · ")}, gamesPage(o))
}

// shared reports whether several of some people are of one store.
func shared(people []view.HomePerson, storeID string) bool {
	return len(slices.DeleteFunc(slices.Clone(people), func(person view.HomePerson) bool { return person.Store != storeID })) > 1
}

// you returns what to call the player of a league: their name, where the phone is shared.
func you(mine view.Home, l view.HomeLeague) string {
	if shared(mine.People, l.League.Store) {
		return l.Player.Name
	}
	return "You"
}

// called returns a person's name, with what tells them from another of that name on this phone.
func (o overview) called(person view.HomePerson) string {
	if !slices.ContainsFunc(o.people, func(other view.HomePerson) bool { return other.ID != person.ID && other.Name == person.Name }) {
		return person.Name
	}
	for _, e := range slices.Concat(o.current, o.past) {
		if e.Player.Person == person.ID {
			return e.Player.Name + " of " + e.League.Name
		}
	}
	return person.Name + " of " + person.StoreName
}

func entryOf(l view.HomeLeague, place standings.Place, tasks []view.Task) entry {
	e := entry{HomeLeague: l, busy: slices.ContainsFunc(tasks, func(task view.Task) bool { return task.Player == l.Player.ID })}
	for _, match := range l.Matches {
		if !slices.ContainsFunc(tasks, func(task view.Task) bool { return task.Match == match.ID }) {
			e.settled = append(e.settled, match)
		}
	}
	if e.field = len(place.Table.Rows); l.League.Status != league.Registration && !l.Player.StandIn {
		e.rank = place.Row
	}
	return e
}

func opponents(match view.Match, player string) string {
	match.Seats = slices.DeleteFunc(slices.Clone(match.Seats), func(seat view.Seat) bool { return seat.Player == player })
	return ui.Versus(match)
}

// playsDust reports whether any of the player's leagues, past ones too, has a ruleset.
func (o overview) playsDust() bool {
	return slices.ContainsFunc(slices.Concat(o.current, o.past), func(e entry) bool { return e.League.HasRuleset() })
}
