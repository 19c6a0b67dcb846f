// Package chart draws line and bar charts as SVG, each with its figures as text.
//
// Places across a chart are percentages and there is no viewBox, so a chart fills
// any width while its lettering and marks keep their size.
package chart

import (
	"math"
	"strconv"
)

// marks are the outlines that tell series apart, about a centre of 0,0. The
// stylesheet has as many colours and dashes.
var marks = []string{
	"M-4.5 0a4.5 4.5 0 1 0 9 0a4.5 4.5 0 1 0-9 0Z",
	"M-4-4h8v8h-8Z",
	"M0-5.5L5.5 4h-11Z",
	"M0-5.5L5.5 0L0 5.5L-5.5 0Z",
	"M0 5.5L5.5-4h-11Z",
	"M-2-5h4v3h3v4h-3v3h-4v-3h-3v-4h3Z",
}

// Class returns the class that sets the colour --series for a series, counted from 0.
func Class(series int) string { return "series-" + strconv.Itoa(series%len(marks)) }

// Mark returns the path of a series' mark, about ten units wide. Colours come
// round again after six series, each then with another mark.
func Mark(series int) string { return marks[(series+series/len(marks))%len(marks)] }

// number writes a figure with at most two decimals.
func number(value float64) string {
	return strconv.FormatFloat(math.Round(value*100)/100+0, 'f', -1, 64)
}

// percent writes a share of the chart's width or height.
func percent(share float64) string { return number(100*share) + "%" }
