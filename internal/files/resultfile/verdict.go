package resultfile

import (
	"cmp"
	"math"
	"regexp"
	"slices"
	"strings"

	"github.com/muster/muster/internal/files/sheet"
	"github.com/muster/muster/matches"
)

// verdict is what one cell says of a game for two.
type verdict struct {
	// outcome is the first player's, where the cell gives it other than by scores.
	outcome matches.Outcome
	// scores has both players' as they are written, or only that of the column's own.
	scores []int
	// named means that the cell names the winner, whose score may therefore come first.
	named             bool
	forfeit, bothLost bool
}

const figure = `(\d{1,6}(?:[.,]\d\d?|½)?|½)`

var (
	scoreUnit = regexp.MustCompile(`(?i) ?(?:vps?|pts?|points?)$`)
	// scorePair is two scores among any words: "Ann won 12-7". A third figure counts drawn games. A spreadsheet shows 3:1 as a time.
	scorePair = regexp.MustCompile(`^(?:(.*\pL.*?)[ ,:(]+)?` + figure + ` *(?:[-–—:/x]|to|vs?\.?) *` + figure + `(?: ?[-–] ?(\d)|:00(?: AM)?)?\)?(?:[ ,]+(?:to |for )?\(?(\pL.*?)\)?)?$`)
	// sets are the scores of each game of a match: "3-1,2-3,3-0".
	sets       = regexp.MustCompile(`^\d{1,4}-\d{1,4}(?:[,; ]+\d{1,4}-\d{1,4})+$`)
	digitRun   = regexp.MustCompile(`\d+`)
	ownScore   = regexp.MustCompile(`^(\pL+)[ :(]+(\d{1,6})\)?$`)
	halves     = regexp.MustCompile(`^(?:=|(?:½|0?[.,]50?|1/2)(?: *[-–—:] *(?:½|0?[.,]50?|1/2))?)$`)
	forfeitTag = regexp.MustCompile(`(?i)^(.*?(\pL*)) ?(?:( by )(?:forfeit|walkover|default)|\((?:by )?(?:forfeit|walkover|default|ff|w/o)\))$`)

	winning = regexp.MustCompile(`(?i)^(?:(.+?)[ _]?(?:wins?|won|victory)(?: the (?:match|game))?|(?:winner|won by|win for|victory for):? (.+)|(.+) (?:beats?|def\.?|defeat(?:s|ed)) .+)$`)
	losing  = regexp.MustCompile(`(?i)^(.+) (?:lost|loses|conceded|resigned|(forfeit(?:s|ed)))(?: the (?:match|game)| to .+)?$`)

	// forfeitSigns are how chess programs and Challonge write a game that was awarded, without their spaces.
	forfeitSigns = map[string]matches.Outcome{
		"+": matches.Win, "+-": matches.Win, "+--": matches.Win, "+/-": matches.Win, "+:-": matches.Win, "1f-0f": matches.Win, "1f-0": matches.Win, "1-0f": matches.Win, "0--1": matches.Win,
		"-+": matches.Loss, "--+": matches.Loss, "-/+": matches.Loss, "-:+": matches.Loss, "0f-1f": matches.Loss, "0-1f": matches.Loss, "0f-1": matches.Loss, "-1-0": matches.Loss,
	}
)

// parseFigure reads a number that may end in a half.
func parseFigure(text string) (float64, bool) {
	if whole, found := strings.CutSuffix(text, "½"); found {
		text = cmp.Or(whole, "0") + ".5"
	}
	if n, ok := sheet.ParseNumber(text); ok {
		return n, true
	}
	return sheet.ParseNumber(scoreUnit.ReplaceAllString(text, ""))
}

func parseScore(text string) *int {
	if n, ok := parseFigure(text); ok && n == math.Trunc(n) && n <= matches.MaxScore {
		return new(int(n))
	}
	return nil
}

