package standings

import (
	"cmp"
	"context"
	"maps"
	"slices"

	"github.com/muster/muster/internal/auth"
	"github.com/muster/muster/internal/service/internal/lists"
	"github.com/muster/muster/internal/service/internal/query"
	"github.com/muster/muster/internal/service/internal/txn"
	"github.com/muster/muster/league"
	"github.com/muster/muster/league/view"
	"github.com/muster/muster/scoring"
)

const (
	// mostFactions bounds the results, since players may type any faction. The least played share the last place.
	mostFactions  = 32
	otherFactions = "All others"
)

// Factions returns how each faction has fared in the games that were really played.
func (s *Service) Factions(ctx context.Context, actor auth.Actor, leagueID string) (view.FactionResults, error) {
	return s.factions.Get(ctx, actor, leagueID, whole{}, func(scope *txn.Scope) (view.FactionResults, error) {
		file, err := query.File(scope)
		if err == nil && file.Teams.Boards() > 0 {
			file, err = file.OfMembers()
		}
		if err != nil {
			return view.FactionResults{}, err
		}
		results := factionResults(file)
		results.Revision = scope.League.Revision
		return results, nil
	})
}

// faction is a faction while its games are counted.
type faction struct {
	view.Matchup
	players map[string]bool
	against map[*faction]*view.Matchup
}

func factionResults(file *league.File) view.FactionResults {
	present := presentFactions(file)
	factions, of := factionsOf(file, present)
	results := view.FactionResults{Factions: make([]view.Faction, len(factions))}
	for _, game := range file.Games {
		unknown := func(seat league.Seat) bool { return seat.Outcome == "" || of(seat) == nil }
		differs := func(seat league.Seat) bool {
			return factionKey(present.of(seat)) != factionKey(present.of(game.Seats[0]))
		}
		switch {
		case game.Bye != "" || game.Forfeit || slices.ContainsFunc(game.Seats, unknown):
		case slices.ContainsFunc(game.Seats, differs):
			results.Games++
			countGame(game.Seats, of)
		default:
			results.Mirrors++
		}
	}
	slices.SortStableFunc(factions, func(a, b *faction) int {
		return cmp.Or(cmp.Compare(b.WinRate, a.WinRate), cmp.Compare(b.Games(), a.Games()))
	})
	for i, f := range factions {
		results.Factions[i] = view.Faction{Matchup: f.Matchup, Players: len(f.players), Against: []view.Matchup{}}
		for _, other := range factions {
			if met := f.against[other]; met != nil {
				results.Factions[i].Against = append(results.Factions[i].Against, *met)
			}
		}
	}
	return results
}

// factionKey is the same for all spellings of a faction.
func factionKey(name string) string { return cmp.Or(lists.Fold(name), name) }

// playerFactions has each player's present faction, by their id.
type playerFactions map[string]string

func presentFactions(file *league.File) playerFactions {
	present := make(playerFactions, len(file.Players))
	for _, player := range file.Players {
		present[player.ID] = player.Faction
	}
	return present
}

// of returns the faction that a seat was played with.
func (p playerFactions) of(seat league.Seat) string {
	if seat.Faction != nil {
		return *seat.Faction
	}
	return p[seat.Player]
}

// factionsOf gathers the spellings of each faction under the first, the most played first.
// It also returns what finds a seat's faction among them, or nil if the seat had none.
func factionsOf(file *league.File, present playerFactions) (factions []*faction, of func(league.Seat) *faction) {
	named, spelt := map[string]*faction{}, map[string]*faction{}
	enter := func(player, name string) {
		if name == "" {
			return
		}
		key := factionKey(name)
		if named[key] == nil {
			named[key] = &faction{Matchup: view.Matchup{Faction: name}, players: map[string]bool{}, against: map[*faction]*view.Matchup{}}
			factions = append(factions, named[key])
		}
		spelt[name], named[key].players[player] = named[key], true
	}
	for _, player := range file.Players {
		enter(player.ID, player.Faction)
	}
	for _, game := range file.Games {
		for _, seat := range game.Seats {
			if seat.Faction != nil {
				enter(seat.Player, *seat.Faction)
			}
		}
	}
	slices.SortStableFunc(factions, func(a, b *faction) int { return cmp.Compare(len(b.players), len(a.players)) })
	if len(factions) > mostFactions {
		rest := factions[mostFactions-1]
		factions, rest.Faction = factions[:mostFactions], otherFactions
		for name, f := range spelt {
			if !slices.Contains(factions, f) {
				maps.Copy(rest.players, f.players)
				spelt[name] = rest
			}
		}
	}
	return factions, func(seat league.Seat) *faction { return spelt[present.of(seat)] }
}

func countGame(seats []league.Seat, of func(league.Seat) *faction) {
	for _, seat := range seats {
		own := of(seat)
		count(&own.Matchup, seat.Outcome)
		for _, other := range seats {
			// Two who both lost to a third have settled nothing between them.
			enemy, bothLost := of(other), seat.Outcome == scoring.Loss && other.Outcome == scoring.Loss
			if enemy == own || bothLost {
				continue
			}
			if own.against[enemy] == nil {
				own.against[enemy] = &view.Matchup{Faction: enemy.Faction}
			}
			count(own.against[enemy], between(seat.Outcome, other.Outcome))
		}
	}
}

// between is the outcome against one other seat, which in a game of three may differ from the seat's own.
func between(own, other scoring.Outcome) scoring.Outcome {
	switch {
	case own == other:
		return scoring.Draw
	case own == scoring.Win || other == scoring.Loss:
		return scoring.Win
	default:
		return scoring.Loss
	}
}

func count(m *view.Matchup, outcome scoring.Outcome) {
	switch outcome {
	case scoring.Win:
		m.Wins++
	case scoring.Draw:
		m.Draws++
	case scoring.Loss:
		m.Losses++
	}
	m.WinRate = float64(2*m.Wins+m.Draws) / float64(2*m.Games())
}
