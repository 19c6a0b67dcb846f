package resultfile

import (
	"regexp"
	"slices"
	"strings"

	"github.com/muster/muster/internal/files/sheet"
	"github.com/muster/muster/matches"
)

// words is a set of words and phrases, in which case, spaces and punctuation make no difference.
type words map[string]bool

func wordsOf(list string) words {
	set := words{}
	for word := range strings.SplitSeq(list, ",") {
		set[sheet.Fold(word)] = true
	}
	return set
}

func (w words) has(text string) bool { return w[sheet.Fold(text)] }

var (
	winWords  = wordsOf("w, win, won, winner, victory, sieg")
	lossWords = wordsOf("l, loss, lost, lose, loser, defeat, niederlage")
	drawWords = wordsOf("d, draw, drawn, drew, t, tie, tied, id, unentschieden, remis")
	// degree says how a game was won, which Muster does not count.
	degree = regexp.MustCompile(`(?i)^(?:major|minor|crushing|marginal|intentional|match|game) `)

	// openWords stand where a game has no result yet, and doneWords only say that it has one.
	openWords     = wordsOf("not reported, unreported, not played, unplayed, to play, no result, pending, open, scheduled, postponed, in progress, tbd, tba, tbc, v, vs, n/a, null, undefined, p-p")
	doneWords     = wordsOf("complete, completed, done, finished, played, final, confirmed, agreed, reported")
	struckWords   = wordsOf("cancelled, canceled, void, voided, deleted, rejected, abandoned")
	bothLostWords = wordsOf("double forfeit, double loss, players forfeited the match, both forfeited, both lost")
	forfeitWords  = wordsOf("forfeit, forfeited, walkover, w/o, no show")
	noWords       = wordsOf("no, n, false")

	// absentWords stand for the opponent of someone who sat the round out.
	absentWords = wordsOf("not paired, unpaired, absent, dropped, withdrawn, nicht ausgelost")
	byeSentence = regexp.MustCompile(`(?i)^(?:.+ (?:a|the) bye|(?:win|won) ?(?:by |\()bye\)?|(?:half|full|zero)[ -]point bye)$`)
	// placeholder stands for a player whom an earlier game will decide.
	placeholder = regexp.MustCompile(`(?i)^(?:tb[acd]|\?+|(?:winner|loser) (?:of .+|(?:game|match|[qs]f) ?\d+))$`)
)

var opposite = map[matches.Outcome]matches.Outcome{matches.Win: matches.Loss, matches.Loss: matches.Win, matches.Draw: matches.Draw}

// outcomeWord returns the outcome that a text is a word for, if it is one.
func outcomeWord(text string) matches.Outcome {
	switch word := sheet.Fold(degree.ReplaceAllString(text, "")); {
	case winWords[word]:
		return matches.Win
	case lossWords[word]:
		return matches.Loss
	case drawWords[word]:
		return matches.Draw
	}
	return ""
}

func isBye(text string) bool {
	return sheet.IsBye(text) || strings.Contains(strings.ToLower(text), "bye") && byeSentence.MatchString(text)
}

// isNobody reports whether what stands in the place of a name is no player.
func isNobody(text string) bool { return text == "" || isBye(text) || sheet.IsNobody(text) }

// parts returns the words of a name, in lower case.
func parts(name string) []string {
	return strings.FieldsFunc(sheet.NameKey(name), func(r rune) bool { return strings.ContainsRune(" ,.()", r) })
}

// isShortFor reports whether a text has only words of a name, or with one of them the initials of others.
func isShortFor(text, name string) bool {
	short, whole := parts(text), parts(name)
	known := func(word string) bool { return slices.Contains(whole, word) }
	return slices.ContainsFunc(short, known) && !slices.ContainsFunc(short, func(word string) bool {
		return !known(word) && (len(word) > 1 || !slices.ContainsFunc(whole, func(w string) bool { return w[0] == word[0] }))
	})
}
