package transfer

import (
	"bytes"
	"image"
	"image/jpeg"
	"path"
	"regexp"

	"github.com/muster/muster/internal/battlelog/play"
	"github.com/muster/muster/internal/database/ids"
	"github.com/muster/muster/internal/service/internal/model"
	"github.com/muster/muster/league"
	"github.com/muster/muster/league/view"
)

// maxPictureSide is well beyond the pictures that Muster stores, in pixels.
const maxPictureSide = 4096

func (m *importer) addStories(at string, g *match, matchID string) error {
	authors := map[string]bool{}
	for i, s := range g.Stories {
		at := item(at+".stories", i)
		once(&m.checker, at+".player", authors, s.Player)
		add(m, &model.Story{
			ID: m.rename(s.ID), LeagueID: m.league.ID, MatchID: matchID, PlayerID: m.author(at+".player", s.Player),
			Markdown: m.story(at+".markdown", s.Markdown), WrittenAt: m.instant(at+".at", s.At),
		})
	}
	for i, n := range g.Notes {
		at := item(at+".notes", i)
		m.Between(at+".round", n.Round, 0, view.MaxGameRound)
		add(m, &model.Note{
			ID: m.rename(n.ID), LeagueID: m.league.ID, MatchID: matchID, PlayerID: m.author(at+".player", n.Player),
			GameRound: n.Round, Text: m.prose(at+".text", n.Text), CreatedAt: m.instant(at+".at", n.At),
		})
	}
	return each(m, at+".photos", g.photos, func(at string, p *picture) error {
		size := m.measure(at+".image", p.Image)
		m.measure(at+".thumbnail", p.Thumbnail)
		m.Between(at+".round", p.Round, 0, view.MaxGameRound)
		add(m, &model.Photo{
			ID: m.rename(p.ID), LeagueID: m.league.ID, MatchID: matchID, PlayerID: m.author(at+".player", p.Player),
			Caption: m.Line(at+".caption", p.Caption, maxProse), CreatedAt: m.instant(at+".at", p.At),
			GameRound: p.Round, Width: size.Width, Height: size.Height, Image: p.Image, Thumbnail: p.Thumbnail,
		})
		return nil
	})
}

var photoAddress = regexp.MustCompile(`/photos/[a-z2-7]{16}\b`)

// story checks a story, and points the photos within it at their new ids, which they may not have taken yet.
func (m *importer) story(place, markdown string) string {
	return photoAddress.ReplaceAllStringFunc(m.prose(place, markdown), func(address string) string {
		return "/photos/" + m.newIDs.derive(path.Base(address))
	})
}

// author returns nil for staff.
func (m *importer) author(place, playerID string) *string {
	if playerID == "" {
		return nil
	}
	return new(m.player(place, playerID))
}

// measure reads only a picture's header. Encoding it afresh would lose detail with every move.
func (m *importer) measure(place string, file []byte) image.Config {
	size, err := jpeg.DecodeConfig(bytes.NewReader(file))
	if err != nil || max(size.Width, size.Height) > maxPictureSide {
		m.Fail(place, "This is not a JPEG picture of up to %d pixels a side.", maxPictureSide)
	}
	return size
}

func (m *importer) addTracked(at string, t *tracked, matchID string) {
	if t == nil {
		return
	}
	m.Between(at+".revision", t.Revision, 0, league.MaxScore)
	stored := play.Stored{Log: m.log(at+".log", t.Log)}
	for i, version := range t.SetAside {
		at := item(at+".set_aside", i)
		stored.Versions = append(stored.Versions, play.Version{
			ID: ids.Derive(matchID, at), By: model.ID(m.author(at+".by", version.By)), Open: version.Unchosen, Log: m.log(at+".log", version.Log),
		})
	}
	add(m, &model.TrackedGame{
		MatchID: matchID, LeagueID: m.league.ID, Revision: t.Revision, Log: stored, UpdatedAt: m.instant(at+".updated_at", t.UpdatedAt),
	})
}
