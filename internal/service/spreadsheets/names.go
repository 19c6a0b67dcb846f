package spreadsheets

import (
	"slices"
	"strconv"
	"strings"

	"github.com/muster/muster/internal/database/ids"
	"github.com/muster/muster/internal/files/resultfile"
	"github.com/muster/muster/internal/files/sheet"
	"github.com/muster/muster/internal/service/internal/entrants"
	"github.com/muster/muster/internal/service/internal/erased"
	"github.com/muster/muster/internal/service/internal/model"
	"github.com/muster/muster/internal/service/internal/namesake"
	"github.com/muster/muster/internal/service/internal/query"
	"github.com/muster/muster/internal/service/internal/regulars"
	"github.com/muster/muster/league/view"
)

// field says which of the league's players a file's names mean.
type field struct {
	byID, byPerson map[string]*model.Player
	// byName and byWord are by each whole name, and by each word of one.
	byName, byWord map[string][]*model.Player
	// members has those of each squad.
	members map[string][]*model.Player
	// meant has each player of the file who has been looked for, and nil for one who was not found.
	meant map[alias]*model.Player
	// namesakes counts the file's players of each name, whom only ids can tell apart.
	namesakes map[string]int

	// chosen has the person whom staff say that a name means, and known those of the regulars, by id.
	chosen   map[string]string
	known    map[string]view.Lookalike
	regulars *regulars.Index
	// names are those that may be a regular's, and doubts ask about some of them.
	names  []view.ImportedName
	doubts []sheet.Doubt

	people    []model.Person
	newcomers []*model.Player
	// backdated has, by the round of their first game, the players who had joined after it.
	backdated map[int][]string
	erased    *erased.Register
}

// alias is how a file knows a player.
type alias struct{ name, id string }

func aliasOf(seat resultfile.Seat) alias { return alias{sheet.NameKey(seat.Name), seat.ID} }

func (p *plan) loadField(games []resultfile.Game) error {
	var players []model.Player
	named := model.Seated(p.League.Settings.Teams)
	if p.League.Settings.Teams.Boards() > 0 {
		named = "players.is_team OR " + named
	}
	if err := query.Players(p.Tx).Where("league_id = ?", p.League.ID).Where(named).Order("players.seq").Find(&players).Error; err != nil {
		return err
	}
	register, err := erased.RegisterOf(p.Tx, p.League.StoreID)
	if err != nil {
		return err
	}
	p.erased, p.meant, p.namesakes = register, map[alias]*model.Player{}, map[string]int{}
	p.byID, p.byPerson = map[string]*model.Player{}, map[string]*model.Player{}
	p.byName, p.byWord = map[string][]*model.Player{}, map[string][]*model.Player{}
	p.members = map[string][]*model.Player{}
	for i := range players {
		player, name := &players[i], sheet.NameKey(players[i].StoredName)
		p.byID[player.ID], p.byPerson[player.PersonID], p.byName[name] = player, player, append(p.byName[name], player)
		if player.TeamID != nil {
			p.members[*player.TeamID] = append(p.members[*player.TeamID], player)
		}
		if player.Namesake > 0 {
			p.byName[sheet.NameKey(namesake.Label(player.StoredName, player.Namesake))] = []*model.Player{player}
		}
		for word := range strings.FieldsSeq(name) {
			p.byWord[word] = append(p.byWord[word], player)
		}
	}
	seen := map[alias]bool{}
	for _, game := range games {
		for _, seat := range game.Seats {
			if known := aliasOf(seat); !seen[known] && known.id != "" {
				seen[known] = true
				p.namesakes[known.name]++
			}
		}
	}
	return nil
}

// player returns whom a seat means. A name that is at fault is reported once, where it first stands.
func (p *plan) player(game *resultfile.Game, seat resultfile.Seat) *model.Player {
	known := aliasOf(seat)
	if known.id == "" && p.namesakes[known.name] > 0 && len(p.byName[known.name]) == 0 {
		p.faults.Fail(seat.Place, "Other rows give %q an id, and this one does not. Give it in all of them or in none.", seat.Name)
		return nil
	}
	player, asked := p.meant[known]
	if !asked {
		player = p.find(game, seat)
		p.meant[known] = player
	}
	return player
}