func outcomeOf[N int | float64](own, other N) matches.Outcome {
	return []matches.Outcome{matches.Loss, matches.Draw, matches.Win}[cmp.Compare(own, other)+1]
}

// judge reads the cells of one column, for one game.
type judge struct {
	// names are the players', and headings those of their columns.
	names, headings [2]string
	role            string
	chessPoints     bool
	// heading is the column's own.
	heading string
	// usage is asked only about a cell that is both a name and a word for an outcome.
	usage func() usage
}

// usage is how the cells of a column say who won, where that is certain: by names, and by which words.
type usage struct {
	names bool
	words words
}

// read reports false for a cell that cannot be read for certain.
func (j judge) read(cell sheet.Cell) (v verdict, ok bool) {
	text := strings.Join(strings.Fields(cell.Text), " ")
	sign := strings.ToLower(strings.ReplaceAll(text, " ", ""))
	switch {
	case strings.Trim(sign, "-–—:/*?") == "":
		return v, true
	case forfeitSigns[sign] != "":
		return verdict{outcome: j.own(forfeitSigns[sign]), forfeit: true}, true
	case sign == "0f-0f", bothLostWords.has(text):
		return verdict{outcome: matches.Loss, forfeit: true, bothLost: true}, true
	case halves.MatchString(text):
		return verdict{outcome: matches.Draw}, true
	case (sign == "yes" || sign == "no") && j.role == result && asksIfWon(j.heading):
		return verdict{outcome: map[string]matches.Outcome{"yes": matches.Win, "no": matches.Loss}[sign]}, true
	case j.chessPoints && j.role != winner && parseScore(text) != nil:
		return verdict{outcome: j.own(outcomeOf(float64(*parseScore(text)), 0.5))}, true
	}
	text, noted := cutForfeit(text, j.role)
	if v, ok = j.readScores(text); !ok || cell.Date != nil {
		v, ok = j.readWords(text)
	}
	v.forfeit = v.forfeit || noted
	return v, ok || openWords.has(text) || doneWords.has(text)
}

// own turns the outcome of the column's own player into the first player's.
func (j judge) own(outcome matches.Outcome) matches.Outcome {
	if j.role == otherResult {
		return opposite[outcome]
	}
	return outcome
}

// cutForfeit takes the note off a result. It leaves "Ann (forfeit)" outside a
// column of winners, since Ann may be the one who gave up the game.
func cutForfeit(text, role string) (rest string, found bool) {
	if !strings.ContainsAny(text, "()yY") {
		return text, false
	}
	match := forfeitTag.FindStringSubmatch(text)
	if match == nil || match[3] == "" && role != winner && outcomeWord(match[2]) == "" {
		return text, false
	}
	return match[1], true
}

func (j judge) readScores(text string) (v verdict, ok bool) {
	if sets.MatchString(text) {
		return verdict{scores: setsWon(text)}, true
	}
	match := scorePair.FindStringSubmatch(text)
	if match == nil {
		if match = ownScore.FindStringSubmatch(text); match == nil || j.role == winner {
			return v, false
		}
		v.outcome, v.scores = j.own(outcomeWord(match[1])), []int{*parseScore(match[2])}
		return v, v.outcome != ""
	}
	before, after := match[1], scoreUnit.ReplaceAllString(match[5], "")
	own, _ := parseFigure(match[2])
	other, _ := parseFigure(match[3])
	switch sides := [2]matches.Outcome{j.who(before), j.who(after)}; {
	case sides == [2]matches.Outcome{matches.Loss, matches.Win}, j.role == otherResult && sides == [2]matches.Outcome{}:
		own, other = other, own
		fallthrough
	case before == "" || after == "":
		if said := before + after; said != "" && (sides[0] == "" || sides[1] == "") {
			// A bare name before a losing score may be the loser's.
			if v, ok = j.readWords(said); !ok || j.role != winner && j.who(said) == matches.Win && own < other {
				return v, false
			}
		}
	case sides != [2]matches.Outcome{matches.Win, matches.Loss}:
		return v, false
	}
	if own == math.Trunc(own) && other == math.Trunc(other) {
		v.scores = []int{int(own), int(other)}
	}
	if v.scores == nil || own == other && match[4] != "" && match[4] != "0" {
		v.outcome = cmp.Or(v.outcome, outcomeOf(own, other))
	}
	return v, true
}

