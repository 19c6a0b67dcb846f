package stories_test

import (
	"bytes"
	"image/jpeg"
	"regexp"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
	"github.com/yuin/goldmark"
	"github.com/yuin/goldmark/extension"
	markup "github.com/yuin/goldmark/renderer/html"
	"golang.org/x/net/html"

	"github.com/muster/muster/internal/service/leagues"
	"github.com/muster/muster/internal/service/players"
	"github.com/muster/muster/internal/service/stories"
	"github.com/muster/muster/internal/testkit/shop"
	"github.com/muster/muster/league"
	"github.com/muster/muster/league/view"
)

func (g game) post() view.Post {
	g.t.Helper()
	post, err := g.Stories.Post(g.t.Context(), g.ada.Actor, g.match.ID)
	require.NoError(g.t, err)
	return post
}

// shown returns the elements of a page, each with any address, and its words.
func shown(t *testing.T, page string) (elements []string, words string) {
	t.Helper()
	root, err := html.Parse(strings.NewReader(page))
	require.NoError(t, err)
	for node := range root.Descendants() {
		if node.Type == html.TextNode {
			words += node.Data
			continue
		}
		element := []string{node.Data}
		for _, a := range node.Attr {
			if a.Key == "src" || a.Key == "href" {
				element = append(element, a.Val)
			}
		}
		elements = append(elements, strings.Join(element, " "))
	}
	return elements, strings.Join(strings.Fields(words), " ")
}

func TestWhatPeopleTypedStaysTextInEachKindOfPost(t *testing.T) {
	const awkward = `[u]<u>*Bo*</u>|&amp;_![x](www.x.example)`
	shop.Each(t, func(t *testing.T, s *shop.Shop) {
		g := game{Shop: s, t: t, league: s.League(1, leagues.SettingsInput{Name: new("L" + awkward)})}
		g.league.Add(players.PlayerInput{Name: "N" + awkward, Faction: "F" + awkward})
		g = g.at(g.league.Pair().Matches[0])
		g.note(g.ada.Actor, "T"+awkward+"\n# Two", new(1))
		inline, loose := g.snap(g.ada.Actor, ""), g.snap(g.bo.Actor, "C"+awkward)
		g.logged(strings.NewReplacer("Scout team", "U"+awkward, "weapon rocket", `weapon rocket "W`+awkward+`"`).Replace(example(t)))
		g.confirm()
		require.NoError(t, g.write(g.ada.Actor, "**Bold** [u] <u>\n\n![Mine](/photos/"+inline.ID+") ![Theirs](https://example.com/a.png)\n\n| A |\n|-|\n| 1 |\n\n```\nopen"))

		post := g.post()
		elements, words := shown(t, post.HTML)
		for _, field := range "LNFTCUW" {
			assert.Contains(t, words, string(field)+awkward)
			assert.Contains(t, strings.ReplaceAll(post.BBCode, "\u200b", ""), string(field)+awkward)
		}
		address := shop.BaseURL + "/matches/" + g.match.ID + "/battle-report"
		assert.Equal(t, []string{
			"img " + address + "/picture.jpg", "img " + shop.BaseURL + "/photos/" + inline.ID, "a https://example.com/a.png",
			"img " + shop.BaseURL + "/photos/" + loose.ID, "a " + address,
		}, regexp.MustCompile(`(?m)^(u|\w+ .*)$`).FindAllString(strings.Join(elements, "\n"), -1))
		assert.NotRegexp(t, `\[(u|x)\]`, post.BBCode)
		assert.Contains(t, post.BBCode, "[b]Bold[/b]")

		var blog strings.Builder
		lax := goldmark.New(goldmark.WithExtensions(extension.GFM), goldmark.WithRendererOptions(markup.WithUnsafe()))
		require.NoError(t, lax.Convert([]byte(post.Markdown), &blog))
		blogElements, blogWords := shown(t, blog.String())
		assert.Equal(t, elements, blogElements)
		assert.Equal(t, words, blogWords)
	})
}

func TestAPrivateLeagueIsSharedOnlyByItsReadersAndWithoutAddresses(t *testing.T) {
	shop.Each(t, func(t *testing.T, s *shop.Shop) {
		g := game{Shop: s, t: t, league: s.League(2, leagues.SettingsInput{Visibility: new(league.Private)})}
		g = g.at(g.league.Pair().Matches[0])
		g.win("![The ridge](/photos/" + g.snap(g.ada.Actor, "").ID + ")")
		g.snap(g.ada.Actor, "")
		assert.Contains(t, g.post().HTML, "The ridge")
		assert.NotRegexp(t, "<img|href", g.post().HTML)

		require.NoError(t, failure(g.Stories.Picture(t.Context(), g.ada.Actor, g.match.ID)))
		shop.Refused(t, failure(g.Stories.Picture(t.Context(), shop.Stranger, g.match.ID)), "unauthenticated")
		shop.Refused(t, failure(g.Stories.Post(t.Context(), shop.Stranger, g.match.ID)), "unauthenticated")
	})
}

func TestThePictureIsDrawnOnceAndFollowsWhatItShows(t *testing.T) {
	eachGame(t, func(t *testing.T, g game) {
		draw := func() view.File {
			file, err := g.Stories.Picture(t.Context(), shop.Stranger, g.match.ID)
			require.NoError(t, err)
			return file
		}
		g.win("")
		waiting := draw()
		size, err := jpeg.DecodeConfig(bytes.NewReader(waiting.Content))
		require.NoError(t, err)
		assert.Equal(t, [2]int{1200, 630}, [2]int{size.Width, size.Height})
		assert.Same(t, &waiting.Content[0], &draw().Content[0])

		g.confirm()
		final := draw()
		photo := g.snap(g.bo.Actor, "")
		illustrated := draw()
		require.NoError(t, failure(g.Stories.RemovePhoto(t.Context(), g.Staff, photo.ID)))
		assert.Equal(t, final, draw())
		require.NoError(t, failure(g.People.Erase(t.Context(), g.ada.Actor, g.ada.Person)))
		assert.Len(t, map[string]bool{string(waiting.Content): true, string(final.Content): true, string(illustrated.Content): true, string(draw().Content): true}, 4)
	})
}

func TestAPreviewShowsOnlyThisGamesPhotosAndStoresNothing(t *testing.T) {
	eachGame(t, func(t *testing.T, g game) {
		other := g.at(g.league.Round(1).Matches[1])
		own, foreign := g.snap(g.bo.Actor, "Ours"), other.snap(other.bo.Actor, "Theirs")
		g.win("")
		in := stories.StoryInput{Markdown: "![](/photos/" + own.ID + ") ![No](/photos/" + foreign.ID + ")"}
		preview, err := g.Stories.Preview(t.Context(), g.ada.Actor, g.match.ID, in)
		require.NoError(t, err)
		assert.Equal(t, `<p><img src="/photos/`+own.ID+`" alt="Ours" width="700" height="70" loading="lazy"> No</p>`+"\n", preview.HTML)
		assert.Empty(t, g.told())

		require.NoError(t, g.write(g.ada.Actor, in.Markdown))
		assert.Equal(t, preview.HTML, g.read().Stories[0].HTML)
	})
}
