package resultfile

import (
	"regexp"
	"slices"
	"strings"

	"github.com/muster/muster/internal/files/sheet"
)

// heading is a column's heading, taken apart: "Player 2 VP" is the second side's, and its subject is vp.
type heading struct {
	// side is 1 or 2, or 0 if the heading does not say.
	side    int
	subject string
}

var (
	headingWord = regexp.MustCompile(`\p{Lu}+\p{Ll}*|\pL+|\d+`)
	namePart    = regexp.MustCompile(`(?i)(?:first|given)[ _]?name`)
	sideWords   = [2]words{
		wordsOf("1, a, one, first, home, host, white, left, red, attacker, your, my, for, winner, winning, heim, weiß, local, domicile, blancs, casa, thuis, x, challenger"),
		wordsOf("2, b, two, second, away, guest, visitor, black, right, blue, defender, opponent, opp, their, against, loser, losing, gast, schwarz, visitante, extérieur, noirs, ospite, uit, y, challenged"),
	}
	fillerWords = wordsOf("player, p, name, s, the, team")
)

// Subjects that tell what a column of names, of numbers or of scores is not.
var (
	notPlayers = []string{
		"faction", "army", "race", "deck", "decklist", "list", "leader", "commander", "archetype", "hero", "club", "fed", "country", "title", "email", "id", "shown",
		"mission", "scenario", "map", "event", "tournament", "venue", "location", "store", "note", "notes", "comment", "comments", "by", "judge", "referee", "group", "division",
	}
	notResults = []string{"id", "no", "nr", "number", "rating", "rtg", "elo", "seed", "rank", "record", "size", "limit", "time", "duration", "bo", "year", "season"}
	scoreLike  = []string{"score", "scores", "vp", "vps", "bp", "points", "pts", "goals", "td", "tds", "touchdowns", "games", "wins", "won", "result"}
)

func (s *source) heading(column int) (h heading) {
	var subject []string
	text := s.Heading(column)
	for side, role := range []string{player, otherPlayer} {
		// Beside Corp and Runner, "Corp score" is the first side's.
		if rest, found := strings.CutPrefix(text, s.Heading(s.Column(role))+" "); found && s.Has(otherPlayer) && s.Heading(s.Column(player)) != s.Heading(s.Column(otherPlayer)) {
			text, h.side = rest, side+1
		}
	}
	for _, word := range headingWord.FindAllString(namePart.ReplaceAllString(text[:min(len(text), 200)], ""), -1) {
		switch side := slices.IndexFunc(sideWords[:], func(w words) bool { return w.has(word) }); {
		case side >= 0:
			h.side = side + 1
		case !fillerWords.has(word):
			subject = append(subject, strings.ToLower(word))
		}
	}
	h.subject = strings.Join(subject, " ")
	return h
}

// about reports whether a column's heading has any of the words.
func (s *source) about(column int, subjects ...string) bool {
	return sheet.HasWord(s.heading(column).subject, subjects...)
}

// maxCandidates is how many columns of one kind are weighed against each other.
const maxCandidates = 24

// twins returns the pairs among columns whose headings say the same of two sides, the first side's first.
func (s *source) twins(columns []int) (pairs [][2]int) {
	columns = columns[:min(len(columns), maxCandidates)]
	taken := map[int]bool{}
	for i, a := range columns {
		for _, b := range columns[i+1:] {
			one, other := s.heading(a), s.heading(b)
			if taken[a] || taken[b] || one.subject != other.subject || one.side == other.side && one.side != 0 {
				continue
			}
			if taken[a], taken[b] = true, true; one.side == 2 || other.side == 1 {
				pairs = append(pairs, [2]int{b, a})
			} else {
				pairs = append(pairs, [2]int{a, b})
			}
		}
	}
	return pairs
}
