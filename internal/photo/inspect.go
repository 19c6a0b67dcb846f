package photo

import (
	"bytes"
	"encoding/binary"
	"fmt"
	"image"
	"image/jpeg"
	"image/png"
	"io"
	"net/http"
	"slices"

	"github.com/bep/imagemeta"
	"golang.org/x/image/webp"
)

const (
	// cameraMegapixels admits a 50-megapixel phone, whose JPEG takes at most four bytes a pixel to decode.
	cameraMegapixels = 52
	// otherMegapixels is for files that take up to 16, such as a progressive JPEG.
	otherMegapixels = 13
	// maxScans is far more passes than an encoder makes. Each is a walk over every pixel.
	maxScans = 32
)

const (
	errNotAPicture UnfitError = "This is not a picture that Muster can read. Choose a JPEG, PNG or WebP file."
	errDamaged     UnfitError = "This picture is damaged or cut short. Save it again, or choose another."
	errHEIC        UnfitError = "This is a HEIC or AVIF picture, which Muster cannot read. Save or share it as a JPEG first. " +
		"On an iPhone, choose it from Photo Library rather than Files, or set Settings > Camera > Formats to Most Compatible."
)

// format is one kind of file that can be read.
type format struct {
	config   func(io.Reader) (image.Config, error)
	decode   func(io.Reader) (image.Image, error)
	metadata imagemeta.ImageFormat
}

var formats = map[string]format{
	"image/jpeg": {jpeg.DecodeConfig, jpeg.Decode, imagemeta.JPEG},
	"image/png":  {png.DecodeConfig, png.Decode, imagemeta.PNG},
	"image/webp": {webp.DecodeConfig, webp.Decode, imagemeta.WebP},
}

// inspect refuses, without decoding any pixels, a file that is no picture or would cost too much.
func inspect(file []byte) (format, error) {
	kind, known := formats[http.DetectContentType(file)]
	switch {
	case len(file) > MaxBytes:
		return kind, UnfitError(fmt.Sprintf("This file is larger than the limit of %d MB. Send a smaller copy.", MaxBytes>>20))
	case isHEIF(file):
		return kind, errHEIC
	case !known:
		return kind, errNotAPicture
	}
	size, err := kind.config(bytes.NewReader(file))
	if err != nil || size.Width < 1 || size.Height < 1 {
		return kind, errDamaged
	}
	limit := otherMegapixels
	if kind.metadata == imagemeta.JPEG {
		progressive, scans := jpegPasses(file)
		if scans > maxScans {
			return kind, errDamaged
		}
		if !progressive {
			limit = cameraMegapixels
		}
	}
	if int64(size.Width)*int64(size.Height) > int64(limit)*1e6 {
		return kind, UnfitError(fmt.Sprintf("This picture has too many pixels: %d by %d, where the limit for such a file is %d million. Send a smaller copy.",
			size.Width, size.Height, limit))
	}
	return kind, nil
}

// isHEIF knows the family by the brand in its first box.
func isHEIF(file []byte) bool {
	return len(file) >= 12 && string(file[4:8]) == "ftyp" &&
		slices.Contains([]string{"heic", "heix", "heim", "heis", "hevc", "mif1", "msf1", "avif", "avis"}, string(file[8:12]))
}

// The markers of a JPEG file, each of which follows the byte 0xFF.
const (
	progressiveFrame = 0xC2
	firstRestart     = 0xD0
	startOfImage     = 0xD8
	endOfImage       = 0xD9
	startOfScan      = 0xDA
)

// jpegPasses walks a file's segments for what image/jpeg does not tell.
func jpegPasses(file []byte) (progressive bool, scans int) {
	for at := 2; at+4 <= len(file); at++ {
		marker := file[at+1]
		if file[at] != 0xFF || marker == 0 || marker == 0xFF || (marker >= firstRestart && marker < startOfImage) {
			continue
		}
		switch marker {
		case endOfImage:
			return progressive, scans
		case progressiveFrame:
			progressive = true
		case startOfScan:
			scans++
		}
		at += 1 + int(binary.BigEndian.Uint16(file[at+2:]))
	}
	return progressive, scans
}
