package transfer

import (
	"cmp"
	"crypto/sha256"
	"encoding/json"
	"errors"
	"hash"
	"io"
	"slices"
	"strings"

	"github.com/muster/muster/internal/fault"
	"github.com/muster/muster/league"
	"github.com/muster/muster/league/view"
	"github.com/muster/muster/matches"
	"github.com/muster/muster/scoring"
)

// What a plain league file need not say.
const (
	unnamedLeague  = "Imported league"
	importedReason = "Imported from a league file."
)

// source is a file of which all has been read but its games, friendlies, history and army lists.
type source struct {
	*document
	file io.ReaderAt
	// plain is what the file has of a plain league file.
	plain                      *league.File
	games, friendlies, history []span
	// lists has each player's army lists.
	lists, membersLists [][]span
	outline             outline
	// fingerprint goes by what was decoded, so that it is the same for a file saved with other spacing.
	fingerprint hash.Hash
}

// read checks all that a plain league file has, and that the rest can be decoded. It fills in what is left out.
func (s *Service) read(file io.ReaderAt, size int64) (*source, error) {
	top, err := cut(file, "", span{size: size}, "players", "games", "friendlies", "history")
	if err != nil {
		return nil, err
	}
	f := &source{file: file, games: top.lists["games"], friendlies: top.lists["friendlies"], history: top.lists["history"], fingerprint: sha256.New()}
	head, err := f.withPlayers(top)
	if err != nil {
		return nil, err
	}
	if f.plain, err = f.parsePlain(head); err != nil {
		return nil, err
	}
	doc := &document{Settings: league.DefaultSettings()}
	// A file that does not say may be a private league's.
	doc.Visibility = league.Private
	if err := decodeInto(doc, "", head, maxHeldWeight); err != nil {
		return nil, err
	}
	preset, _ := doc.System.Settings()
	doc.Name, doc.Ruleset = cmp.Or(strings.TrimSpace(doc.Name), unnamedLeague), cmp.Or(doc.Ruleset, preset.Ruleset, league.NoRuleset)
	doc.Format, doc.OddField = cmp.Or(doc.Format, league.Swiss), cmp.Or(doc.OddField, league.OddBye)
	// The plain file has had what it left out filled in from its system.
	doc.Scoring, doc.Points, doc.Tiebreaks = f.plain.Scoring, f.plain.Points, f.plain.Tiebreaks
	doc.AcrossSides, doc.Sides = f.plain.AcrossSides, f.plain.Sides
	if doc.Tiebreaks == nil {
		doc.Tiebreaks = scoring.DefaultTiebreaks()
	}
	doc.checkInThoseWhoCame()
	f.document, f.outline = doc, outlineOf(doc, f.plain)
	f.unnestMembers()
	doc.Rounds = f.outline.Rounds
	if doc.Settings, err = s.checkSettings(doc.Settings); err != nil {
		return nil, err
	}
	if err := f.checkLibrary(); err != nil {
		return nil, err
	}
	return f, f.takeFingerprint()
}

// withPlayers returns the top of the file with its players put back, less their army lists.
func (f *source) withPlayers(top piece) ([]byte, error) {
	lists := 0
	without := func(found *[][]span, place string, at span) (piece, error) {
		p, err := cut(f.file, place, at, "lists", "members")
		if lists += len(p.lists["lists"]); lists > maxElements {
			return p, refuse(place, errTooLarge.Error())
		}
		*found = append(*found, p.lists["lists"])
		return p, err
	}
	return withList(top.json, "players", top.lists["players"], func(place string, at span) ([]byte, error) {
		team, err := without(&f.lists, place, at)
		if err != nil {
			return nil, err
		}
		return withList(team.json, "members", team.lists["members"], func(member string, at span) ([]byte, error) {
			p, err := without(&f.membersLists, place+"."+member, at)
			return p.json, err
		})
	})
}

// gameWeight is for a game that is kept, and again for each of its seats. It is about twice their size, for the garbage collector.
const gameWeight = 200

