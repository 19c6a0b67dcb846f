package markdown

import (
	"slices"
	"strconv"
	"strings"

	"github.com/yuin/goldmark/ast"
)

// Photo is a picture that a story may show within its text.
type Photo struct {
	ID string
	// URL is what is loaded, whatever address the story gave for the photo.
	URL string
	// Alt stands for the photo if the story says nothing of it.
	Alt           string
	Width, Height int
}

// Markup returns what to write in a story to show the photo.
func (p Photo) Markup() string {
	var alt strings.Builder
	for _, r := range p.Alt {
		if strings.ContainsRune("\\[]*_`~<&|", r) {
			alt.WriteByte('\\')
		}
		alt.WriteRune(r)
	}
	return "![" + alt.String() + "](/photos/" + p.ID + ")"
}

// showOwn points an image at the photo that its address names, and reports whether there is one.
func showOwn(image *ast.Image, photos []Photo) bool {
	i := slices.IndexFunc(photos, func(p Photo) bool {
		return strings.HasSuffix(strings.TrimSuffix(string(image.Destination), "/thumbnail"), "/photos/"+p.ID)
	})
	if i < 0 {
		return false
	}
	photo := photos[i]
	image.Destination = []byte(photo.URL)
	if !image.HasChildren() {
		alt := ast.NewString([]byte(photo.Alt))
		alt.SetRaw(true)
		image.AppendChild(image, alt)
	}
	image.SetAttributeString("width", strconv.Itoa(photo.Width))
	image.SetAttributeString("height", strconv.Itoa(photo.Height))
	image.SetAttributeString("loading", "lazy")
	return true
}
