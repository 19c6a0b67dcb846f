package stories

import (
	"context"
	_ "embed" // for the template
	"html/template"
	"strings"

	"github.com/muster/muster/internal/auth"
	"github.com/muster/muster/internal/fault"
	"github.com/muster/muster/internal/files/forum"
	"github.com/muster/muster/internal/files/markdown"
	"github.com/muster/muster/internal/files/poster"
	"github.com/muster/muster/internal/http/links"
	"github.com/muster/muster/league"
	"github.com/muster/muster/league/view"
)

//go:embed post.html
var postSource string

var postTemplate = template.Must(template.New("post").Funcs(template.FuncMap{
	"lines": func(text string) []string { return strings.FieldsFunc(text, func(r rune) bool { return r == '\n' }) },
}).Parse(postSource))

// post is what the template shows.
type post struct {
	Title, Term, Caveat string
	Poster              poster.Poster
	// Link and Picture are absolute addresses, and empty in a private league.
	Link, Picture string
	TurningPoints []view.TurningPoint
	Stories       []postStory
	Rounds        []view.GameRound
	base          links.Base
}

type postStory struct {
	Author string
	HTML   template.HTML
}

// PhotoURL is the address at which anybody finds a photo of a public league.
func (p post) PhotoURL(id string) string { return p.base.To("/photos/" + id) }

// Post writes a match's battle report for a forum or a blog, for anyone who may read its league.
// That of a private league has no pictures and no link, which its readers could not open.
func (s *Service) Post(ctx context.Context, actor auth.Actor, matchID string) (written view.Post, err error) {
	r, err := s.read(ctx, actor, matchID)
	if err != nil {
		return written, err
	}
	defer fault.Step(&err, "write the post")
	var page strings.Builder
	if err := postTemplate.Execute(&page, r.post(s.links)); err != nil {
		return written, err
	}
	written.HTML = page.String()
	if written.BBCode, err = forum.BBCode(written.HTML); err != nil {
		return written, err
	}
	written.Markdown, err = forum.Markdown(written.HTML)
	return written, err
}

func (r reading) post(base links.Base) post {
	p := post{Term: r.league.Settings.Terms().Report.One(), Caveat: r.caveat(), Poster: r.poster(), base: base}
	var names []string
	for _, seat := range r.Match.Seats {
		names = append(names, seat.Name)
	}
	p.Title = strings.Join(names, " v ")
	if r.league.Visibility == league.Public {
		p.Link = base.Match(r.Match.ID) + "/battle-report"
		p.Picture = p.Link + "/picture.jpg"
	} else {
		r.Photos = nil
	}
	if r.Battle != nil {
		p.TurningPoints = r.Battle.TurningPoints
	}
	for i, story := range r.Stories {
		r.Stories[i].HTML = markdown.HTML(story.Markdown, inline(r.Photos, base.String()))
		p.Stories = append(p.Stories, postStory{story.AuthorName, template.HTML(r.Stories[i].HTML)}) //nolint:gosec // markdown.HTML escapes all that was typed
	}
	p.Rounds = r.ByRound()
	return p
}

// inline returns the photos that a story of their game may show, at addresses that begin with root.
func inline(photos []view.Photo, root string) []markdown.Photo {
	own := make([]markdown.Photo, len(photos))
	for i, p := range photos {
		own[i] = markdown.Photo{ID: p.ID, URL: root + "/photos/" + p.ID, Alt: p.Alt(), Width: p.Width, Height: p.Height}
	}
	return own
}
