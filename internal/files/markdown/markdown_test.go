package markdown

import (
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
)

func TestAStoryLoadsNothingAndLinksOnlyToTheWebAndMail(t *testing.T) {
	const rel = ` rel="nofollow ugc noreferrer"`
	for story, want := range map[string]string{
		"# Big\n**a**\n~~b~~":                    "<h3>Big</h3>\n<p><strong>a</strong><br>\n<del>b</del></p>",
		"<script>alert(1)</script>":              "<p>&lt;script&gt;alert(1)&lt;/script&gt;</p>",
		"a <b onclick=x>b</b> <!-- c -->":        "<p>a &lt;b onclick=x&gt;b&lt;/b&gt; &lt;!-- c --&gt;</p>",
		"[a](javascript:x) [*b*](JaVaScRiPt:x)":  "<p>a <em>b</em></p>",
		"[a](java&#115;cript:x) [b](data:x)":     "<p>a b</p>",
		"[a](//example.com) [b](/sign-out)":      "<p>a b</p>",
		"<javascript:alert(1)> [](data:<b>)":     "<p>javascript:alert(1) data:&lt;b&gt;</p>",
		"[a][x]\n\n[x]: vbscript:y":              "<p>a</p>",
		"![a](data:image/png;base64,AAAA)":       "<p>a</p>",
		"![map](https://example.com/a.png)":      `<p><a href="https://example.com/a.png"` + rel + `>map</a></p>`,
		"[![a](http://x.example/a)](http://y.z)": `<p><a href="http://y.z"` + rel + `>a</a></p>`,
		"see www.example.com":                    `<p>see <a href="http://www.example.com"` + rel + `>www.example.com</a></p>`,
	} {
		html := HTML(story, nil)
		assert.Equal(t, want, strings.TrimSpace(html), story)
	}
}

func TestATangledStoryStaysAsItWasTyped(t *testing.T) {
	for _, story := range []string{strings.Repeat("> - ", 32) + "<b>", strings.Repeat("[a](", 501) + "<b>", strings.Repeat("|a", 200) + "\n" + strings.Repeat("|-", 200) + strings.Repeat("\na", 200) + "<b>"} {
		html := HTML(story, nil)
		assert.Regexp(t, `^<p class="story">[^<]+&lt;b&gt;</p>$`, html)
	}
}

func TestAStoryShowsItsOwnPhotosAndNoOthers(t *testing.T) {
	own := Photo{ID: "own", URL: "/photos/own", Alt: `"Bo" <b> [*x*] &amp; \`, Width: 4, Height: 3}
	const captioned = `&quot;Bo&quot; &lt;b&gt; [*x*] &amp;amp; \`
	image := func(alt string) string {
		return `<p><img src="/photos/own" alt="` + alt + `" width="4" height="3" loading="lazy"></p>`
	}
	for story, want := range map[string]string{
		own.Markup():                           image(captioned),
		"![](/photos/own/thumbnail)":           image(captioned),
		"![a](https://example.com/photos/own)": image("a"),
		"![a](/photos/other)":                  "<p>a</p>",
		"![a](/photos/own/../../sign-out)":     "<p>a</p>",
		"![a](//example.com/photos/own?x)":     "<p>a</p>",
	} {
		assert.Equal(t, want, strings.TrimSpace(HTML(story, []Photo{own})), story)
	}
}

func TestATableIsDrawnWithoutStylesAndIsNoExcerpt(t *testing.T) {
	const story = "| Unit | Kills |\n|---|--:|\n| <b> | 2 |\n\nAfter"
	assert.Equal(t, `<table tabindex="0"><thead><tr><th>Unit</th><th align="right">Kills</th></tr></thead>`+
		`<tbody><tr><td>&lt;b&gt;</td><td align="right">2</td></tr></tbody></table><p>After</p>`, strings.ReplaceAll(HTML(story, nil), "\n", ""))
	_, opening := Excerpt(story)
	assert.Equal(t, "After", opening)
}

func TestAnExcerptIsPlainShortAndWithoutAddresses(t *testing.T) {
	headline, opening := Excerpt("# The *ridge*\nFish &amp; [chips](https://example.com)\\!\nhttp://192.0.2.1:8080/p/TOKEN shop.example/p/TOKEN\n\n- one\n- two\n\n## Later")
	assert.Equal(t, "The ridge", headline)
	assert.Equal(t, "Fish & chips! one two", opening)

	_, opening = Excerpt(strings.Repeat("déjà vu, ", 40))
	assert.Equal(t, strings.Repeat("déjà vu, ", 19)+"déjà vu…", opening)
}

func BenchmarkHostileStory(b *testing.B) {
	for _, unit := range []string{"> ", "[", "*a ", "![[", "- ", "[a](", "a@"} {
		story := strings.Repeat(unit, 20000/len(unit)) + "x"
		b.Run(unit, func(b *testing.B) {
			for b.Loop() {
				HTML(story, nil)
			}
		})
	}
}
