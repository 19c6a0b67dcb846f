package board

import (
	"encoding/json"
	"errors"
	"net/url"
	"strconv"
	"strings"

	"github.com/muster/muster/internal/battlelog/play"
	"github.com/muster/muster/rules/battle"
)

// A control either leads to the state in its goField, or is a whole tap and leaves the form's stateField as it is.
const (
	goField    = "go"
	stateField = "state"
)

const unreadable = "That tap could not be read. Reload the page, and try again."

// encoded is an event, or a sharing of wounds, as a button holds it.
func encoded[T *battle.Event | map[string]int](value T) string {
	text, _ := json.Marshal(value) // neither has anything that JSON cannot hold
	return string(text)
}

// readTap reads a control that is a whole tap. An event that names no unit is about the form's.
func readTap(form url.Values) (in play.TapInput, err error) {
	whole := func(name string) *int {
		if !form.Has(name) {
			return nil
		}
		n, bad := strconv.Atoi(form.Get(name))
		err = errors.Join(err, bad)
		return &n
	}
	in = play.TapInput{
		Revision: number(form.Get("revision")), Undo: form.Has("undo"), Redo: form.Has("redo"), Differently: form.Has("differently"),
		Successes: whole("successes"), Damage: whole("damage"), Order: strings.Fields(form.Get("order")),
	}
	if form.Has("wounds") {
		err = errors.Join(err, json.Unmarshal([]byte(form.Get("wounds")), &in.Wounds))
	}
	if !form.Has("event") {
		return in, err
	}
	in.Event = &battle.Event{Unit: form.Get("unit")}
	err = errors.Join(err, json.Unmarshal([]byte(form.Get("event")), in.Event))
	if in.Event.Type == battle.EventAttack && form.Has("target") {
		in.Event.Target, in.Event.Damage = form.Get("target"), whole("dealt")
	}
	return in, err
}
