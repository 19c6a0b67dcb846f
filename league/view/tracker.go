package view

import (
	"github.com/muster/muster/matches"
	"github.com/muster/muster/rules/battle"
	"github.com/muster/muster/rules/card"
)

// TrackerVersion is enough to tell whether a tracked game must be read again.
type TrackerVersion struct {
	Revision int            `json:"revision" doc:"How many taps the game has taken. The next tap must name it."`
	Status   matches.Status `json:"status" doc:"The match's. A final match takes no more taps."`
	Reports  int            `json:"reports" doc:"How many reports the match has had."`
}

// Tracker is a match as its players enter it at the table. It has either Setup or Game.
type Tracker struct {
	TrackerVersion
	Match    Match         `json:"match"`
	Viewer   Viewer        `json:"viewer"`
	Draws    bool          `json:"draws" doc:"Whether the game may end with no winner, which one in a bracket may not."`
	Mark     string        `json:"mark" doc:"Stands for what has happened in the game. Send it back with a batch of taps."`
	SetAside int           `json:"set_aside" doc:"How many other versions of the game are kept."`
	Unchosen int           `json:"unchosen" doc:"How many of those await the players' choice. The game cannot be reported until they have made it."`
	Setup    *TrackerSetup `json:"setup,omitempty" doc:"Present until the game is started."`
	Game     *TrackedGame  `json:"game,omitempty"`
}

// TrackerSetup is what a tracked game can be started with.
type TrackerSetup struct {
	Store  string        `json:"store"`
	Armies []TrackerArmy `json:"armies" doc:"In seat order."`
	Cards  []TrackerCard `json:"cards" doc:"The store's approved cards for the league's ruleset, if an army must be picked."`
}

// TrackerArmy says where one seat's units will come from.
type TrackerArmy struct {
	Player string      `json:"player"`
	Hidden bool        `json:"hidden" doc:"The player's list is not revealed yet, so the game cannot start."`
	Units  []card.Unit `json:"units" doc:"The registered list. Without one, units are picked from the cards."`
}

// MustPick reports whether the army has to be picked from the store's cards.
func (a TrackerArmy) MustPick() bool { return !a.Hidden && len(a.Units) == 0 }

// TrackerCard is a card that an army can be picked from.
type TrackerCard struct {
	ID      string    `json:"id"`
	Faction string    `json:"faction,omitempty"`
	Unit    card.Unit `json:"unit"`
}

// TrackedGame is a game as it stands, and what may happen next.
type TrackedGame struct {
	Log          battle.Log          `json:"log" doc:"Each side's id is its player's. Its option score says what the scores count."`
	Verification battle.Verification `json:"verification"`
	Guide        battle.Guide        `json:"guide"`
	Orders       [][]string          `json:"orders" doc:"Where the initiative leaves a choice: the orders of play, of which the next tap picks one."`
	Result       matches.Result      `json:"result" doc:"What a report would say now."`
	AsksWounds   bool                `json:"asks_wounds" doc:"The players have yet to pick one of guide.wounds for the latest event. Until they do, and if they go on without, the first counts."`
	Undone       int                 `json:"undone" doc:"How many events a redo can put back, one at a time."`
	// Points is each side's mission points.
	Points map[string]int `json:"points" doc:"Mission points, by player."`
	Report *TrackerReport `json:"report,omitempty" doc:"The report that the match stands at, if it has one."`
}

// TrackerReport is a match's report, as the tracker sees it.
type TrackerReport struct {
	ID      string         `json:"id"`
	Author  string         `json:"author,omitempty" doc:"The player who sent it. Absent for staff."`
	Result  matches.Result `json:"result"`
	Tracked bool           `json:"tracked" doc:"It was sent from the tracker."`
	Current bool           `json:"current" doc:"It is of the game as that now stands. Otherwise send the game again."`
}

// TrackerSync is what became of a batch of taps.
type TrackerSync struct {
	Tracker    Tracker      `json:"tracker" doc:"The game as it now stands."`
	Merged     bool         `json:"merged" doc:"The game is not just what the batch made of it, since another phone had changed it too."`
	SetAside   bool         `json:"set_aside" doc:"The batch clashed with the game, broke a rule or came after the match was final, and is kept as a version."`
	Refused    []RefusedTap `json:"refused" doc:"Taps that could not be played at all, and are not kept."`
	Unreported string       `json:"unreported,omitempty" doc:"Why the report that the batch asked for was not sent."`
}

// RefusedTap is a tap of a batch that was left out.
type RefusedTap struct {
	Tap     string `json:"tap" doc:"Its id."`
	Message string `json:"message"`
}

// TrackerVersions is a tracked game beside the versions of it that were set aside.
type TrackerVersions struct {
	Revision int           `json:"revision"`
	Match    Match         `json:"match"`
	Game     GameVersion   `json:"game" doc:"The one that is being played."`
	SetAside []GameVersion `json:"set_aside" doc:"Oldest first."`
}

// GameVersion is one account of a tracked game.
type GameVersion struct {
	ID           string               `json:"id,omitempty"`
	By           string               `json:"by,omitempty" doc:"The player whose phone entered it, where that is known."`
	Unchosen     bool                 `json:"unchosen" doc:"It awaits the players' choice."`
	Shared       int                  `json:"shared" doc:"How many events, from the first, it has in common with the game that is being played."`
	Log          battle.Log           `json:"log"`
	Verification *battle.Verification `json:"verification,omitempty" doc:"Absent for a game that has not started."`
}