func (p *plan) find(game *resultfile.Game, seat resultfile.Seat) *model.Player {
	name := sheet.NameKey(seat.Name)
	called := p.byName[name]
	// An export that is imported again finds each namesake where it left them.
	seated := slices.DeleteFunc(slices.Clone(called), func(player *model.Player) bool {
		return seat.ID == "" || len(called) < 2 || !p.ledger.seats(game, seat, player.ID)
	})
	switch {
	case p.byID[seat.ID] != nil:
		return p.byID[seat.ID]
	case len(called) == 0 && len(p.erased.Who(seat.Name, "")) > 0:
		return p.former(game, seat)
	case len(called) == 1 && p.namesakes[name] <= 1:
		return called[0]
	case len(seated) == 1:
		return seated[0]
	}
	// One choice cannot stand for several players of the file.
	if p.namesakes[name] <= 1 {
		if player, settled := p.stranger(seat); settled {
			return player
		}
	}
	switch {
	case len(called) == 0 && p.League.Settings.Teams.On():
		p.faults.Fail(seat.Place, "The league has no %s called %q.%s Correct it, or form the teams first.", p.entrantWord(), seat.Name, p.suggestion(name))
	case len(called) == 0 && p.in.AddPlayers:
		return p.enter(seat.Name, "")
	case len(called) == 0:
		p.faults.Fail(seat.Place, "The league has no player called %q.%s Correct it, or add new names as players.", seat.Name, p.suggestion(name))
	default:
		p.faults.Fail(seat.Place, "More than one player is called %q. Write each as the league shows them, such as %s.", seat.Name, namesake.Label(seat.Name, 1))
	}
	return nil
}

// entrantWord says whom the sheet of a league of teams names.
func (p *plan) entrantWord() string {
	if p.League.Settings.Teams.ShareSeat() {
		return "team"
	}
	return "squad, or member of one,"
}

// former handles a name that belongs to an erased person. It returns their player if the league already has a
// game of theirs in that round, as when a sheet is imported again. Otherwise it refuses the name.
func (p *plan) former(game *resultfile.Game, seat resultfile.Seat) *model.Player {
	personIDs := p.erased.Who(seat.Name, "")
	for _, player := range p.byName[sheet.NameKey(model.ErasedName)] {
		if slices.Contains(personIDs, player.PersonID) && p.ledger.played(game.Round, player.ID) {
			return player
		}
	}
	p.faults.Fail(seat.Place, "%s", erased.Advice)
	return nil
}

// suggestion names a player who alone shares a word with a name.
func (p *plan) suggestion(name string) string {
	for word := range strings.FieldsSeq(name) {
		if like := p.byWord[word]; len(like) == 1 {
			return " Is it " + like[0].Name + "?"
		}
	}
	return ""
}

// enter makes a player of a person, or with no id of somebody new.
func (p *plan) enter(name, personID string) *model.Player {
	if personID == "" {
		personID = ids.New()
		p.people = append(p.people, model.Person{ID: personID, StoreID: p.League.StoreID, Name: name, CreatedAt: p.Now})
	}
	player := new(entrants.NewPlayer(p.Edit, personID, ""))
	// Ties fall alike in a preview and in the import, whose ids differ.
	player.Lot = ids.Derive(p.League.Revision, strconv.Itoa(len(p.newcomers)))
	player.Name, p.byID[player.ID] = name, player
	p.byPerson[personID], p.newcomers = player, append(p.newcomers, player)
	return player
}

// backdate sees that nobody counts as having joined after their first game.
func (p *plan) backdate() {
	moved := map[*model.Player]bool{}
	for en := range p.all {
		for _, seat := range en.result {
			if player := p.byID[seat.Player]; en.Round < player.JoinedRound {
				player.JoinedRound, moved[player] = en.Round, true
			}
		}
	}
	p.backdated = map[int][]string{}
	for player := range moved {
		p.backdated[player.JoinedRound] = append(p.backdated[player.JoinedRound], player.ID)
	}
}
