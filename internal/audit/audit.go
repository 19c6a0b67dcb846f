// Package audit lists the actions that the history records, each with its label
// and the notice that it calls for. To audit something new, add a row to actions.go.
package audit

import (
	"slices"
	"strconv"
	"strings"

	"github.com/muster/muster/league/view"
)

// Action is one kind of change.
type Action struct {
	// Name is stored, exported and served by the API, so it must never change.
	Name string
	// Label is what the history page shows.
	Label string
	// Notice is the topic that players and webhooks are told under, or empty if nobody is told.
	// It is about the entry's match, or about the current round if the entry is about the league.
	Notice view.Topic
	// Reseats is set if the entry is about a player with a new place in the current
	// round. The notice is then about that player's match or bye.
	Reseats bool
	// Settles is set if the action can make a game final, and so news for the weekly digest.
	Settles bool
}

// byName is filled while the package is initialised, and only read after that.
var byName = map[string]Action{}

func define(action Action) Action {
	if _, taken := byName[action.Name]; taken {
		panic("audit: two actions are named " + action.Name)
	}
	byName[action.Name] = action
	return action
}

var separators = strings.NewReplacer(".", " ", "_", " ")

// Named returns the action of a stored entry. An imported history may hold names that
// this version does not know. Such an action is labelled with its name, and sends no notice.
func Named(name string) Action {
	if action, known := byName[name]; known {
		return action
	}
	label := separators.Replace(name)
	if label != "" {
		label = strings.ToUpper(label[:1]) + label[1:]
	}
	return Action{Name: name, Label: label}
}

// Round is the detail of an entry about a whole round.
func Round(number int) string { return "Round " + strconv.Itoa(number) }

// OfAlert returns the action that records an alert of the given kind.
func OfAlert(kind string) Action { return Named("league." + kind) }

// AboutMatch reports whether the subject of the action's entries is a match.
func (a Action) AboutMatch() bool { return strings.HasPrefix(a.Name, "match.") }

// Settling returns the names of the actions that can make a game final.
func Settling() []string {
	var names []string
	for name, action := range byName {
		if action.Settles {
			names = append(names, name)
		}
	}
	slices.Sort(names)
	return names
}
