package resultfile_test

import (
	"fmt"
	"math/rand/v2"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/muster/muster/internal/files/resultfile"
)

// A layout writes a game with these: round, table, the players, their scores, their points so far, and the winner.
var layouts = map[string]string{
	"Round,Player 1,Player 2,Score 1,Score 2": "{r},{a},{b},{x},{y}",
	"":                                    "{r},{a},{b},{x}-{y}",
	"Ronde,Coach A,TD A,TD B,Coach B":     "{r},{a},{x},{y},{b}",
	"Game,Table,Red,Blue,Red VP,Blue VP":  "{r},{t},{a},{b},{x},{y}",
	"Rd,Bo.,White,Pts.,Result,Pts.,Black": "{r},{t},{a},{p},{x}-{y},{q},{b}",
	"Round,Team 1,Team 2,Reported by,Games,Notes": "Round {r},{a},{b},{b},{x}:{y},fine",
	"Week,Side,Side,Champion,Score":               "{r},{a},{b},{w},{x}-{y}",
}

func TestALeagueInAnyLayoutIsReadRightlyOrAskedAbout(t *testing.T) {
	random, asked := rand.New(rand.NewPCG(1, 2)), 0
	const leagues = 100
	for range leagues {
		names := []string{"Ann", "Bo", "Cy Lee", "Di", "A", "Drew Oak", "Flo", "B"}[:2+2*random.IntN(4)]
		points, highest := map[string]int{}, []int{3, 20, 100}[random.IntN(3)]
		var games []*strings.Replacer
		var want []string
		for round := range 1 + random.IntN(4) {
			random.Shuffle(len(names), func(i, j int) { names[i], names[j] = names[j], names[i] })
			for at := 0; at < len(names); at += 2 {
				a, b, x, y := names[at], names[at+1], random.IntN(highest), 1+random.IntN(highest)
				winner, told := "Draw", "%d: %s draw %d, %s draw %d"
				if x > y {
					winner, told = a, "%d: %s win %d, %s loss %d"
				} else if y > x {
					winner, told = b, "%d: %s loss %d, %s win %d"
				}
				games = append(games, strings.NewReplacer(strings.Split(fmt.Sprintf(
					"{r}|%d|{t}|%d|{a}|%s|{b}|%s|{x}|%d|{y}|%d|{p}|%d|{q}|%d|{w}|%s", round+1, at/2+1, a, b, x, y, points[a], points[b], winner), "|")...))
				points[winner] += 3
				want = append(want, fmt.Sprintf(told, round+1, a, x, b, y))
			}
		}
		for heading, layout := range layouts {
			lines := []string{heading}
			for _, game := range games {
				lines = append(lines, game.Replace(layout))
			}
			content := strings.Join(lines, "\n")
			if file, err := resultfile.Read([]byte(content), resultfile.Choices{}); err != nil && len(file.Reading.Doubts) > 0 {
				asked++
			} else {
				require.Equal(t, strings.Join(want, " | "), told(t, content), content)
			}
		}
	}
	assert.Less(t, asked, leagues*len(layouts)/10)
}