// parsePlain reads the file as the command line would, but its games one at a time.
func (f *source) parsePlain(head []byte) (*league.File, error) {
	weight := weigh(head)
	if weight > maxHeldWeight {
		return nil, refuse("", errTooLarge.Error())
	}
	plain, err := league.ParseFile(head)
	if err != nil {
		return nil, atItsPlace(err)
	}
	if plain.Games, err = f.plainGames("games", f.games, &weight); err != nil {
		return nil, err
	}
	if plain.Friendlies, err = f.plainGames("friendlies", f.friendlies, &weight); err != nil {
		return nil, err
	}
	plain, err = plain.Judged()
	return plain, atItsPlace(err)
}

// plainGames reads a list of games as a plain file has them, and adds to the weight of what is held.
func (f *source) plainGames(list string, spans []span, weight *int) (games []league.Game, _ error) {
	for i, at := range spans {
		game, p, err := load[league.Game](f.file, item(list, i), at, "reports", "photos", "boards", "boards_set_aside")
		if err != nil {
			return nil, err
		}
		if len(p.lists["boards"]) > 0 && list != "games" {
			return nil, refuse(item(list, i)+".boards", "only a game between two squads has boards")
		}
		if game.Boards, err = f.plainGames(item(list, i)+".boards", p.lists["boards"], weight); err != nil {
			return nil, err
		}
		game.Reason, game.Seats = "", slices.Clone(game.Seats)
		if *weight += weighGame(game); *weight > maxHeldWeight {
			return nil, refuse(list, errTooLarge.Error())
		}
		games = append(games, *game)
	}
	return games, nil
}

func weighGame(game *league.Game) int {
	weight := gameWeight + byteWeight*len(game.Bye)
	for _, s := range game.Seats {
		weight += gameWeight + byteWeight*(len(s.Player)+len(s.Outcome)+len(*cmp.Or(s.Faction, new("")))+len(*cmp.Or(s.Side, new(""))))
		for key := range s.Values {
			weight += gameWeight + byteWeight*len(key)
		}
	}
	return weight
}

func atItsPlace(err error) error {
	if bad, ok := errors.AsType[*league.FileError](err); ok {
		return refuse(bad.Place, bad.Cause)
	}
	return err
}

// withList returns an object with a list under one more key, made of what element gives for each span.
func withList(object []byte, key string, spans []span, element func(place string, at span) ([]byte, error)) ([]byte, error) {
	if spans == nil {
		return object, nil
	}
	longer := append(withKey(slices.Clone(object[:len(object)-1]), key), '[')
	for i, at := range spans {
		content, err := element(item(key, i), at)
		if err != nil {
			return nil, err
		}
		if i > 0 {
			longer = append(longer, ',')
		}
		if longer = append(longer, content...); len(longer) > maxValueBytes {
			return nil, refuse(key, errTooLarge.Error())
		}
	}
	return append(longer, "]}"...), nil
}

// takeFingerprint decodes every piece, so a value of the wrong kind is found before anything is locked.
func (f *source) takeFingerprint() error {
	if err := json.NewEncoder(f.fingerprint).Encode(f.document); err != nil {
		return err
	}
	for i, lists := range f.lists {
		if err := digest[armyList](f, f.Players[i].place+".lists", lists); err != nil {
			return err
		}
	}
	if err := cmp.Or(f.digestGames("games", len(f.games), f.game), f.digestGames("friendlies", len(f.friendlies), f.friendly)); err != nil {
		return err
	}
	return digest[entry](f, "history", f.history)
}

func (f *source) digestGames(list string, count int, read func(int) (*match, error)) error {
	for i := range count {
		g, err := read(i)
		if err != nil {
			return err
		}
		if err := cmp.Or(f.digestGame(item(list, i), g), f.eachBoard(item(list, i), g, f.digestGame)); err != nil {
			return err
		}
	}
	return json.NewEncoder(f.fingerprint).Encode(count)
}

func (f *source) digestGame(at string, g *match) error {
	return cmp.Or(json.NewEncoder(f.fingerprint).Encode(g), digest[report](f, at+".reports", g.reports), digest[picture](f, at+".photos", g.photos))
}

