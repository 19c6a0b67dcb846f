package transfer

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"io"
	"slices"

	"gorm.io/gorm"

	"github.com/muster/muster/internal/auth"
	"github.com/muster/muster/internal/service/internal/lists"
	"github.com/muster/muster/internal/service/internal/model"
	"github.com/muster/muster/internal/service/internal/namesake"
	"github.com/muster/muster/internal/service/internal/query"
	"github.com/muster/muster/internal/service/internal/txn"
	"github.com/muster/muster/league"
	"github.com/muster/muster/league/view"
)

// ExportOptions say what an export leaves out.
type ExportOptions struct{ WithoutPhotos bool }

// Export is ExportStream for a league that fits in memory.
func (s *Service) Export(ctx context.Context, actor auth.Actor, leagueID string, options ExportOptions) (view.File, error) {
	stream, err := s.ExportStream(ctx, actor, leagueID, options)
	if err != nil {
		return view.File{}, err
	}
	content, err := io.ReadAll(stream.Content)
	return view.File{Name: stream.Name, MediaType: stream.MediaType, Content: content}, errors.Join(err, stream.Content.Close())
}

// ExportStream returns a league with everything in it but its secrets. It has people's
// addresses, so it is for the store's staff, and not for a volunteer. It has every
// army list, so staff who play must wait while an opponent's is hidden from them.
func (s *Service) ExportStream(ctx context.Context, actor auth.Actor, leagueID string, options ExportOptions) (view.Stream, error) {
	var name string
	// The file goes to disk first, so that a slow download keeps no transaction open.
	file, err := s.db.Spool(func(w io.Writer) (err error) {
		name, err = txn.View(namesake.AsStored(ctx), s.db, actor, leagueID, func(scope *txn.Scope) (string, error) {
			if err := mayExport(scope); err != nil {
				return "", err
			}
			x, err := gather(scope, options)
			if err != nil {
				return "", fmt.Errorf("read the league: %w", err)
			}
			return x.doc.Name, x.write(w)
		})
		return err
	})
	if err != nil {
		return view.Stream{}, err
	}
	return view.Stream{Name: name + " in full.json", MediaType: "application/json", Size: file.Size, Content: file}, nil
}

// CheckExport returns the refusal that Export would give, if any.
func (s *Service) CheckExport(ctx context.Context, actor auth.Actor, leagueID string) error {
	_, err := txn.View(ctx, s.db, actor, leagueID, func(scope *txn.Scope) (view.Done, error) { return view.Done{}, mayExport(scope) })
	return err
}

func mayExport(scope *txn.Scope) error {
	if err := scope.Role.RequireStoreStaff(); err != nil {
		return err
	}
	return lists.RequireNoneHidden(scope)
}

// exporter fills a document from a league's rows. After a query fails, the rest find nothing.
type exporter struct {
	*txn.Scope
	doc *document
	// games come without their logs and photos, which are read as they are written.
	games, friendlies []match
	history           []entry
	// place is each player's in the file. Lists follow it, and not the random order of ids.
	place map[string]int
	// people and staff are the ids of those who have been mentioned, with repeats.
	people, staff []string
	// entered is how many of the people play in the league.
	entered int
	err     error
}

func gather(scope *txn.Scope, options ExportOptions) (*exporter, error) {
	plain, err := query.File(scope)
	if err != nil {
		return nil, err
	}
	l := scope.League
	x := &exporter{Scope: scope, doc: &document{
		Version: plain.LeastVersion(), ID: l.ID, Settings: l.Settings, Seed: l.Seed,
		TimeZone: l.TimeZone, CreatedAt: l.CreatedAt, ClosedAt: l.ClosedAt, EndedByStaff: l.EndedByStaff, ArchivedAt: l.ArchivedAt,
	}}
	x.addSchedule()
	if x.doc.reshaped() {
		x.doc.Version = max(x.doc.Version, 2)
	}
	x.addPlayers(plain)
	x.addArmies()
	x.addLibrary()
	x.addGames(options)
	x.addScoring(plain)
	x.addSignUps()
	x.addHistory()
	x.addPeople()
	x.addErasure()
	x.addStaff()
	x.nestMembers()
	return x, x.err
}

