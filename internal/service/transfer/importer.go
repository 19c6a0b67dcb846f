package transfer

import (
	"cmp"
	"context"

	"github.com/muster/muster/internal/auth"
	"github.com/muster/muster/internal/database"
	"github.com/muster/muster/internal/database/ids"
	"github.com/muster/muster/internal/service/internal/model"
	"github.com/muster/muster/internal/service/internal/packs"
	"github.com/muster/muster/league"
)

// order is a request to make a league of a file.
type order struct {
	actor             auth.Actor
	storeID, leagueID string
	file              *source
}

// importer turns a file into rows. It notes each fault of the file and goes on.
type importer struct {
	checker
	order
	// tx is for reading. It is no transaction, and holds no lock.
	tx *database.Tx
	// draft is where the rows go, by write. With no id, the file is only being checked.
	draft draft
	write func(func(*database.Tx) error) error

	league *model.League
	census census
	// library is what would become of the file's cards, as the store's stood when the import began.
	library *packs.Plan
	newIDs  *newIDs
	// These have the new ids of one kind, since a file may use one id for things of two kinds.
	players, people, cards map[string]string
	staff                  map[string]colleague
	// regulars has the people whom the store knows, and accounts the account of each newcomer who is staff.
	regulars map[string]bool
	accounts map[string]string
	// mentioned has each game that a mention is about, and whether the file has it.
	mentioned map[string]bool

	rows batches
	// queued is about how many bytes of the file the rows stand for, and flushes how often they have been inserted.
	queued, flushes int64
}

// fill makes the rows of an order, and stores them in a draft if it is given one.
func (s *Service) fill(ctx context.Context, o order, d draft) (*importer, error) {
	m := &importer{
		order: o, draft: d, newIDs: newIDsOf(o.leagueID), players: map[string]string{}, people: map[string]string{}, cards: map[string]string{},
		staff: map[string]colleague{}, regulars: map[string]bool{}, accounts: map[string]string{}, mentioned: map[string]bool{},
	}
	m.write = func(fn func(*database.Tx) error) error { return d.write(ctx, fn) }
	return m, s.db.Peek(ctx, func(tx *database.Tx) error {
		m.tx, m.now = tx, tx.Now
		return m.addAll()
	})
}

func (m *importer) addAll() error {
	store, err := model.Find[model.Store](m.tx.DB, "store", m.storeID)
	if err != nil {
		return err
	}
	if m.census, err = takeCensus(m.tx, store.ID); err != nil {
		return err
	}
	m.addLeague(store, m.leagueID)
	for _, p := range m.file.Players {
		m.players[p.ID] = m.rename(p.ID)
	}
	for _, r := range m.file.Mentions {
		m.mentioned[r.Game] = false
	}
	for _, step := range []func() error{m.planLibrary, m.addSchedule, m.matchStaff, m.addPeople, m.refuseErased, m.addPlayers, m.addGames, m.addFriendlies} {
		if err := step(); err != nil {
			return err
		}
	}
	m.addScoring()
	m.addSignUps()
	m.addMentions()
	for _, step := range []func() error{m.addHistory, m.flush, m.faults} {
		if err := step(); err != nil {
			return err
		}
	}
	return nil
}

func (m *importer) addLeague(store *model.Store, id string) {
	f := m.file
	m.newIDs.given[f.ID] = id
	m.league = &model.League{
		ID: id, StoreID: store.ID, TimeZone: cmp.Or(f.TimeZone, store.TimeZone), Settings: f.Settings, Visibility: f.Visibility,
		Seed: f.Seed, Status: league.Running, CurrentRound: f.outline.paired, CutRounds: f.outline.CutRounds,
		EndedByStaff: f.EndedByStaff && f.ClosedAt != nil,
		HasExtras:    len(f.Adjustments)+len(f.Decisions)+len(f.Awards) > 0,
		ClosedAt:     m.optional("closed_at", f.ClosedAt), ArchivedAt: m.optional("archived_at", f.ArchivedAt), CreatedAt: m.instant("created_at", f.CreatedAt),
	}
	if f.ClosedAt != nil {
		// Saving corrects this where games remain, and so does not record an old finish as new.
		m.league.Status = league.Finished
	}
	hidden := *m.league
	hidden.StoreID, hidden.Visibility = m.draft.id, league.Private
	add(m, &hidden)
}

// rename gives a new id to something that the file may have given one.
func (m *importer) rename(id string) string { return m.newIDs.take(id) }

// reword puts new ids in place of old in a sentence that Muster wrote.
func (m *importer) reword(text string) string { return ids.Replace(text, m.newIDs.of) }

func (m *importer) player(place, id string) string { return m.lookUp(place, "player", m.players, id) }

func (m *importer) person(place, id string) string { return m.lookUp(place, "person", m.people, id) }
