package tracker

import (
	"encoding/json"

	lru "github.com/hashicorp/golang-lru/v2"

	"github.com/muster/muster/rules/battle"
)

const cachedLogs = 128

// logs turns games into text and back. It remembers the latest of each match, since
// decoding a long one takes as long as judging it. What it remembers is used only for
// the very same text, so another server's tap or an erasure cannot leave it stale.
type logs struct{ latest *lru.Cache[string, codedLog] }

// kept is a game as it is stored: its log, with one more key that other readers of the log pass over.
type kept struct {
	battle.Log
	Undone []battle.Event `json:"undone,omitempty"`
}

type codedLog struct {
	text string
	log  kept
}

func newLogs() logs {
	latest, _ := lru.New[string, codedLog](cachedLogs) // fails only for a size below 1
	return logs{latest}
}

// decode returns what text holds. That is shared with the cache, and must not be changed.
func (l logs) decode(matchID, text string) (kept, error) {
	known, ok := l.latest.Get(matchID)
	if !ok || known.text != text {
		known = codedLog{text: text}
		if err := json.Unmarshal([]byte(text), &known.log); err != nil {
			return kept{}, err
		}
		l.latest.Add(matchID, known)
	}
	return known.log, nil
}

// encode returns the text to store, which leaves the ruleset and options to the league, and the explanations to its store.
func (l logs) encode(matchID string, log kept) (string, error) {
	log.Ruleset, log.Options, log.Abilities = "", battle.Options{}, nil
	encoded, err := json.Marshal(log)
	if err != nil {
		return "", err
	}
	text := string(encoded)
	l.latest.Add(matchID, codedLog{text, log})
	return text, nil
}
