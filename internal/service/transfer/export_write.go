package transfer

import (
	"bufio"
	"bytes"
	"cmp"
	"encoding/json"
	"fmt"
	"io"

	"github.com/go-json-experiment/json/jsontext"

	"github.com/muster/muster/internal/service/internal/model"
)

// writer writes indented JSON a piece at a time. After a failure it writes nothing more.
type writer struct {
	*jsontext.Encoder
	err error
}

// write writes the file. It holds only one log or photo at a time, since those are nearly all of a large league.
func (x *exporter) write(to io.Writer) error {
	buffered := bufio.NewWriter(to)
	w := &writer{Encoder: jsontext.NewEncoder(buffered, jsontext.WithIndent("\t"))}
	writeObject(w, x.doc, func() {
		writeList(w, "games", x.games, func(g match) { x.writeGame(w, g) })
		if len(x.friendlies) > 0 {
			writeList(w, "friendlies", x.friendlies, func(g match) { x.writeGame(w, g) })
		}
		if len(x.history) > 0 {
			writeList(w, "history", x.history, func(e entry) { writeObject(w, e, func() {}) })
		}
	})
	if err := cmp.Or(x.err, w.err, buffered.Flush()); err != nil {
		return fmt.Errorf("write the export: %w", err)
	}
	return nil
}

func (x *exporter) writeGame(w *writer, g match) {
	reports, photos := g.Reports, g.Photos
	boards := [][]match{g.Boards, g.SetAside}
	g.Reports, g.Photos, g.Boards, g.SetAside = nil, nil, nil, nil
	writeObject(w, g, func() {
		for i, key := range []string{"boards", "boards_set_aside"} {
			if len(boards[i]) > 0 {
				writeList(w, key, boards[i], func(board match) { x.writeGame(w, board) })
			}
		}
		if len(reports) > 0 {
			writeList(w, "reports", reports, func(r report) {
				// Only a report with a verdict can have a log.
				if r.Verification != nil {
					r.Log = battleLog(findOne[model.Report](x, r.ID, "log").Log)
				}
				writeObject(w, r, func() {})
			})
		}
		if len(photos) > 0 {
			writeList(w, "photos", photos, func(p picture) {
				row := findOne[model.Photo](x, p.ID, "image", "thumbnail")
				p.Image, p.Thumbnail = row.Image, row.Thumbnail
				writeObject(w, p, func() {})
			})
		}
	})
}

func findOne[Row any](x *exporter, id string, columns ...string) (row Row) {
	if x.err == nil {
		x.err = x.Select(columns).Where("id = ?", id).Take(&row).Error
	}
	return row
}

func (w *writer) token(t jsontext.Token) {
	if w.err == nil {
		w.err = w.WriteToken(t)
	}
}

// writeObject writes a struct, with whatever keys more writes after its own.
func writeObject[T any](w *writer, value T, more func()) {
	content, err := json.Marshal(value)
	members := jsontext.NewDecoder(bytes.NewBuffer(content))
	if err == nil {
		_, err = members.ReadToken()
	}
	w.err = cmp.Or(w.err, err)
	w.token(jsontext.BeginObject)
	for w.err == nil && members.PeekKind() != '}' {
		var keyOrValue jsontext.Value
		if keyOrValue, w.err = members.ReadValue(); w.err == nil {
			w.err = w.WriteValue(keyOrValue)
		}
	}
	more()
	w.token(jsontext.EndObject)
}

func writeList[T any](w *writer, key string, elements []T, write func(T)) {
	w.token(jsontext.String(key))
	w.token(jsontext.BeginArray)
	for _, element := range elements {
		write(element)
	}
	w.token(jsontext.EndArray)
}
