package photo

import (
	"image"

	"golang.org/x/image/draw"
)

// shrink fits a picture within a square, on white where it is transparent.
//
// It scales to the wanted size times a power of two, and then halves. No step
// skips a pixel, and none needs the 300 MB that one pass of a wide kernel would.
func shrink(picture image.Image, side int) *image.RGBA {
	size := picture.Bounds().Size()
	longer := max(size.X, size.Y)
	if longer > side {
		size = image.Pt(max(1, (size.X*side+longer/2)/longer), max(1, (size.Y*side+longer/2)/longer))
	}
	times := 1
	for 2*times*side < longer {
		times *= 2
	}
	for ; times > 1; times /= 2 {
		picture = scale(picture, size.Mul(times))
	}
	return scale(picture, size)
}

func scale(picture image.Image, size image.Point) *image.RGBA {
	scaled := image.NewRGBA(image.Rectangle{Max: size})
	draw.Draw(scaled, scaled.Rect, image.White, image.Point{}, draw.Src)
	draw.ApproxBiLinear.Scale(scaled, scaled.Rect, picture, picture.Bounds(), draw.Over, nil)
	return scaled
}
