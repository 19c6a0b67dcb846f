package tracker

import (
	"encoding/json"

	lru "github.com/hashicorp/golang-lru/v2"

	"github.com/muster/muster/internal/battlelog/play"
)

const cachedLogs = 128

// logs turns games into text and back. It remembers the latest of each match, since
// decoding a long one takes as long as judging it. What it remembers is used only for
// the very same text, so another server's tap or an erasure cannot leave it stale.
type logs struct{ latest *lru.Cache[string, codedLog] }

type codedLog struct {
	text string
	log  play.Stored
}

func newLogs() logs {
	latest, _ := lru.New[string, codedLog](cachedLogs) // fails only for a size below 1
	return logs{latest}
}

// decode returns what text holds. That is shared with the cache, and must not be changed.
func (l logs) decode(matchID, text string) (play.Stored, error) {
	known, ok := l.latest.Get(matchID)
	if !ok || known.text != text {
		known = codedLog{text: text}
		if err := json.Unmarshal([]byte(text), &known.log); err != nil {
			return play.Stored{}, err
		}
		l.latest.Add(matchID, known)
	}
	return known.log, nil
}

// encode returns the text to store.
func (l logs) encode(matchID string, log play.Stored) (string, error) {
	encoded, err := json.Marshal(log)
	if err != nil {
		return "", err
	}
	text := string(encoded)
	l.latest.Add(matchID, codedLog{text, log})
	return text, nil
}
