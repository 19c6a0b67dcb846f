package forum_test

import (
	"html"
	"regexp"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
	"github.com/yuin/goldmark"
	"github.com/yuin/goldmark/extension"
	markup "github.com/yuin/goldmark/renderer/html"

	"github.com/muster/muster/internal/files/forum"
)

const post = `<h1>Fog</h1>
<p><strong>Bold</strong>, <em>slanted</em> and <del>gone</del><br>
<a href="https://example.com/a_(b)">a link</a> and <code>a*b</code></p>
<p><img src="https://example.com/p" alt="The [ridge]"></p>
<blockquote>
<p>One</p>
<p>Two</p>
</blockquote>
<ol>
<li>First
<ul>
<li>Inner</li>
</ul>
</li>
</ol>
<pre><code>[/code]
` + "```" + `
</code></pre>
<table>
<thead>
<tr>
<th>Unit</th>
<th>Kills</th>
</tr>
</thead>
<tbody>
<tr>
<td>A|B</td>
<td>2</td>
</tr>
</tbody>
</table>`

func TestEveryElementOfAStoryIsRewritten(t *testing.T) {
	written, err := forum.BBCode(post)
	require.NoError(t, err)
	assert.Equal(t, "[b]Fog[/b]\n\n[b]Bold[/b], [i]slanted[/i] and [s]gone[/s]\n[url=https://example.com/a_%28b%29]a link[/url] and a*b\n\n"+
		"[img]https://example.com/p[/img]\n\n[quote]One\n\nTwo[/quote]\n\n[list=1]\n[*]First\n[list]\n[*]Inner\n[/list]\n[/list]\n\n"+
		"[code][\u200b/code]\n```[/code]\n\n[table]\n[tr][td][b]Unit[/b][/td][td][b]Kills[/b][/td][/tr]\n[tr][td]A|B[/td][td]2[/td][/tr]\n[/table]\n", written)

	assert.Equal(t, strings.Replace(post, "(b)", "%28b%29", 1), throughMarkdown(t, post))
}

// throughMarkdown returns what a blog that allows HTML would make of a post's Markdown.
func throughMarkdown(t *testing.T, post string) string {
	t.Helper()
	written, err := forum.Markdown(post)
	require.NoError(t, err)
	var page strings.Builder
	require.NoError(t, goldmark.New(goldmark.WithExtensions(extension.GFM), goldmark.WithRendererOptions(markup.WithUnsafe())).Convert([]byte(written), &page))
	return strings.TrimSpace(page.String())
}

var awkward = []string{
	"[b]Bo[/b]", "[url=https://example.com]Bo", "[/td][/tr][/table]", "[img]x[/img]", "[*]", "<script>alert(1)</script>", "A &amp; B",
	"**Bo**", "_Bo_ :*x*", "`Bo`", "~~Bo~~", "![a](https://example.com/a.png)", "[a]: /b", "A | B", `Bo\`, `\*Bo\*`, "# Bo #", "> Bo", "- Bo", "+ Bo",
	"1. Bo", "7)", "---", "===", "www.example.com", "https://example.com", "bo@example.com", "Bo!", "{{ site }}", `"Bo" O'Neil`,
}

func TestNamesStayTextWhereverTheyStand(t *testing.T) {
	tags := regexp.MustCompile(`\[/?[a-z*]+[^\]]*\]`)
	for _, frame := range []string{
		"<h1>NAME</h1>", "<p>NAME</p>", "<p>Before<br>\nNAME</p>", "<ul>\n<li>NAME</li>\n</ul>", `<p>NAME<a href="https://example.com">NAME</a></p>`,
		"<table>\n<thead>\n<tr>\n<th>NAME</th>\n</tr>\n</thead>\n</table>",
	} {
		plain, err := forum.BBCode(frame)
		require.NoError(t, err)
		for _, name := range awkward {
			post := strings.ReplaceAll(frame, "NAME", strings.ReplaceAll(strings.ReplaceAll(html.EscapeString(name), "&#34;", "&quot;"), "&#39;", "'"))
			assert.Equal(t, post, throughMarkdown(t, post))

			written, err := forum.BBCode(post)
			require.NoError(t, err)
			assert.Equal(t, tags.FindAllString(plain, -1), tags.FindAllString(written, -1), name)
			assert.Equal(t, strings.ReplaceAll(plain, "NAME", name), strings.ReplaceAll(written, "\u200b", ""))
		}
	}
}
