package stories_test

import (
	"encoding/binary"
	"net/http"
	"net/http/httptest"
	"os"
	"path/filepath"
	"testing"

	"github.com/chromedp/chromedp"
	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/muster/muster/internal/server"
	"github.com/muster/muster/internal/service/leagues"
	"github.com/muster/muster/internal/testkit/browser"
	"github.com/muster/muster/internal/testkit/picture"
	"github.com/muster/muster/internal/testkit/shop"
)

func TestAStoryAndPhotosGoFromAPhoneToTheReport(t *testing.T) {
	const place, onItsSide = "52.52N 13.40E", 6
	chromium := browser.Start(t)
	g := newTable(t, leagues.SettingsInput{})
	g.Report(g.ada, g.match, shop.Win(g.ada, g.bo))
	listening := httptest.NewServer(server.Handler(g.App, g.Log))
	t.Cleanup(listening.Close)
	phone := chromium.NewPage(listening.URL, browser.Screen{Width: 390, Height: 844, Mobile: true})

	file := func(name string, content []byte) string {
		path := filepath.Join(t.TempDir(), name)
		require.NoError(t, os.WriteFile(path, content, 0o600))
		return path
	}
	portrait := file("portrait.jpg", picture.WithEXIF(picture.JPEG(2000, 500), binary.BigEndian, onItsSide, place))
	small, notes := file("small.jpg", picture.JPEG(90, 60)), file("notes.jpg", []byte("Bring more dice"))
	send := func(files ...string) {
		browser.Run(phone, chromedp.SetUploadFiles("input[type=file]", files))
		phone.Click("Add to the battle report")
	}

	phone.Visit("/p/" + g.ada.Token)
	phone.Visit("/matches/" + g.match.ID + "/battle-report")
	phone.Click("Write your story")
	phone.Fill("How it went", "The **bridge** held <script>alert(1)</script>")
	phone.Click("Save the story")
	phone.Expect("The bridge held <script>alert(1)</script>")

	phone.Click("Add or edit photos")
	phone.Fill("Caption", "The bridge")
	send(portrait, notes)
	phone.Expect(`No photo was added, because of "notes.jpg". This is not a picture`)
	send(portrait, small)
	phone.Expect("You can add 6 more")
	send(small, small, small, small, small, small, small)
	phone.Expect("room for 6 more")

	phone.Click("See the battle report")
	assert.False(t, phone.Overflows())
	type shown struct {
		Width, Height int
		Alt, Path     string
	}
	cover := browser.Run(phone, chromedp.Evaluate[shown](
		`(i => ({Width: i.naturalWidth, Height: i.naturalHeight, Alt: i.alt, Path: i.getAttribute("src")}))(document.querySelector(".cover img"))`))
	assert.Equal(t, shown{Width: 400, Height: 1600, Alt: "The bridge", Path: cover.Path}, cover)
	assert.NotContains(t, g.send(http.MethodGet, cover.Path, "").Body, place)
	assert.Len(t, phone.Texts(".gallery figure"), 1)
}

func TestAPhotoTakenInTheGameGoesIntoAPreviewedStoryAndOnToAForum(t *testing.T) {
	chromium := browser.Start(t)
	g := newTable(t, leagues.SettingsInput{})
	listening := httptest.NewServer(server.Handler(g.App, g.Log))
	t.Cleanup(listening.Close)
	phone := chromium.NewPage(listening.URL, browser.Screen{Width: 390, Height: 844, Mobile: true})
	snapshot := filepath.Join(t.TempDir(), "snapshot.jpg")
	require.NoError(t, os.WriteFile(snapshot, picture.JPEG(900, 600), 0o600))

	phone.Visit("/p/" + g.ada.Token)
	phone.Visit("/matches/" + g.match.ID + "/notes?round=2")
	phone.Click("Add to the battle report")
	phone.Expect("Write a note, or choose a photo.")
	phone.Fill("What happened", "They ran")
	phone.Click("Add to the battle report")
	phone.Expect("The note is added to round 2.")
	phone.Fill("What happened", "The [bridge]")
	browser.Run(phone, chromedp.SetUploadFiles("input[type=file]", []string{snapshot}))
	phone.Click("Add to the battle report")
	phone.Expect("The photo is added to round 2.")

	g.Report(g.ada, g.match, shop.Win(g.ada, g.bo))
	phone.Visit("/matches/" + g.match.ID + "/story")
	phone.Fill("How it went", "It **held**.")
	phone.Click("Add a table")
	assert.Len(t, phone.Texts(".tale td"), 2)
	assert.NotContains(t, g.page(), "held", "a preview saves nothing")
	phone.Click("Put in: The [bridge]")
	phone.Click("Save the story")
	phone.Expect("It held.")
	assert.Len(t, phone.Texts(".tale img"), 1)
	assert.Len(t, phone.Texts("main img"), 1, "a photo in a story is not shown again")
	assert.False(t, phone.Overflows())

	post := func() string {
		return browser.Run(phone, chromedp.Evaluate[string](`document.getElementById("post").value`))
	}
	phone.Click("Copy for a forum or blog")
	assert.Contains(t, post(), "It [b]held[/b].")
	phone.Click("Markdown")
	assert.Contains(t, post(), "It **held**.")
}
