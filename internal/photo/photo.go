// Package photo turns a picture from a phone into one that is fit to publish:
// upright, small, and encoded afresh from its pixels, so that nothing else in the
// file survives, such as where it was taken.
package photo

import (
	"bytes"
	"context"
	"image"
	"image/jpeg"
)

const (
	// MaxBytes is the size of the largest file that is taken.
	MaxBytes = 24 << 20
	// MediaType is the kind of every file that comes out.
	MediaType = "image/jpeg"

	// The longer sides, in pixels.
	imageSide     = 1600
	thumbnailSide = 640
	quality       = 82
	// atOnce bounds the memory that decoding takes, which can be 200 MB a picture.
	atOnce = 2
)

// Print is a picture ready to be stored.
type Print struct {
	Image, Thumbnail []byte
	// Width and Height are the image's.
	Width, Height int
}

// UnfitError is the reason why a file was refused, worded for whoever sent it.
type UnfitError string

func (u UnfitError) Error() string { return string(u) }

// Darkroom develops a few pictures at a time, while the rest wait.
type Darkroom struct {
	busy chan struct{}
}

// NewDarkroom returns an empty darkroom. A server needs only one.
func NewDarkroom() *Darkroom { return &Darkroom{busy: make(chan struct{}, atOnce)} }

// Develop makes a print of a JPEG, PNG or WebP file, which it knows by its content.
// The error is an [UnfitError] if the file is at fault.
func (d *Darkroom) Develop(ctx context.Context, file []byte) (Print, error) {
	kind, err := inspect(file)
	if err != nil {
		return Print{}, err
	}
	select {
	case d.busy <- struct{}{}:
		defer func() { <-d.busy }()
	case <-ctx.Done():
		return Print{}, ctx.Err()
	}
	original, err := kind.decode(bytes.NewReader(file))
	if err != nil {
		return Print{}, errDamaged
	}
	picture := upright(shrink(original, imageSide), orientation(file, kind))
	done := Print{Width: picture.Rect.Dx(), Height: picture.Rect.Dy()}
	if done.Image, err = encode(picture); err != nil {
		return Print{}, err
	}
	done.Thumbnail, err = encode(shrink(picture, thumbnailSide))
	return done, err
}

func encode(picture image.Image) ([]byte, error) {
	var file bytes.Buffer
	err := jpeg.Encode(&file, picture, &jpeg.Options{Quality: quality})
	return file.Bytes(), err
}
