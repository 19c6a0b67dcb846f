package players

import (
	"slices"
	"strings"

	"github.com/muster/muster/internal/fault"
	"github.com/muster/muster/internal/fault/validate"
	"github.com/muster/muster/internal/files/playerfile"
	"github.com/muster/muster/internal/files/sheet"
	"github.com/muster/muster/internal/service/internal/erased"
	"github.com/muster/muster/internal/service/internal/model"
	"github.com/muster/muster/internal/service/internal/namesake"
	"github.com/muster/muster/internal/service/internal/query"
	"github.com/muster/muster/internal/service/internal/txn"
	"github.com/muster/muster/league/view"
)

// roster is whom each row of a list means.
type roster struct {
	lines []*line
	// shown is set for a preview, and for a commit that is held to one.
	shown bool
	// taken has the people whom some row means.
	taken map[string]bool
}

// line is one row. It means a player of the league, another of the store's people, or somebody new.
type line struct {
	playerfile.Player
	// settled is set once it is known which, and person unless it is somebody new.
	settled bool
	person  string
	entrant *entrant
	// unsure marks a row that was matched with one of several namesakes only by its place.
	unsure bool
	offers []view.Lookalike

	player model.Player
	gains  []string
}

type entrant struct {
	model.Player
	Email string
}

func planRoster(s *txn.Scope, rows []playerfile.Player, in ImportInput, shown bool) (_ *roster, err error) {
	defer fault.Step(&err, "match the list with the store's people")
	r := &roster{lines: make([]*line, len(rows)), shown: shown, taken: map[string]bool{}}
	for i, row := range rows {
		r.lines[i] = &line{Player: row}
	}
	var entrants []entrant
	err = query.Players(s.Tx).Select("players.*, people.name AS stored_name, people.email, "+namesake.Shown(s.DB)+" AS name").
		Where("league_id = ? AND NOT players.is_team", s.League.ID).Order("players.seq").Scan(&entrants).Error
	if err != nil {
		return nil, err
	}
	if err := r.follow(in.People, entrants); err != nil {
		return nil, err
	}
	r.matchEntrants(entrants)
	if err := r.matchRegulars(s, in.Suggest); err != nil {
		return nil, err
	}
	return r, r.refuseErased(s)
}

func (r *roster) settle(l *line, person string, en *entrant) {
	l.settled, l.person, l.entrant, r.taken[person] = true, person, en, true
	if en != nil {
		l.player = en.Player
	}
}

// follow settles the rows about which staff have spoken. One that is left out needs no answer, and may keep the one that it had.
func (r *roster) follow(answers []string, entrants []entrant) error {
	people := map[string]string{}
	for _, answer := range answers {
		key, person, _ := strings.Cut(strings.TrimPrefix(answer, "1!"), ":")
		if people[key] = person; person == "" || strings.Trim(key, "0123456789!") != "" {
			return fault.Invalid("people", "%.60q is not a row's number, a colon, and a person's id or %s.", answer, SomebodyNew)
		}
	}
	playing := make(map[string]*entrant, len(entrants))
	for i := range entrants {
		playing[entrants[i].PersonID] = &entrants[i]
	}
	for _, l := range r.lines {
		switch person := people[l.key()]; {
		case person == "":
		case person == SomebodyNew:
			r.settle(l, "", nil)
		case r.taken[person]:
			return fault.Invalid(l.Place, "An earlier row is given as the same person. Leave one of them out, or make it somebody new.")
		default:
			r.settle(l, person, playing[person])
		}
	}
	return nil
}

// matchEntrants finds the rows that the league already has. Different emails tell two of one name apart.
func (r *roster) matchEntrants(entrants []entrant) {
	byName, rowsNamed := map[[2]string][]*entrant{}, map[string]int{}
	const anyEmail = "*"
	for i := range entrants {
		en := &entrants[i]
		for _, name := range slices.Compact([]string{en.StoredName, namesake.Label(en.StoredName, en.Namesake)}) {
			for _, email := range []string{en.Email, anyEmail} {
				key := [2]string{sheet.NameKey(name), email}
				byName[key] = append(byName[key], en)
			}
		}
	}
	entrantsNamed := map[string]int{}
	for _, l := range r.lines {
		name := sheet.NameKey(l.Name)
		rowsNamed[name], entrantsNamed[name] = rowsNamed[name]+1, len(byName[[2]string{name, anyEmail}])
	}
	// Every row has its turn at someone with its own address before any takes someone with none.
	for _, email := range []func(*line) string{
		func(l *line) string { return l.Email },
		func(l *line) string { return map[bool]string{true: anyEmail}[l.Email == ""] },
	} {
		for _, l := range r.lines {
			key := [2]string{sheet.NameKey(l.Name), email(l)}
			for len(byName[key]) > 0 && !l.settled {
				if en := byName[key][0]; !r.taken[en.PersonID] {
					r.settle(l, en.PersonID, en)
					l.unsure = en.Email == "" && (rowsNamed[key[0]] > 1 || entrantsNamed[key[0]] > 1)
				}
				byName[key] = byName[key][1:]
			}
		}
	}
}

func (r *roster) refuseErased(s *txn.Scope) error {
	register, err := erased.RegisterOf(s.Tx, s.League.StoreID)
	if err != nil {
		return err
	}
	var fields validate.Fields
	for _, l := range r.lines {
		// Of a player whom the league has, only an address can be new.
		if l.entrant == nil && len(register.Who(l.Name, l.Email)) > 0 || l.entrant != nil && l.entrant.Email == "" && len(register.Who("", l.Email)) > 0 {
			fields.Fail(l.Place, "%s", erased.Advice)
		}
	}
	return fields.FirstFew()
}
