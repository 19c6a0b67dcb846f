// Package poster draws a game's result as a picture, for link previews and sharing.
package poster

import (
	"bytes"
	"cmp"
	"fmt"
	"image"
	"image/color"
	"image/jpeg"

	"golang.org/x/image/draw"
)

const (
	// Width is in pixels, and is what chat services ask of a link's picture.
	Width = 1200
	// Height goes with it.
	Height = 630
	// MediaType is the kind of file that is drawn.
	MediaType = "image/jpeg"

	margin = 56
	// panelLeft is where the photo or the chart begins.
	panelLeft = 720
	// The seats stand between these two lines.
	seatsTop, seatsBottom = 150, 500
	tallestSeat           = 160
	quality               = 88
)

// The colours are those of the pages in the dark.
var (
	olive  = color.RGBA{0x27, 0x31, 0x1c, 0xff}
	shade  = color.RGBA{0x1a, 0x20, 0x12, 0xff}
	line   = color.RGBA{0x47, 0x50, 0x38, 0xff}
	cream  = color.RGBA{0xf7, 0xf3, 0xe4, 0xff}
	faint  = color.RGBA{0xbc, 0xbe, 0xaa, 0xff}
	brass  = color.RGBA{0xf0, 0xb4, 0x4c, 0xff}
	series = []color.RGBA{
		{0x74, 0xb6, 0xee, 0xff}, {0xf7, 0x9a, 0x68, 0xff}, {0x9f, 0xd0, 0x7c, 0xff},
		{0xd0, 0xa2, 0xe8, 0xff}, {0xe6, 0xc8, 0x5a, 0xff}, {0x66, 0xd0, 0xc6, 0xff},
	}
)

// Poster is what a picture says.
type Poster struct {
	// League heads the picture, and Place stands under it.
	League, Place string
	Seats         []Seat
	// Footnote is a sentence, of which two lines are shown.
	Footnote string
}

// Seat is one player of the game.
type Seat struct {
	Name, Faction string
	// Outcome is a word such as "Won". It and Score may be empty.
	Outcome, Score string
	Won            bool
	// Strength is the percentage left at each stage of the game, if that is known.
	Strength []int
}

// Draw returns the picture. Beside the result it has the photo, which is a JPEG
// file, or without one the seats' strength.
func (p Poster) Draw(photo []byte) ([]byte, error) {
	c := canvas{image.NewRGBA(image.Rect(0, 0, Width, Height))}
	c.fill(c.Rect, olive)
	right, panel := panelLeft-40, image.Rect(panelLeft, 0, Width, Height)
	// An import checks only a photo's header, so one that cannot be read is left out.
	if picture, err := jpeg.Decode(bytes.NewReader(photo)); err == nil && !picture.Bounds().Empty() {
		draw.CatmullRom.Scale(c.RGBA, panel, picture, middle(picture.Bounds(), panel.Size()), draw.Src, nil)
	} else if !c.chart(panel, p.Seats) {
		right = Width - margin
	}
	c.fill(image.Rect(0, 0, Width, 10), brass)

	width := right - margin
	heading := cmp.Or(legible(p.League), "Muster")
	c.write(margin, 84, brass, fit(bold, heading, width, 38, 28))
	c.write(margin, 122, faint, fit(regular, legible(p.Place), width, 26, 26))

	height := min(tallestSeat, (seatsBottom-seatsTop)/max(len(p.Seats), 1))
	top := (seatsTop + seatsBottom - height*len(p.Seats)) / 2
	for i, seat := range p.Seats {
		c.seat(image.Rect(margin, top+i*height, right, top+(i+1)*height), i, seat)
	}

	if footnote, whole := spell(p.Footnote); whole {
		for i, part := range twoLines(regular, footnote, width, 26) {
			c.write(margin, 548+34*i, cream, part)
		}
	}
	var file bytes.Buffer
	if err := jpeg.Encode(&file, c.RGBA, &jpeg.Options{Quality: quality}); err != nil {
		return nil, fmt.Errorf("encode the picture: %w", err)
	}
	return file.Bytes(), nil
}

type canvas struct{ *image.RGBA }

func (c canvas) fill(area image.Rectangle, with color.Color) {
	draw.Draw(c.RGBA, area, image.NewUniform(with), image.Point{}, draw.Src)
}

// seat draws a player's row, whose type is sized to its height.
func (c canvas) seat(row image.Rectangle, place int, seat Seat) {
	height, ink := row.Dy(), faint
	if seat.Won {
		ink = brass
	}
	c.fill(image.Rect(row.Min.X, row.Min.Y+height/8, row.Min.X+8, row.Max.Y-height/8), series[place%len(series)])
	scoreSize := min(104, height*3/4)
	score := fit(bold, seat.Score, row.Dx()/3, scoreSize, scoreSize/2)
	c.write(row.Max.X-score.width(), row.Min.Y+height/2+score.size*3/8, ink, score)

	left := row.Min.X + 28
	width := row.Max.X - left - score.width() - 24
	name, detail := cmp.Or(legible(seat.Name), fmt.Sprintf("Player %d", place+1)), seat.Outcome
	if faction := legible(seat.Faction); faction != "" && detail != "" {
		detail += " · " + faction
	} else {
		detail += faction
	}
	if height < 70 || detail == "" {
		size := min(60, height*2/3)
		if seat.Won {
			name += " · " + seat.Outcome
		}
		c.write(left, row.Min.Y+height/2+size/3, cream, fit(bold, name, width, size, size*3/5))
		return
	}
	size := min(60, height*2/5)
	c.write(left, row.Min.Y+height*52/100, cream, fit(bold, name, width, size, size*3/5))
	c.write(left, row.Min.Y+height*80/100, ink, fit(regular, detail, width, min(28, height/4), min(24, height/4)))
}

// middle returns the largest part of an area, about its centre, that has a shape's proportions.
func middle(area image.Rectangle, shape image.Point) image.Rectangle {
	size := image.Pt(
		max(1, min(area.Dx(), area.Dy()*shape.X/shape.Y)),
		max(1, min(area.Dy(), area.Dx()*shape.Y/shape.X)),
	)
	corner := area.Min.Add(area.Size().Sub(size).Div(2))
	return image.Rectangle{Min: corner, Max: corner.Add(size)}
}
