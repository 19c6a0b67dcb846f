package board

import (
	"fmt"
	"maps"
	"net/url"
	"slices"
	"strconv"
	"strings"

	"github.com/muster/muster/rules/battle"
)

// state is one phone's own part of the screen: what has been chosen and rolled towards the next
// tap. It names units, weapons and deeds, and not their places in a list, so it outlasts
// whatever the other phone does that has no bearing on it.
type state struct {
	// phone is "Roll for me".
	phone bool
	view  view

	unit string
	// since is how many events the unit had when it was chosen. With another count, this has been entered already.
	since int
	way   way
	// deed is the label of what the unit does.
	deed   string
	target string

	// reach is the distance of the stance, or "" for the usual one.
	reach     string
	sustained bool
	skill     string
	cover     battle.Cover
	// fewer is how many of each weapon are held back. split asks about them before the phone rolls.
	fewer map[string]int
	split bool

	rolls  []battle.Roll
	amount int
}

// view is what the panel is being used for, where that is not an attack.
type view string

const (
	viewMenu  view = "menu"
	viewRound view = "round"
	viewReact view = "react"
	viewMore  view = "more"
)

// way is how a unit comes to act.
type way string

const (
	// wayNow needs no event first: the unit is active, or answers one that is.
	wayNow      way = "now"
	wayOrder    way = "order"
	wayActivate way = "activate"
)

// idle is the state with nothing chosen.
func (s state) idle() state { return state{phone: s.phone} }

// chosen is the state with only its unit chosen.
func (s state) chosen() state { return state{phone: s.phone, unit: s.unit, since: s.since} }

// with returns the state after a change, which must replace any list or map that it alters.
func (s state) with(change func(*state)) state {
	change(&s)
	return s
}

func (s state) rolled(rolls ...battle.Roll) state {
	s.rolls = slices.Concat(s.rolls, rolls)
	return s
}

func (s state) holding(weapon string, n int) state {
	fewer := map[string]int{}
	maps.Copy(fewer, s.fewer)
	fewer[weapon] += n
	s.fewer = fewer
	return s
}

// back is the state one step earlier. It reports false if nothing is half entered.
func (s state) back() (state, bool) {
	switch {
	case len(s.rolls) > 0 && !s.phone:
		s.rolls = s.rolls[:len(s.rolls)-1]
	case s.target != "":
		s.target, s.fewer = "", nil
	case s.unit != "" || s.view != "":
		s = s.idle()
	default:
		return s, false
	}
	return s, true
}

// String writes the state as a query string.
func (s state) String() string {
	var query []string
	add := func(given bool, name, value string) {
		if given && value != "" {
			query = append(query, name+"="+url.QueryEscape(value))
		}
	}
	add(s.phone, "dice", "phone")
	add(true, "view", string(s.view))
	add(true, "unit", s.unit)
	add(s.since != 0, "since", strconv.Itoa(s.since))
	add(true, "way", string(s.way))
	add(true, "deed", s.deed)
	add(true, "target", s.target)
	add(true, "range", s.reach)
	add(s.sustained, "sustained", "yes")
	add(true, "skill", s.skill)
	add(true, "cover", string(s.cover))
	add(s.split, "split", "yes")
	add(s.amount != 0, "amount", strconv.Itoa(s.amount))
	for _, weapon := range slices.Sorted(maps.Keys(s.fewer)) {
		add(true, "hold", fmt.Sprint(s.fewer[weapon], ".", weapon))
	}
	for _, roll := range s.rolls {
		add(true, "roll", strconv.Itoa(roll.Successes)+"."+strconv.Itoa(roll.Dice))
	}
	return strings.Join(query, "&")
}

// readState passes over what it cannot read. What it does read is checked as it is used.
func readState(query string) state {
	values, _ := url.ParseQuery(query)
	s := state{
		phone: values.Get("dice") == "phone", view: view(values.Get("view")),
		unit: values.Get("unit"), since: number(values.Get("since")), way: way(values.Get("way")), deed: values.Get("deed"), target: values.Get("target"),
		reach: values.Get("range"), sustained: values.Has("sustained"), skill: values.Get("skill"), cover: battle.Cover(values.Get("cover")),
		fewer: map[string]int{}, split: values.Has("split"), amount: number(values.Get("amount")),
	}
	for _, held := range values["hold"] {
		n, weapon, _ := strings.Cut(held, ".")
		s.fewer[weapon] = max(number(n), 0)
	}
	for _, roll := range values["roll"] {
		successes, dice, _ := strings.Cut(roll, ".")
		s.rolls = append(s.rolls, battle.Roll{Dice: number(dice), Successes: number(successes)})
	}
	return s
}

// number is zero for what is not one.
func number(text string) int {
	n, _ := strconv.Atoi(text)
	return n
}
