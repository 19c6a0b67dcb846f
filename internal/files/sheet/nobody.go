package sheet

import (
	"regexp"
	"strings"
)

var (
	byeWords = wordSet("bye, bye player, bye team, bye week, bye round, round bye, free win, free round, freilos, spielfrei, exempt, exento, descansa, wolny los")
	// byeNumber is a bye that is numbered, or has a note.
	byeNumber = regexp.MustCompile(`(?i)^bye(?: ?(?:player|team))?(?:\W*\d+| \(.*\))$`)
	// nobodyWords include what programs write for an empty value.
	nobodyWords = wordSet("none, nobody, no one, no opponent, no player, n/a, null, undefined, unopposed, vacant")
	dummyWords  = wordSet("ghost, dummy, phantom, ringer, filler, placeholder, free, no show, empty, blank, nil, nan, spare, odd, rest, off, out, pause, libre, " +
		"walkover, forfeit, sitting out, sit out, week off, no game, no match, x, xxx, 0")
	roleWords = wordSet("player, team, opponent, week, round, 1, 2")
)

func wordSet(list string) map[string]bool {
	set := map[string]bool{}
	for word := range strings.SplitSeq(list, ",") {
		set[Fold(word)] = true
	}
	return set
}

// IsBye reports whether a text is a word for a bye.
func IsBye(text string) bool {
	word := Fold(text)
	return byeWords[word] || strings.HasPrefix(word, "bye") && byeNumber.MatchString(text)
}

// IsNobody reports whether what stands in the place of a name plainly means no player.
func IsNobody(text string) bool {
	return IsBye(text) || nobodyWords[Fold(text)] && !strings.EqualFold(text, "na") // Na is a name.
}

// MayBeNobody reports whether a name such as Ghost may stand for a bye, or be what somebody calls themself.
func MayBeNobody(text string) bool {
	if last := strings.LastIndexByte(text, ' '); last > 0 && roleWords[Fold(text[last:])] {
		text = text[:last]
	}
	return dummyWords[Fold(text)]
}
