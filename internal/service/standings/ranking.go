package standings

import (
	"cmp"
	"errors"
	"slices"

	"github.com/muster/muster/internal/fault"
	"github.com/muster/muster/internal/service/internal/query"
	"github.com/muster/muster/internal/service/internal/txn"
	"github.com/muster/muster/league"
	"github.com/muster/muster/league/view"
	"github.com/muster/muster/scoring"
)

// ranking is the standings after one round. It is the same for every reader, and
// is not changed once it is made.
type ranking struct {
	shown view.Standings
	table *scoring.Table
	// rows points into shown, by player. A stand-in has a name and no row.
	rows  map[string]*view.Standing
	names map[string]string
}

// fileFor returns the file that has one of the league's tables, and which of the file's it is.
func fileFor(s *txn.Scope, track scoring.Track) (*league.File, scoring.Track, error) {
	file, err := query.File(s)
	if err != nil || track != view.PlayersTable {
		return file, track, err
	}
	if file, err = file.OfMembers(); errors.Is(err, league.ErrNoSquads) {
		err = fault.Invalid("table", "Only a league of squads has a table of players beside its standings.")
	}
	return file, scoring.GameTrack, err
}

func rank(s *txn.Scope, track scoring.Track, round int) (*ranking, error) {
	r, err := rankFile(s, track, round)
	if err != nil || track != view.PlayersTable {
		return r, err
	}
	// The titles and the prizes are the squads'.
	r.shown.Table, r.shown.Champions = track, []string{}
	squads, err := query.AllTeams(s)
	for _, squad := range squads {
		for _, member := range squad.Members {
			if row, ranked := r.rows[member.ID]; ranked {
				row.Team = squad.Name
			}
		}
	}
	return r, err
}

func rankFile(s *txn.Scope, track scoring.Track, round int) (*ranking, error) {
	if round != Latest {
		if err := query.RequirePaired(s.League, round); err != nil {
			return nil, err
		}
	}
	file, track, err := fileFor(s, track)
	if err != nil {
		return nil, err
	}
	r := &ranking{shown: view.Standings{
		Table: track, Tables: file.Tracks(), Champions: []string{}, StandIns: []view.StandIn{},
		Status: s.League.Status, Round: cmp.Or(round, s.League.CurrentRound), Revision: s.League.Revision,
	}}
	last := r.shown.Round == s.League.CurrentRound
	if last {
		r.table, err = file.TrackTable(track, league.MaxRounds)
	} else {
		r.table, err = file.TrackTable(track, round)
	}
	if err != nil {
		return nil, err
	}
	r.shown.Tiebreaks = r.table.Tiebreaks()
	r.addRows(file)
	r.clearLaterDrops(file)
	if !last {
		r.restoreFactions(file)
	}
	r.countPending(file)
	if r.shown.War, err = file.War(r.shown.Round); err != nil {
		return nil, err
	}
	if err := r.markEarlyLeavers(file); err != nil {
		return nil, err
	}
	if err := r.addMovement(file); err != nil {
		return nil, err
	}
	if err := r.addBracket(file); err != nil {
		return nil, err
	}
	if !last {
		return r, r.addGroups(file, round)
	}
	if err := r.addGroups(file, league.MaxRounds); err != nil {
		return nil, err
	}
	return r, r.addChampions(file)
}

func (r *ranking) addChampions(file *league.File) error {
	wonBracket := func(row view.Standing) bool { return row.Bracket == bracketWinner && row.GamesShort == 0 }
	if r.shown.Status != league.Finished && !slices.ContainsFunc(r.shown.Rows, wonBracket) {
		return nil
	}
	champions, err := file.Champions(r.shown.Table)
	r.shown.Champions, r.shown.Divided = append(r.shown.Champions, champions...), file.Divided() && r.shown.Table == scoring.GameTrack
	return err
}

