//go:build js && wasm

// Command wasm is package board for a browser. It defines one function, musterBoard, which
// takes a board.Request as JSON. That returns {html, reply}, where reply is a board.Reply
// as JSON, or else {error}. With no argument it returns {table}, the board.Table as JSON.
package main

import (
	"encoding/json"
	"syscall/js"

	"github.com/muster/muster/internal/web/board"
)

func main() {
	var (
		session   board.Session
		rehearsed bool
		answered  = collectInPauses()
	)
	js.Global().Set("musterBoard", js.FuncOf(func(_ js.Value, args []js.Value) any {
		defer answered()
		var request string
		if len(args) > 0 {
			request = args[0].String()
		}
		result, err := answer(&session, request)
		if err != nil {
			return map[string]any{"error": err.Error()}
		}
		if !rehearsed {
			rehearsed = true
			rehearse(session.Table())
		}
		return result
	}))
	select {}
}

// answer gives its result as syscall/js takes an object.
func answer(session *board.Session, asked string) (map[string]any, error) {
	if asked == "" {
		table, err := json.Marshal(session.Table())
		return map[string]any{"table": string(table)}, err
	}
	var request board.Request
	if err := json.Unmarshal([]byte(asked), &request); err != nil {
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