func digest[T any](f *source, list string, spans []span) error {
	encoder := json.NewEncoder(f.fingerprint)
	for i, at := range spans {
		value, _, err := load[T](f.file, item(list, i), at)
		if err = cmp.Or(err, encoder.Encode(value)); err != nil {
			return err
		}
	}
	return encoder.Encode(len(spans))
}

func (f *source) game(i int) (*match, error) {
	return f.match(item("games", i), f.games[i], &f.plain.Games[i], f.Teams.Boards() > 0)
}

func (f *source) friendly(i int) (*match, error) {
	return f.match(item("friendlies", i), f.friendlies[i], &f.plain.Friendlies[i], false)
}

// match reads a game, but for its reports and photos.
func (f *source) match(place string, at span, plain *league.Game, betweenSquads bool) (*match, error) {
	g, p, err := load[match](f.file, place, at, "reports", "photos", "boards", "boards_set_aside")
	if err != nil {
		return nil, err
	}
	g.reports, g.photos = p.lists["reports"], p.lists["photos"]
	if g.plain, g.betweenSquads = plain, betweenSquads && g.Bye == ""; g.betweenSquads {
		g.boards, g.setAside = p.lists["boards"], p.lists["boards_set_aside"]
	}
	if len(plain.Seats) > 0 && plain.Seats[0].Player != g.Seats[0].Player {
		slices.Reverse(g.Seats) // A board's seats are put in the order of its squads.
	}
	for j, judged := range plain.Seats {
		g.Seats[j].Outcome, g.Seats[j].Score, g.Seats[j].Values = judged.Outcome, judged.Score, judged.Values
	}
	switch {
	case f.addedUp(g) && plain.Pending():
		g.Status = matches.Open
	case f.addedUp(g):
		g.Status = matches.Final
	case len(g.Seats) > 0:
		g.complete()
	}
	return g, nil
}

// refuse blames a place in the file, or with none the file as a whole.
func refuse(place, cause string) error {
	return fault.Invalid(cmp.Or(place, "file"), "%s", sentence(cause))
}

func sentence(cause string) string {
	return strings.ToUpper(cause[:1]) + strings.TrimSuffix(cause[1:], ".") + "."
}

// complete makes a result that came with no report into one entered by staff, which they can undo.
func (m *match) complete() {
	if m.Bye != "" || m.Status != "" || len(m.reports) > 0 {
		return
	}
	if m.Status = matches.Open; m.Seats[0].Outcome != "" {
		m.enterResult()
	}
	if m.Void {
		m.settle(report{stamp: stamp{ID: "void"}, Kind: view.Ruling, Reason: importedReason, Void: true})
		m.Forfeit = false
		for i := range m.Seats {
			s := &m.Seats[i]
			s.Outcome, s.Score, s.Values, s.Points, s.MarkedConceded, s.Conceded = "", 0, nil, nil, s.Conceded, false
		}
	}
}

func (m *match) enterResult() {
	entered := report{stamp: stamp{ID: "result", At: m.At}, Kind: view.StaffReport, Reason: importedReason}
	for _, s := range m.Seats {
		entered.Seats = append(entered.Seats, result{Player: s.Player, Outcome: s.Outcome, Score: s.Score, Values: s.Values, Points: s.Points})
	}
	if m.Forfeit {
		entered.Kind, entered.Forfeit = view.Ruling, m.whoTried()
	}
	m.settle(entered)
}

// settle makes a report count, on the word of staff.
func (m *match) settle(r report) {
	before := matchState{Status: m.Status, FinalReport: m.FinalReport, Seats: make([]stance, len(m.Seats))}
	m.Status, m.FinalReport, m.Reports = matches.Final, r.ID, append(m.Reports, r)
	m.Settlements = append(m.Settlements, settlement{Report: r.ID, Before: before})
}

func (m *match) whoTried() league.Forfeit {
	switch {
	case slices.ContainsFunc(m.Seats, func(s seat) bool { return s.Outcome == scoring.Win }):
		return league.OneTried
	case slices.ContainsFunc(m.Seats, func(s seat) bool { return s.Outcome == scoring.Draw }):
		return league.BothTried
	}
	return league.NeitherTried
}
