package transfer

import (
	"cmp"
	"encoding/json"

	"github.com/muster/muster/internal/service/internal/model"
	"github.com/muster/muster/rules/battle"
)

func (x *exporter) addStories(games map[string]*match, options ExportOptions) {
	for _, s := range find[model.Story](x, x.InLeague().Order("seq")) {
		g := games[s.MatchID]
		g.Stories = append(g.Stories, story{stamp: stamp{s.ID, s.WrittenAt}, Player: model.ID(s.PlayerID), Markdown: s.Markdown})
	}
	for _, n := range find[model.Note](x, x.InLeague().Order("seq")) {
		g := games[n.MatchID]
		g.Notes = append(g.Notes, note{stamp: stamp{n.ID, n.CreatedAt}, Player: model.ID(n.PlayerID), Round: n.GameRound, Text: n.Text})
		x.doc.Version = max(x.doc.Version, 2)
	}
	if options.WithoutPhotos {
		return
	}
	for _, p := range find[model.Photo](x, x.InLeague().Omit("image", "thumbnail").Order("seq")) {
		g := games[p.MatchID]
		g.Photos = append(g.Photos, picture{
			stamp: stamp{p.ID, p.CreatedAt}, Player: model.ID(p.PlayerID), Caption: p.Caption, Round: p.GameRound,
		})
		if p.GameRound > 0 {
			x.doc.Version = max(x.doc.Version, 2)
		}
	}
}

func (x *exporter) addTracked(games map[string]*match) {
	encode := func(log battle.Log) battleLog {
		text, err := json.Marshal(log)
		x.err = cmp.Or(x.err, err)
		return text
	}
	for _, t := range find[model.TrackedGame](x, x.InLeague()) {
		game := &tracked{Revision: t.Revision, Log: encode(t.Log.Log), UpdatedAt: t.UpdatedAt}
		for _, version := range t.Log.Versions {
			game.SetAside = append(game.SetAside, gameVersion{By: version.By, Unchosen: version.Open, Log: encode(version.Log)})
			x.doc.Version = max(x.doc.Version, 2)
		}
		games[t.MatchID].Tracked = game
	}
}
