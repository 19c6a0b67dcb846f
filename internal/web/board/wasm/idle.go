//go:build js && wasm

package main

import (
	"encoding/json"
	"net/url"
	"runtime"
	"runtime/debug"
	"time"

	"github.com/muster/muster/internal/web/board"
)

// This file moves slow work out of the taps.

const (
	// gcPercent leaves collections to the pauses, unless there are none.
	gcPercent = 1500
	// A collection follows a pause of this length, once there have been so many requests.
	pause        = 700 * time.Millisecond
	collectAfter = 12
)

// collectInPauses returns what to call after each request.
func collectInPauses() (answered func()) {
	debug.SetGCPercent(gcPercent)
	requests := 0
	timer := time.AfterFunc(pause, func() {
		requests = 0
		runtime.GC()
	})
	return func() {
		if requests++; requests >= collectAfter {
			timer.Reset(pause)
		}
	}
}

// rehearse begins a round and makes an attack in a copy of a game. A browser compiles
// each function when it is first called, which would make the first taps the slowest.
func rehearse(table board.Table) {
	log := &table.Game.Log
	log.Events, table.Game.Final = nil, false
	var session board.Session
	if _, err := session.Answer(board.Request{Table: &table}); err != nil {
		return
	}
	press := func(state string) {
		request, _ := json.Marshal(board.Request{Form: "go=" + url.QueryEscape("dice=phone&"+state), Seed: 1})
		_, _ = answer(&session, string(request)) // nothing is kept of it, and so no failure matters
	}
	press("view=round")
	for i, side := range log.Sides {
		if enemy := log.Sides[(i+1)%len(log.Sides)]; len(side.Units) > 0 && len(enemy.Units) > 0 {
			press("unit=" + url.QueryEscape(side.Units[0].ID))
			press("unit=" + url.QueryEscape(side.Units[0].ID) + "&target=" + url.QueryEscape(enemy.Units[0].ID))
		}
	}
}
