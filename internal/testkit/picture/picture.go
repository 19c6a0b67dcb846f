// Package picture makes the files that a camera would, for tests.
package picture

import (
	"bytes"
	"encoding/binary"
	"image"
	"image/color"
	"image/draw"
	"image/jpeg"
	"slices"
)

// JPEGStart is how every JPEG file begins.
const JPEGStart = "\xff\xd8\xff"

// Red and Blue mark a picture's top left and top right quarters. The rest is black.
var (
	Red  = color.RGBA{R: 255, A: 255}
	Blue = color.RGBA{B: 255, A: 255}
)

// New returns a picture by which any turn or mirroring can be told.
func New(width, height int) *image.RGBA {
	drawn := image.NewRGBA(image.Rect(0, 0, width, height))
	draw.Draw(drawn, drawn.Rect, image.Black, image.Point{}, draw.Src)
	draw.Draw(drawn, image.Rect(0, 0, width/2, height/2), image.NewUniform(Red), image.Point{}, draw.Src)
	draw.Draw(drawn, image.Rect(width/2, 0, width, height/2), image.NewUniform(Blue), image.Point{}, draw.Src)
	return drawn
}

// JPEG returns New as a file.
func JPEG(width, height int) []byte {
	var file bytes.Buffer
	_ = jpeg.Encode(&file, New(width, height), nil) // a buffer takes every write
	return file.Bytes()
}

// WithEXIF adds an orientation to a JPEG file, and a secret in the same segment.
func WithEXIF(file []byte, order binary.AppendByteOrder, orientation uint16, secret string) []byte {
	const (
		tiffMark, firstDirectory  = 42, 8
		orientationTag, shortType = 0x0112, 3
	)
	exif := []byte("Exif\x00\x00MM")
	if order == binary.LittleEndian {
		exif = []byte("Exif\x00\x00II")
	}
	exif = order.AppendUint32(order.AppendUint16(exif, tiffMark), firstDirectory)
	exif = order.AppendUint16(exif, 1)
	exif = order.AppendUint32(order.AppendUint16(order.AppendUint16(exif, orientationTag), shortType), 1)
	exif = order.AppendUint32(order.AppendUint16(order.AppendUint16(exif, orientation), 0), 0)
	exif = append(exif, secret...)
	segment := binary.BigEndian.AppendUint16([]byte{0xFF, 0xE1}, uint16(len(exif)+2))
	return slices.Concat(file[:2], segment, exif, file[2:])
}
