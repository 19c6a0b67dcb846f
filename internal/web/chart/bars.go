package chart

// Bars is a chart of amounts side by side. It is a table with a bar in each row,
// and so its own text alternative.
type Bars struct {
	Title string
	// Across and Amount head the columns of labels and of figures.
	Across, Amount string
	Bars           []Bar
	// Reach is the least amount that fills the width, such as 100 for percentages.
	Reach float64
}

// Bar is one amount, which is not negative.
type Bar struct {
	Label string
	Value float64
	// Text is the figure as it is written; the default is Value to two decimals.
	Text string
	// Note stands under the label. It says in words what Series or Against shows.
	Note string
	// Series chooses the colour, as in a line chart.
	Series int
	// Against, if above 0, is ticked on the bar for comparison.
	Against float64
}

func (b Bars) longest() float64 {
	longest := b.Reach
	for _, bar := range b.Bars {
		longest = max(longest, bar.Value, bar.Against)
	}
	return longest
}

func length(value, longest float64) string {
	if value > 0 {
		return percent(value / longest)
	}
	return percent(0)
}
