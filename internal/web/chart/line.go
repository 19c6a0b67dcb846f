package chart

import "math"

// Line is a chart of figures that change from step to step.
type Line struct {
	Title string
	// Across names what the steps are, such as "Week", and Steps labels each in a few letters.
	Across string
	Steps  []string
	Series []Series
	// Backdrop is drawn faintly behind the series, unnamed. Reach must take it in.
	Backdrop []Series
	// Unit follows each figure, such as "%".
	Unit string
	// Ranks turns the axis over, so that 1 is at the top, and marks only whole numbers.
	Ranks bool
	// Reach is a figure that the axis takes in whatever the values are, such as 100 or the last rank.
	Reach float64
}

// Series is one line. It has a value for each step, or NaN where it has none.
type Series struct {
	Name   string
	Values []float64
}

const (
	// mostLabels of a few letters fit under a chart on a phone.
	mostLabels = 8
	// mostMarks fit along a line on a phone.
	mostMarks = 24
	intervals = 5
)

func (s Series) at(step int) (float64, bool) {
	if step < 0 || step >= len(s.Values) || math.IsNaN(s.Values[step]) || math.IsInf(s.Values[step], 0) {
		return 0, false
	}
	return s.Values[step], true
}

func (l Line) x(step int) string {
	if len(l.Steps) == 1 {
		return percent(0.5)
	}
	return percent(float64(step) / float64(len(l.Steps)-1))
}

// among reports whether a step is one of an evenly spread few.
func (l Line) among(step, few int) bool { return step%((len(l.Steps)+few-1)/few) == 0 }

// marked reports whether a value gets a mark. One at the end of a line always does, or it might not show.
func (l Line) marked(s Series, step int) bool {
	_, before := s.at(step - 1)
	_, after := s.at(step + 1)
	return !before || !after || l.among(step, mostMarks)
}

// axis is the vertical scale, from its first tick to its last.
type axis struct {
	ticks    []float64
	downward bool
}

func (l Line) axis() axis {
	low, high := 0.0, l.Reach
	for _, s := range l.Series {
		for step := range l.Steps {
			if value, ok := s.at(step); ok {
				low, high = min(low, value), max(high, value)
			}
		}
	}
	if l.Ranks {
		return axis{ticks: rankTicks(max(2, math.Ceil(high))), downward: true}
	}
	if high == low {
		high++
	}
	gap := roundGap((high - low) / intervals)
	var ticks []float64
	for i := math.Floor(low / gap); i <= math.Ceil(high/gap); i++ {
		ticks = append(ticks, i*gap)
	}
	return axis{ticks: ticks}
}

// rankTicks are the first rank, the last, and round numbers that crowd neither.
func rankTicks(last float64) []float64 {
	gap := max(1, roundGap((last-1)/intervals))
	ticks := []float64{1}
	for tick := gap; tick <= last-gap/2; tick += gap {
		if tick > 1 {
			ticks = append(ticks, tick)
		}
	}
	return append(ticks, last)
}

// roundGap returns the least of 1, 2, 5, 10, 20 and so on, or of their tenths, that is no less than gap.
func roundGap(gap float64) float64 {
	power := math.Pow(10, math.Floor(math.Log10(gap)))
	for _, times := range []float64{1, 2, 5} {
		if times*power >= gap {
			return times * power
		}
	}
	return 10 * power
}

func (a axis) y(value float64) string {
	low, high := a.ticks[0], a.ticks[len(a.ticks)-1]
	share := (value - low) / (high - low)
	if a.downward {
		return percent(share)
	}
	return percent(1 - share)
}