func find[Row any](x *exporter, query *gorm.DB) (rows []Row) {
	if x.err == nil {
		x.err = query.Find(&rows).Error
	}
	return rows
}

// findAmong returns the rows whose column holds one of keys.
func findAmong[Row any](x *exporter, column string, keys []string) (rows []Row) {
	for some := range slices.Chunk(keys, model.IDsPerQuery) {
		rows = append(rows, find[Row](x, x.Where(column+" IN ?", some))...)
	}
	return rows
}

func keyed[K comparable, Row any](rows []Row, key func(*Row) K) map[K]Row {
	byKey := make(map[K]Row, len(rows))
	for i := range rows {
		byKey[key(&rows[i])] = rows[i]
	}
	return byKey
}

// mention notes that the file refers to somebody, and returns their id.
func mention(mentioned *[]string, id *string) string {
	if id != nil {
		*mentioned = append(*mentioned, *id)
	}
	return model.ID(id)
}

func (x *exporter) addSchedule() {
	clocks := keyed(find[model.RoundClock](x, x.InLeague()), func(c *model.RoundClock) int { return c.Round })
	for _, r := range find[model.Round](x, x.InLeague().Where("NOT shelved").Order("number")) {
		out := round{
			Number: r.Number, OpensAt: r.OpensAt, ClosesAt: r.ClosesAt, PairedAt: r.PairedAt,
			Slot: r.Slot, AnchorAt: r.AnchorAt, RemindedFor: r.RemindedFor, HeldAt: r.HeldAt, Notes: r.Notes,
		}
		if c, started := clocks[r.Number]; started {
			out.Clock = &clock{Minutes: c.Minutes, EndsAt: c.EndsAt, PausedAt: c.PausedAt}
		}
		x.doc.Schedule = append(x.doc.Schedule, out)
	}
}

// addScoring adds to the lists of the plain file, which are in the order of their rows.
func (x *exporter) addScoring(plain *league.File) {
	for i, a := range find[model.Adjustment](x, x.InLeague().Order("seq")) {
		x.doc.Adjustments = append(x.doc.Adjustments, adjustment{stamp{a.ID, a.CreatedAt}, plain.Adjustments[i]})
	}
	for i, d := range find[model.Decision](x, x.InLeague().Order("seq")) {
		x.doc.Decisions = append(x.doc.Decisions, decision{stamp{d.ID, d.CreatedAt}, plain.Decisions[i]})
	}
	for i, a := range find[model.Award](x, x.InLeague().Order("seq")) {
		x.doc.Awards = append(x.doc.Awards, award{stamp{a.ID, a.CreatedAt}, plain.Awards[i]})
	}
}

func (x *exporter) addHistory() {
	for _, a := range find[model.Alert](x, x.InLeague().Order("seq")) {
		x.doc.Alerts = append(x.doc.Alerts, alert{stamp: stamp{a.ID, a.CreatedAt}, Kind: a.Kind, Message: a.Message, DismissedAt: a.DismissedAt})
	}
	parts := keyed(find[model.Person](x, x.Where("store_id = ? AND whole_id IS NOT NULL", x.League.StoreID)), func(p *model.Person) string { return p.ID })
	whole := func(id string) string { return cmp.Or(model.ID(parts[id].WholeID), id) }
	for _, e := range find[model.AuditEntry](x, x.InLeague().Order("seq")) {
		// The file has each person whole, whoever they were at the time.
		e.SubjectID, e.PersonID = whole(e.SubjectID), model.Ref(whole(model.ID(e.PersonID)))
		x.history = append(x.history, entry{
			At: e.CreatedAt, Action: e.Action, Subject: e.SubjectID, Detail: e.Detail,
			Person: mention(&x.people, e.PersonID), Staff: mention(&x.staff, e.AccountID),
		})
		// An entry's subject may be any kind of id, so it is looked for among both people and staff.
		x.people, x.staff = append(x.people, e.SubjectID), append(x.staff, e.SubjectID)
	}
}
