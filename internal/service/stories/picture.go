package stories

import (
	"cmp"
	"context"
	"crypto/sha256"
	"fmt"
	"slices"
	"strconv"

	"github.com/muster/muster/internal/auth"
	"github.com/muster/muster/internal/files/poster"
	"github.com/muster/muster/league/view"
	"github.com/muster/muster/matches"
)

// cachedPictures take about 100 KB each.
const cachedPictures = 64

// Picture draws a match's result for link previews and sharing, for anyone who may read its league.
// Its name changes whenever its content does.
func (s *Service) Picture(ctx context.Context, actor auth.Actor, matchID string) (view.File, error) {
	// The report is read for every caller, and the cache is keyed by what they were shown,
	// so it can give nobody more than that, nor anything that has since been removed.
	r, err := s.read(ctx, actor, matchID)
	if err != nil {
		return view.File{}, err
	}
	sheet, photoID := r.poster(), ""
	if len(r.Photos) > 0 {
		photoID = r.Photos[0].ID
	}
	digest := sha256.Sum256(fmt.Appendf(nil, "%#v %s", sheet, photoID))
	file := view.File{Name: fmt.Sprintf("report-%x.jpg", digest[:12]), MediaType: poster.MediaType}
	var cached bool
	if file.Content, cached = s.pictures.Get(file.Name); cached {
		return file, nil
	}
	var photo view.File
	if photoID != "" {
		if photo, err = s.Image(ctx, actor, photoID); err != nil {
			return view.File{}, err
		}
	}
	if file.Content, err = sheet.Draw(photo.Content); err != nil {
		return view.File{}, err
	}
	s.pictures.Add(file.Name, file.Content)
	return file, nil
}

var outcomeWords = map[matches.Outcome]string{matches.Win: "Won", matches.Draw: "Drew", matches.Loss: "Lost"}

// poster is the gist of a report, with which a post opens too.
func (r reading) poster() poster.Poster {
	sheet := poster.Poster{League: r.league.Settings.Name, Place: r.league.Settings.Terms().Report.Title() + " · " + r.Match.Place(), Footnote: r.caveat()}
	scored := r.Match.Forfeit == "" && slices.ContainsFunc(r.Result, func(seat matches.Seat) bool { return seat.Score != 0 })
	for _, seat := range r.Match.Seats {
		result, _ := r.Result.Seat(seat.Player)
		row := poster.Seat{
			Name: seat.Name, Faction: view.Allegiance(seat.Side, seat.Faction), Outcome: outcomeWords[result.Outcome], Won: result.Outcome == matches.Win,
			Strength: r.strengthOf(seat.Player),
		}
		if scored {
			row.Score = strconv.Itoa(result.Score)
		}
		sheet.Seats = append(sheet.Seats, row)
	}
	if r.Battle != nil && len(r.Battle.TurningPoints) > 0 {
		// The last change of lead decided the game, and without one the last turning point comes nearest.
		points := r.Battle.TurningPoints
		chief := points[len(points)-1]
		for _, point := range points {
			if point.Kind == view.TurnLead {
				chief = point
			}
		}
		sheet.Footnote = cmp.Or(sheet.Footnote, "Turning point: "+chief.Title+".")
	}
	return sheet
}

// caveat says why a result is not simply that of a game that was played, or is empty.
func (r reading) caveat() string {
	switch {
	case r.Match.Void:
		return "The game is void."
	case r.Match.Forfeit != "":
		return "The game was not played."
	case r.Match.Status != matches.Final:
		return "The result is not final yet."
	}
	return ""
}

// strengthOf returns a player's strength at each stage, or nothing if the log shows no losses.
func (r reading) strengthOf(playerID string) (percents []int) {
	if r.Battle == nil || len(r.Battle.Losses) == 0 {
		return nil
	}
	for side := range r.Battle.Log.Sides {
		if r.Battle.Log.Sides[side].ID == playerID {
			for _, stage := range r.Battle.Stages {
				percents = append(percents, stage.Strength[side])
			}
		}
	}
	return percents
}
