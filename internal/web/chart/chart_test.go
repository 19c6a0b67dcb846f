package chart

import (
	"math"
	"strings"
	"testing"

	"github.com/a-h/templ"
	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
)

func drawn(t *testing.T, chart templ.Component) string {
	t.Helper()
	html, err := templ.ToGoHTML(t.Context(), chart)
	require.NoError(t, err)
	assert.NotContains(t, html, "NaN")
	assert.NotContains(t, html, "style")
	return string(html)
}

func lineOf(values ...float64) Line {
	return Line{Steps: make([]string, len(values)), Series: []Series{{Name: "<b>Ada</b>", Values: values}}}
}

func TestTheAxisHasRoundTicksAndTakesInEveryValue(t *testing.T) {
	assert.Equal(t, []float64{0, 20, 40, 60, 80, 100}, lineOf(100, 37).axis().ticks)
	assert.Equal(t, []float64{-5, 0, 5, 10}, lineOf(-3, 9).axis().ticks)
	assert.Equal(t, "0%", lineOf(100, 37).axis().y(100))
}

func TestRanksRunDownFromOne(t *testing.T) {
	for last, want := range map[float64][]float64{1: {1, 2}, 4: {1, 2, 3, 4}, 11: {1, 2, 4, 6, 8, 10, 11}, 31: {1, 10, 20, 31}} {
		ranks := lineOf(1)
		ranks.Ranks, ranks.Reach = true, last
		assert.Equal(t, want, ranks.axis().ticks)
		assert.Equal(t, "0%", ranks.axis().y(1))
	}
}

func TestALineBreaksAtAMissingValue(t *testing.T) {
	html := drawn(t, lineOf(1, 2, math.NaN(), 4).Draw())
	_, plot, _ := strings.Cut(html, `class="plot"`)
	assert.Equal(t, 1, strings.Count(plot, `class="trace"`))
	assert.Equal(t, 3, strings.Count(plot, `class="mark"`))
	assert.Contains(t, html, `<td class="number">–</td>`)
	assert.Contains(t, html, "&lt;b&gt;Ada")
}

func TestChartsOfLittleOrNothingStillDraw(t *testing.T) {
	assert.Contains(t, drawn(t, lineOf().Draw()), "<table>")
	assert.Contains(t, drawn(t, lineOf(0).Draw()), `<svg x="50%" y="100%">`)
	assert.Contains(t, drawn(t, Bars{Bars: []Bar{{Label: "None"}}}.Draw()), `width="0%"`)
}

func TestBarsShareOneScale(t *testing.T) {
	html := drawn(t, Bars{Bars: []Bar{{Value: 2, Against: 8}, {Value: 4, Text: "four"}}}.Draw())
	for _, want := range []string{`width="25%"`, `width="50%"`, `x1="100%"`, ">2<", ">four<"} {
		assert.Contains(t, html, want)
	}
}
