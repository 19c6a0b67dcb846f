package transfer

import (
	"cmp"
	"slices"

	"github.com/muster/muster/internal/service/internal/model"
	"github.com/muster/muster/league"
	"github.com/muster/muster/league/view"
	"github.com/muster/muster/matches"
)

// A file has members inside their teams, and boards inside the matches of their squads, as a plain league
// file does. While it is written or read, members follow the entrants in one list, as they share one table.

// membership is what a player has only in a league of teams.
type membership struct {
	Captain bool `json:"captain,omitempty"`
	Left    int  `json:"left,omitempty"`
	// NamedAfterMembers marks a team whose name follows theirs.
	NamedAfterMembers bool `json:"named_after_members,omitempty"`
	// Entered is a person's place in the order of entry, by which namesakes are numbered, and which the teams' lists lose.
	Entered int `json:"entered,omitempty"`

	isTeam bool
	team   string
}

// addMembers lists the members of the teams after the entrants.
func (x *exporter) addMembers(plain *league.File) {
	for _, team := range plain.Players {
		for _, m := range team.Members {
			x.place[m.ID] = len(x.doc.Players)
			x.doc.Players = append(x.doc.Players, player{
				Player:     league.Player{ID: m.ID, Name: m.Name, Faction: m.Faction, Lot: m.Lot, Joined: m.Joined, Disqualified: m.Disqualified},
				membership: membership{Captain: m.Captain, Left: m.Left, team: team.ID},
			})
		}
	}
}

// noteOrder gives the people of a league of teams their places. Rows are in the order of entry.
func (x *exporter) noteOrder(rows []model.Player) {
	place := 0
	for _, row := range rows {
		if x.League.Settings.Teams.On() && !row.IsTeam {
			place++
			x.player(row.ID).Entered = place
		}
	}
}

// inOrderOfEntry returns the players in the order in which to store them: the teams, and then the people as they entered.
func (f *source) inOrderOfEntry() []*player {
	var teams, people []*player
	for i := range f.Players {
		if p := &f.Players[i]; p.isTeam {
			teams = append(teams, p)
		} else {
			people = append(people, p)
		}
	}
	slices.SortStableFunc(people, func(a, b *player) int { return cmp.Compare(a.Entered, b.Entered) })
	return append(teams, people...)
}

// nestMembers moves the members into their teams, once nothing more is to be added to them.
func (x *exporter) nestMembers() {
	for _, member := range x.doc.Players {
		if member.team != "" {
			x.player(member.team).Members = append(x.player(member.team).Members, member)
		}
	}
	x.doc.Players = slices.DeleteFunc(x.doc.Players, func(p player) bool { return p.team != "" })
}

// nestBoards moves the boards among some games into their squads' matches. Rows are those of the games.
func nestBoards(rows []model.Match, games []match, byID map[string]*match) {
	for i, row := range rows {
		switch parent := byID[model.ID(row.ParentID)]; {
		case parent == nil:
		case row.SetAside:
			parent.SetAside = append(parent.SetAside, games[i])
		default:
			parent.Boards = append(parent.Boards, games[i])
			slices.SortFunc(parent.Boards, func(a, b match) int { return a.Table - b.Table })
		}
	}
}

// unnestMembers lists the members of the teams after the entrants, as their army lists already are.
func (f *source) unnestMembers() {
	for i := range f.Players {
		f.Players[i].place = item("players", i)
	}
	for i := range f.Players {
		team := f.Players[i]
		f.Players[i].isTeam, f.Players[i].Members = len(team.Members) > 0, nil
		for j, m := range team.Members {
			// A plain file does not check these keys of a member, so none that is an entrant's is taken.
			m.Player = league.Player{
				ID: m.ID, Name: m.Name, Faction: m.Faction, Side: m.Side, Lot: m.Lot, Joined: m.Joined,
				Disqualified: m.Disqualified, Dropped: m.Dropped || m.Left > 0,
			}
			m.place, m.team, m.Members, m.AwardedByes, m.Benched = item(team.place+".members", j), team.ID, nil, nil, nil
			f.Players = append(f.Players, m)
		}
	}
	f.lists = append(f.lists, f.membersLists...)
}

// addedUp reports whether a match between squads has its result, if any, from its boards and not from a ruling.
func (f *source) addedUp(g *match) bool {
	return g.betweenSquads && g.FinalReport == "" && !g.Forfeit && !g.Void
}

// eachBoard reads the boards of a match between squads, those set aside last.
func (f *source) eachBoard(at string, g *match, visit func(at string, board *match) error) error {
	for i, place := range slices.Concat(g.boards, g.setAside) {
		list, number, plain := at+".boards", i, &league.Game{}
		if i < len(g.boards) {
			plain = &g.plain.Boards[i]
		} else {
			list, number = at+".boards_set_aside", i-len(g.boards)
		}
		board, err := f.match(item(list, number), place, plain, false)
		if err != nil {
			return err
		}
		if board.Round, board.isSetAside = g.Round, i >= len(g.boards); !board.isSetAside {
			board.Table = view.BoardTable(g.Table, f.Teams.Boards(), i)
		}
		if err := visit(item(list, number), board); err != nil {
			return err
		}
	}
	return nil
}

func (m *importer) addBoards(at string, g *match, matchID string) error {
	if m.file.addedUp(g) && len(g.boards) == 0 && g.Seats[0].Outcome != "" && g.Seats[0].Short+g.Seats[1].Short == 0 {
		m.Fail(at+".boards", "A server adds up a result between squads from their members' games, so give those.")
	}
	return m.file.eachBoard(at, g, func(at string, board *match) error {
		for i, s := range board.Seats {
			m.player(item(at+".seats", i)+".player", s.Player)
		}
		if len(board.Seats) != 2 || board.Seats[0].Player == board.Seats[1].Player {
			return refuse(at+".seats", "a board has two players")
		}
		m.Between(at+".table", board.Table, 1, maxTable*league.MaxTeamSize)
		board.parentID = &matchID
		return m.addMatch(at, board, false)
	})
}

// stateOf is state for a game that may be between squads, which is final with no report once its boards all are.
func (m *importer) stateOf(at string, g *match, s matchState, said dossier) model.MatchState {
	if !g.betweenSquads || s.FinalReport != "" {
		return m.state(at, s, said)
	}
	status := oneOf(&m.checker, at+".status", s.Status, matches.Open, matches.Final)
	s.Status = matches.Open
	state := m.state(at, s, said)
	state.Status = status
	return state
}
