//go:build js && wasm

// Command wasm is package board for a browser. It defines one function, musterBoard, which
// takes a board.Request as JSON. That returns {html, reply}, where reply is a board.Reply
// as JSON, or else {error}. With no argument it returns {table}, the board.Table as JSON.
package main

import (
	"encoding/json"
	"runtime/debug"
	"syscall/js"

	"github.com/muster/muster/internal/web/board"
)

// A game takes a few megabytes, and a collection in the middle of a tap would be felt.
const gcPercent = 400

func main() {
	debug.SetGCPercent(gcPercent)
	var session board.Session
	js.Global().Set("musterBoard", js.FuncOf(func(_ js.Value, args []js.Value) any {
		result, err := answer(&session, args)
		if err != nil {
			return map[string]any{"error": err.Error()}
		}
		return result
	}))
	select {}
}

// answer gives its result as syscall/js takes an object.
func answer(session *board.Session, args []js.Value) (map[string]any, error) {
	if len(args) == 0 {
		table, err := json.Marshal(session.Table())
		return map[string]any{"table": string(table)}, err
	}
	var request board.Request
	if err := json.Unmarshal([]byte(args[0].String()), &request); err != nil {
		return nil, err
	}
	reply, err := session.Answer(request)
	if err != nil {
		return nil, err
	}
	html, err := reply.HTML()
	if err != nil {
		return nil, err
	}
	text, err := json.Marshal(reply)
	return map[string]any{"html": html, "reply": string(text)}, err
}