func setsWon(text string) []int {
	won, figures := []int{0, 0}, digitRun.FindAllString(text, -1)
	for set := range slices.Chunk(figures, 2) {
		if order := cmp.Compare(*parseScore(set[1]), *parseScore(set[0])); order != 0 {
			won[(order+1)/2]++
		}
	}
	return won
}

func (j judge) readWords(text string) (v verdict, ok bool) {
	word, name := outcomeWord(text), j.who(text)
	if word != "" && (word == matches.Draw || j.role != winner) {
		if v, ok = j.wordOrName(text, j.own(word), name); ok || name != "" {
			return v, ok
		}
	}
	if digitsOnly := parseScore(text) != nil; name != "" && (!digitsOnly || j.role == winner || slices.Contains(j.names[:], text)) {
		return verdict{outcome: name, named: true}, true
	}
	if match := winning.FindStringSubmatch(text); match != nil {
		v = verdict{outcome: j.who(match[1] + match[2] + match[3]), named: true}
	} else if match := losing.FindStringSubmatch(text); match != nil {
		v = verdict{outcome: opposite[j.who(match[1])], forfeit: match[2] != ""}
	}
	return v, v.outcome != ""
}

// wordOrName settles a word for an outcome that may also be a player's name, as Drew is, by the rest of its column.
func (j judge) wordOrName(text string, word, name matches.Outcome) (verdict, bool) {
	whole := slices.ContainsFunc(j.names[:], func(n string) bool { return sheet.NameKey(n) == sheet.NameKey(text) })
	if name == "" && j.role == winner && sheet.Fold(text) == "drew" && sheet.HasWord(j.names[0]+" "+j.names[1], "andrew") {
		return verdict{}, false // Andrew may be called Drew.
	}
	if name == "" || len(text) == 1 && !whole {
		return verdict{outcome: word}, true
	}
	switch used := j.usage(); {
	case (used.names || j.role == winner || whole && len(used.words) == 0) && !used.words.has(text):
		return verdict{outcome: name, named: true}, true
	case !used.names && j.role != winner && len(used.words) > 0:
		return verdict{outcome: word}, true
	}
	return verdict{}, false
}

// seatWords name the first player and the second, in turns.
var seatWords = []string{
	"1", "2", "a", "b", "p1", "p2", "player1", "player2", "playera", "playerb", "playerone", "playertwo", "home", "away", "attacker", "defender",
	"me", "opponent", "i", "myopponent", "idid", "theydid",
}

var initialsOfSides = map[string]string{"h": "home", "a": "away", "b": "black"}

// who returns the first player's outcome if a text names the winner, and "" if it names both players or neither.
func (j judge) who(text string) matches.Outcome {
	key, word := sheet.NameKey(text), sheet.Fold(text)
	if text == "" {
		return ""
	}
	for _, names := range []func(seat int) bool{
		func(seat int) bool { return key == sheet.NameKey(j.names[seat]) },
		func(seat int) bool { return word != "" && word == sheet.Fold(j.headings[seat]) },
		// Under Home and Away, A is the second.
		func(seat int) bool {
			return initialsOfSides[word] != "" && strings.HasPrefix(sheet.Fold(j.headings[seat]), initialsOfSides[word])
		},
		func(seat int) bool { return slices.Index(seatWords, word)%2 == seat },
		func(seat int) bool { return isShortFor(text, j.names[seat]) },
	} {
		switch first, second := names(0), names(1); {
		case first && second:
			return ""
		case first:
			return matches.Win
		case second:
			return matches.Loss
		}
	}
	return ""
}
