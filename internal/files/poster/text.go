package poster

import (
	"fmt"
	"image"
	"image/color"
	"strings"
	"sync"
	"unicode"

	"golang.org/x/image/font"
	"golang.org/x/image/font/gofont/gobold"
	"golang.org/x/image/font/gofont/goregular"
	"golang.org/x/image/font/opentype"
	"golang.org/x/image/math/fixed"
	"golang.org/x/text/unicode/norm"
)

// typeface gives a font, which is read when it is first needed.
type typeface func() *opentype.Font

var regular, bold = parsed(goregular.TTF), parsed(gobold.TTF)

func parsed(file []byte) typeface {
	return sync.OnceValue(func() *opentype.Font {
		read, _ := opentype.Parse(file) // the files are compiled in, and tests draw with both
		return read
	})
}

// text is one line, at a size in pixels.
type text struct {
	font  typeface
	words string
	size  int
}

// face is made anew for each use, because one cannot be shared between goroutines.
func (t text) face() font.Face {
	face, _ := opentype.NewFace(t.font(), &opentype.FaceOptions{Size: float64(t.size), DPI: 72}) // it never fails
	return face
}

func (t text) width() int { return font.MeasureString(t.face(), t.words).Ceil() }

func (c canvas) write(left, baseline int, with color.Color, t text) {
	pen := font.Drawer{Dst: c.RGBA, Src: image.NewUniform(with), Face: t.face(), Dot: fixed.P(left, baseline)}
	pen.DrawString(t.words)
}

// fit sets words as large as a width allows, and cuts them short if even the smallest size is too wide.
func fit(in typeface, words string, width, largest, smallest int) text {
	// No line has room for more, and each letter that is cut costs a measurement.
	const mostLetters = 300
	t := text{font: in, words: fmt.Sprintf("%.*s", mostLetters, words), size: largest}
	for t.size > smallest && t.width() > width {
		t.size--
	}
	for kept := []rune(t.words); len(kept) > 0 && t.width() > width; {
		kept = kept[:len(kept)-1]
		t.words = strings.TrimRight(string(kept), " ,.:·") + "…"
	}
	return t
}

// twoLines breaks a sentence after the last word that fits.
func twoLines(in typeface, sentence string, width, size int) []text {
	words, first := strings.Fields(sentence), 0
	for first < len(words) && (text{in, strings.Join(words[:first+1], " "), size}).width() <= width {
		first++
	}
	return []text{{in, strings.Join(words[:first], " "), size}, fit(in, strings.Join(words[first:], " "), width, size, size)}
}

// legible is [spell] for a name, of which a part is better than nothing. It is empty if no letter is left.
func legible(name string) string {
	spelt, whole := spell(name)
	if !whole && !strings.ContainsFunc(spelt, unicode.IsLetter) {
		return ""
	}
	return spelt
}

// spell returns words as the fonts can draw them, never with an empty box. The fonts have Latin, Greek
// and Cyrillic. A word in another script is left out, and whole is then false.
func spell(words string) (spelt string, whole bool) {
	var kept []string
	whole = true
	for word := range strings.FieldsSeq(norm.NFC.String(words)) {
		var letters strings.Builder
		for _, r := range word {
			drawn := nearest(r)
			if drawn == "" && unicode.IsLetter(r) {
				whole = false
				letters.Reset()
				break
			}
			letters.WriteString(drawn)
		}
		if letters.Len() > 0 {
			kept = append(kept, letters.String())
		}
	}
	return strings.Join(kept, " "), whole
}

// lookalikes stand in for letters of names that the fonts lack, and that Unicode does not take apart.
var lookalikes = map[rune]string{'ə': "e", 'Ə': "E", 'ʻ': "‘", 'ʼ': "’", 'ẞ': "SS", 'ɛ': "e", 'Ɛ': "E", 'ɔ': "o", 'Ɔ': "O"}

// nearest returns a character, or else what is left of it without its accents or styling. An emoji leaves nothing.
func nearest(r rune) string {
	if drawable(r) {
		return string(r)
	}
	if like, known := lookalikes[r]; known {
		return like
	}
	return strings.Map(func(part rune) rune {
		if !drawable(part) {
			return -1
		}
		return part
	}, norm.NFKD.String(string(r)))
}

func drawable(r rune) bool {
	glyph, err := regular().GlyphIndex(nil, r)
	return err == nil && glyph != 0 && unicode.IsPrint(r) && !unicode.IsMark(r)
}
