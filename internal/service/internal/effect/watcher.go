package effect

import (
	"cmp"
	"crypto/sha256"
	"encoding/hex"
	"encoding/json"
	"fmt"
	"slices"
	"strings"
	"time"

	"github.com/muster/muster/internal/audit"
	"github.com/muster/muster/internal/database"
	"github.com/muster/muster/internal/database/ids"
	"github.com/muster/muster/internal/fault"
	"github.com/muster/muster/internal/service/internal/model"
	"github.com/muster/muster/internal/service/internal/query"
	"github.com/muster/muster/internal/service/internal/txn"
	"github.com/muster/muster/league"
	"github.com/muster/muster/league/view"
)

// watcher gathers what one write does. Until the end, its texts name players by id.
type watcher struct {
	input []byte
	end   func(view.Change, any) error
	ended bool

	seen    view.Change
	entries []model.AuditEntry
	shown   []any
	// facts are compared, and not shown as they are.
	facts []string
	// names has every player of the leagues edited, and earlier those who were there before.
	names   map[string]string
	earlier map[string]bool
}

func newWatcher(input []byte, end func(view.Change, any) error) *watcher {
	return &watcher{input: input, end: end, names: map[string]string{}, earlier: map[string]bool{}}
}

func (w *watcher) Audited(entries ...model.AuditEntry) { w.entries = append(w.entries, entries...) }
func (w *watcher) Show(value any)                      { w.shown = append(w.shown, value) }

func (w *watcher) Say(sentence string) {
	if !slices.Contains(w.seen.Sentences, sentence) {
		w.seen.Sentences = append(w.seen.Sentences, sentence)
	}
}

func (w *watcher) Edit(s *txn.Scope, edit func() error) error {
	before, err := query.File(s)
	if err != nil {
		return err
	}
	if err := edit(); err != nil {
		return err
	}
	after, err := query.File(s)
	if err != nil {
		return err
	}
	return w.compare(before, after)
}

func (w *watcher) compare(before, after *league.File) (err error) {
	defer fault.Step(&err, "work out the change's effect")
	for _, player := range before.Players {
		_, met := w.names[player.ID]
		w.earlier[player.ID] = w.earlier[player.ID] || !met
	}
	for _, player := range slices.Concat(before.Players, after.Players) {
		w.names[player.ID] = player.Name
	}
	gone, come := differing(before.Games, after.Games)
	w.seen.GamesBefore = append(w.seen.GamesBefore, inWords(gone, "")...)
	w.seen.GamesAfter = append(w.seen.GamesAfter, inWords(come, "")...)
	lost, gained := differing(before.Friendlies, after.Friendlies)
	w.seen.GamesBefore = append(w.seen.GamesBefore, inWords(lost, ", friendly")...)
	w.seen.GamesAfter = append(w.seen.GamesAfter, inWords(gained, ", friendly")...)
	// Namesakes read alike in words, so the games themselves are compared too.
	for _, game := range slices.Concat(come, gained) {
		w.Show(game)
	}
	moves, err := Moves(before, after)
	w.seen.Moves = append(w.seen.Moves, moves...)
	return err
}

// End judges the first write alone. What a use case writes after that only follows from it.
func (w *watcher) End(tx *database.Tx, result any) error {
	if w.ended {
		return nil
	}
	w.ended = true
	for _, move := range w.seen.Moves {
		w.Show(move)
	}
	for _, value := range w.shown {
		encoded, err := json.Marshal(value)
		if err != nil {
			return fmt.Errorf("take the preview's fingerprint: %w", err)
		}
		w.facts = append(w.facts, strings.ReplaceAll(string(encoded), tx.Now.Format(time.RFC3339Nano), "now"))
	}
	return w.end(w.change(), result)
}

func (w *watcher) change() view.Change {
	var history []string
	for _, entry := range w.entries {
		line := audit.Named(entry.Action).Label
		if about := strings.TrimSpace(w.names[entry.SubjectID] + " " + entry.Detail); about != "" && !slices.Contains(w.seen.Sentences, entry.Detail) {
			line += ": " + about
		}
		history = append(history, line)
	}
	change := view.Change{
		Sentences: w.named(w.seen.Sentences), GamesBefore: w.named(w.seen.GamesBefore), GamesAfter: w.named(w.seen.GamesAfter),
		Moves: append([]view.Move{}, w.seen.Moves...), History: w.named(history),
	}
	sum := sha256.New()
	for _, lines := range [][]string{w.seen.Sentences, w.seen.GamesBefore, w.seen.GamesAfter, history, w.facts} {
		_, _ = fmt.Fprintf(sum, "%q", w.lasting(lines))
	}
	change.Fingerprint = Bind(hex.EncodeToString(sum.Sum(nil)[:fingerprintBytes]), w.input)
	return change
}

const fingerprintBytes = 16

// Bind turns the fingerprint of a preview that was given no input into the one that it would have had with this input.
func Bind(fingerprint string, input []byte) string {
	if input == nil {
		return fingerprint
	}
	sum := sha256.Sum256(fmt.Appendf(nil, "%s %x", fingerprint, sha256.Sum256(input)))
	return hex.EncodeToString(sum[:fingerprintBytes])
}

func (w *watcher) name(text string) string {
	return ids.Replace(text, func(id string) string { return w.names[id] })
}

func (w *watcher) named(lines []string) []string {
	named := make([]string, len(lines))
	for i, line := range lines {
		named[i] = w.name(line)
	}
	return named
}

// lasting returns lines as any run of the same change gives them: without the ids
// that the change may have made, and in an order that does not depend on those.
func (w *watcher) lasting(lines []string) []string {
	lasting := make([]string, len(lines))
	for i, line := range lines {
		lasting[i] = ids.Replace(line, func(id string) string {
			if w.earlier[id] {
				return id
			}
			return cmp.Or(w.names[id], "id")
		})
	}
	slices.Sort(lasting)
	return lasting
}