func (r *ranking) addRows(file *league.File) {
	r.shown.Rows = make([]view.Standing, len(r.table.Rows))
	r.rows, r.names = make(map[string]*view.Standing, len(r.table.Rows)), namesIn(file)
	for i, row := range r.table.Rows {
		r.shown.Rows[i].Row, r.rows[row.Player] = row, &r.shown.Rows[i]
	}
	for _, player := range file.Players {
		if row, ranked := r.rows[player.ID]; ranked {
			row.Name, row.Faction, row.Side, row.Dropped = player.Name, player.Faction, player.Side, player.Dropped
			for _, member := range player.Members {
				if member.In(max(r.shown.Round, 1)) || r.shown.Status != league.Finished && member.Left == 0 {
					row.Members = append(row.Members, member.Name)
				}
			}
		} else if player.StandIn {
			r.shown.StandIns = append(r.shown.StandIns, view.StandIn{Player: player.ID, Name: player.Name})
		}
	}
}

// clearLaterDrops takes the mark of a drop from those who were paired again after this round.
func (r *ranking) clearLaterDrops(file *league.File) {
	stayed := func(player string) {
		if row, ranked := r.rows[player]; ranked {
			row.Dropped = false
		}
	}
	for _, game := range file.Games {
		if game.Round > r.shown.Round && !game.Early {
			stayed(game.Bye)
			for _, seat := range game.Seats {
				stayed(seat.Player)
			}
		}
	}
}

func (r *ranking) markEarlyLeavers(file *league.File) error {
	leavers, err := file.EarlyLeavers()
	for _, player := range leavers {
		if row, ranked := r.rows[player]; ranked {
			row.Omitted = true
		}
	}
	return err
}

// restoreFactions gives each player of an earlier table the faction and side of their last game in it.
func (r *ranking) restoreFactions(file *league.File) {
	present, latest := presentFactions(file), map[string]int{}
	sides := make(map[string]*string, len(file.Players))
	for i := range file.Players {
		sides[file.Players[i].ID] = &file.Players[i].Side
	}
	for _, game := range file.Games {
		for _, seat := range game.Seats {
			if row, ranked := r.rows[seat.Player]; ranked && game.Round <= r.shown.Round && game.Round >= latest[seat.Player] {
				row.Faction, row.Side, latest[seat.Player] = present.of(seat), *cmp.Or(seat.Side, sides[seat.Player]), game.Round
			}
		}
	}
}

func (r *ranking) countPending(file *league.File) {
	for _, game := range file.Games {
		if game.Round > r.shown.Round || !game.Pending() {
			continue
		}
		r.shown.Pending++
		for _, seat := range game.Seats {
			if row, ranked := r.rows[seat.Player]; ranked {
				row.Pending++
			}
		}
	}
}

// addMovement leaves round 1 alone: before it everyone is first, and could only fall.
func (r *ranking) addMovement(file *league.File) error {
	if r.shown.Round < 2 {
		return nil
	}
	before, err := file.TrackTable(r.shown.Table, r.shown.Round-1)
	if err != nil {
		return err
	}
	for _, was := range before.Rows {
		if row, ranked := r.rows[was.Player]; ranked {
			row.Movement = was.Rank - row.Rank
		}
	}
	return nil
}

func (r *ranking) explain(player string) (view.ExplainedStanding, bool) {
	explanation, ok := r.table.Explain(player)
	if !ok {
		return view.ExplainedStanding{}, false
	}
	names := map[string]string{}
	name := func(shares []scoring.Share) {
		for _, share := range shares {
			if share.Opponent != "" {
				names[share.Opponent] = r.names[share.Opponent]
			}
		}
	}
	name(explanation.Points)
	for _, working := range explanation.Tiebreaks {
		name(working.Shares)
	}
	for _, step := range []*scoring.Separation{explanation.Above, explanation.Below} {
		if step != nil {
			names[step.Player] = r.names[step.Player]
		}
	}
	return view.ExplainedStanding{
		Standing: *r.rows[player], Round: r.shown.Round, Table: r.shown.Table,
		Explanation: explanation, Arithmetic: arithmetic(explanation.Tiebreaks), Names: names,
	}, true
}
