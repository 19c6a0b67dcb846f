package poster

import (
	"bytes"
	"image"
	"image/color"
	"image/draw"
	"image/jpeg"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
)

func TestANameIsSpeltWithWhatTheFontsHave(t *testing.T) {
	for name, want := range map[string]string{
		"Zoë Łukasz Müller": "Zoë Łukasz Müller",
		"Zoe\u0308":         "Zoë",
		"Σοφία Иванова":     "Σοφία Иванова",
		"Nguyễn Thị Hương":  "Nguyen Thi Huong",
		"Əli Kaʻiulani":     "Eli Ka‘iulani",
		"Ａｄａ 𝐁𝐨":            "Ada Bo",
		"Sam 🎲\ufe0f (2)":   "Sam (2)",
		"Ada\u202e\u200dBo": "AdaBo",
		"李 Wei":             "Wei",
		"山田太郎 (2)":          "",
		"محمد":              "",
		"1947":              "1947",
	} {
		assert.Equal(t, want, legible(name), name)
	}
}

func TestWordsShrinkAndThenAreCutToFit(t *testing.T) {
	assert.Equal(t, 60, fit(bold, "Ada", 400, 60, 36).size)
	shrunk := fit(bold, "Adalberta Anvilsson", 400, 60, 36)
	assert.Equal(t, "Adalberta Anvilsson", shrunk.words)
	assert.LessOrEqual(t, shrunk.width(), 400)
	cut := fit(bold, strings.Repeat("W", 100), 400, 60, 36)
	assert.Regexp(t, "^W{5,}…$", cut.words)
	assert.LessOrEqual(t, cut.width(), 400)
}

func duel() Poster {
	return Poster{
		League: "Winter league", Place: "Battle report · Round 2, table 1", Footnote: "Round 3: Tin Rifles destroyed Cardboard Guards, and Ada Anvil took the lead for good.",
		Seats: []Seat{
			{Name: "Ada Anvil", Faction: "Allies", Outcome: "Won", Score: "100", Won: true, Strength: []int{100, 70, 60, 55}},
			{Name: "Bo Nguyễn", Outcome: "Lost", Score: "40", Strength: []int{100, 90, 45, 0}},
		},
	}
}

func TestThePanelHasThePhotoOrTheChartAndNoWordsReachTheEdge(t *testing.T) {
	red := image.NewRGBA(image.Rect(0, 0, 1600, 3))
	draw.Draw(red, red.Rect, image.NewUniform(color.RGBA{0xff, 0, 0, 0xff}), image.Point{}, draw.Src)
	var photo bytes.Buffer
	require.NoError(t, jpeg.Encode(&photo, red, nil))
	long := strings.Repeat("Wolfeschlegel ", 7)
	crowd := Poster{League: long, Place: long, Footnote: long + long, Seats: slices.Repeat([]Seat{{Name: long, Faction: long, Score: "1000000"}}, 8)}
	abroad := Poster{League: "冬のリーグ", Place: "Round 1", Seats: []Seat{{Name: "山田太郎", Outcome: "Won", Won: true}, {Name: "李 Wei", Outcome: "Lost"}, {Name: "🎲"}, {Name: "Σοφία", Faction: "Elves"}}}

	for name, test := range map[string]struct {
		poster Poster
		photo  []byte
		edge   color.Color
	}{
		"photo":   {duel(), photo.Bytes(), red.At(0, 0)},
		"chart":   {duel(), nil, shade},
		"damaged": {duel(), photo.Bytes()[:photo.Len()/2], shade},
		"crowd":   {crowd, nil, olive},
		"abroad":  {abroad, nil, olive},
	} {
		file, err := test.poster.Draw(test.photo)
		require.NoError(t, err)
		if folder := os.Getenv("MUSTER_TEST_SCREENSHOTS"); folder != "" {
			require.NoError(t, os.WriteFile(filepath.Join(folder, "poster-"+name+".jpg"), file, 0o600))
		}
		drawn, err := jpeg.Decode(bytes.NewReader(file))
		require.NoError(t, err)
		require.Equal(t, image.Rect(0, 0, 1200, 630), drawn.Bounds())
		want, _, _, _ := test.edge.RGBA()
		for y := 32; y < Height; y++ {
			got, _, _, _ := drawn.At(Width-margin/2, y).RGBA()
			require.InDelta(t, want>>8, got>>8, 4, "%s, at %d down", name, y)
		}
	}
}

func BenchmarkDraw(b *testing.B) {
	for b.Loop() {
		_, err := duel().Draw(nil)
		require.NoError(b, err)
	}
}
