package poster

import (
	"image"
	"image/color"
	"math"
	"math/cmplx"
	"slices"

	"golang.org/x/image/vector"
)

// chart draws each seat's strength through the game, and reports whether there was any to draw.
func (c canvas) chart(panel image.Rectangle, seats []Seat) bool {
	if !slices.ContainsFunc(seats, func(seat Seat) bool { return len(seat.Strength) > 1 }) {
		return false
	}
	c.fill(panel, shade)
	plot := image.Rect(panel.Min.X+104, 160, panel.Max.X-margin, 510)
	label := func(words string) text { return text{font: regular, words: words, size: 22} }
	c.write(panel.Min.X+36, 84, cream, text{font: bold, words: "Strength left", size: 30})
	for i, mark := range []string{"100%", "50%", "0"} {
		y := plot.Min.Y + i*plot.Dy()/2
		c.fill(image.Rect(plot.Min.X, y-1, plot.Max.X, y+1), line)
		c.write(plot.Min.X-14-label(mark).width(), y+8, faint, label(mark))
	}
	c.write(plot.Min.X, plot.Max.Y+38, faint, label("Start"))
	c.write(plot.Max.X-label("End").width(), plot.Max.Y+38, faint, label("End"))
	for i, seat := range seats {
		if len(seat.Strength) > 1 {
			c.curve(plot, seat.Strength, series[i%len(series)])
		}
	}
	return true
}

// curve draws a thick line through the percentages, with a dot on each to round its joints.
func (c canvas) curve(plot image.Rectangle, percents []int, with color.Color) {
	const radius, corners = 4.5, 12
	shape := vector.NewRasterizer(Width, Height)
	// Every outline turns the same way, since overlaps that turn against each other would cancel.
	outline := func(points ...complex128) {
		shape.MoveTo(float32(real(points[0])), float32(imag(points[0])))
		for _, point := range points[1:] {
			shape.LineTo(float32(real(point)), float32(imag(point)))
		}
		shape.ClosePath()
	}
	var last complex128
	for i, percent := range percents {
		at := complex(float64(plot.Min.X)+float64(plot.Dx()*i)/float64(len(percents)-1), float64(plot.Max.Y)-float64(plot.Dy()*percent)/100)
		dot := make([]complex128, corners)
		for corner := range dot {
			dot[corner] = at + cmplx.Rect(radius, 2*math.Pi*float64(corner)/corners)
		}
		outline(dot...)
		if i > 0 {
			aside := cmplx.Rect(radius, cmplx.Phase(at-last)+math.Pi/2)
			outline(last-aside, at-aside, at+aside, last+aside)
		}
		last = at
	}
	shape.Draw(c.RGBA, c.Rect, image.NewUniform(with), image.Point{})
}
