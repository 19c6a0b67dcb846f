package league

import (
	"cmp"
	"errors"
	"slices"
)

// Member is one person of a team. No member or entrant shares their id.
type Member struct {
	ID      string `json:"id"`
	Name    string `json:"name"`
	Faction string `json:"faction,omitempty"`
	// Lot is as in [Player].
	Lot     string `json:"lot,omitempty"`
	Captain bool   `json:"captain,omitempty"`
	// Joined is a substitute's first round with the team, and Left the first without someone who has gone. Either may be 0.
	Joined int `json:"joined,omitempty"`
	Left   int `json:"left,omitempty"`
	// Disqualified members rank last among the players. Their team is not affected.
	Disqualified bool `json:"disqualified,omitempty"`
}

// In reports whether the member belongs to their team in a round.
func (m Member) In(round int) bool { return m.Joined <= round && (m.Left == 0 || round < m.Left) }

func (m Member) label() string { return cmp.Or(m.Name, m.ID) }

// ErrNoSquads is returned for the table of players of a league whose members play no games of their own.
var ErrNoSquads = errors.New("only a league of squads has a table of players beside that of its entrants")

// OfMembers returns a league of squads as one of its members, with the games that they played
// themselves. Its standings are the table of players. A squad's bye is one for each member whom it would field.
func (f *File) OfMembers() (*File, error) {
	c, err := f.check()
	if err != nil {
		return nil, err
	}
	if f.Teams.Boards() == 0 {
		return nil, ErrNoSquads
	}
	members := c.members.File
	for i, game := range c.Games {
		if !game.Void {
			members.Games = append(members.Games, game.Boards...)
		}
		if game.Bye == "" {
			continue
		}
		there := slices.DeleteFunc(slices.Clone(c.Players[c.seated[i][0]].Members), func(m Member) bool { return !m.In(game.Round) })
		for _, member := range there[:min(len(there), f.Teams.Boards())] {
			members.Games = append(members.Games, Game{Round: game.Round, Bye: member.ID})
		}
	}
	members.Friendlies = slices.DeleteFunc(slices.Clone(c.Friendlies), func(g Game) bool { return !c.amongMembers(&g) })
	return members, nil
}

// checkTeams checks the rules and the members, and gives the members a checker of their own for their games.
func (c *checker) checkTeams() *FileError {
	if fault := c.Teams.Check(); fault != nil {
		return fault
	}
	if !c.Teams.On() {
		if at := slices.IndexFunc(c.Players, func(p Player) bool { return len(p.Members) > 0 }); at >= 0 {
			return faultAt("members", `the league has no teams; give it "teams" with "play" as doubles or squads`).inside("players", at)
		}
		return nil
	}
	// The format is open play because the members' own table knows no bracket.
	c.members = &checker{File: &File{
		Name: c.Name, Format: Open, Seed: c.Seed, System: c.System, Scoring: c.Scoring, Points: c.Points, Tiebreaks: c.Tiebreaks, MovBase: c.MovBase, Extras: c.Extras,
	}}
	c.members.index, c.teamOf = map[string]int{}, map[string]int{}
	for team := range c.Players {
		if fault := firstFault("members", c.Players[team].Members, func(m *Member) *FileError { return c.addMember(team, m) }); fault != nil {
			return fault.inside("players", team)
		}
	}
	return nil
}

func (c *checker) addMember(team int, m *Member) *FileError {
	entrant, isEntrant := c.index[m.ID]
	earlier, taken := c.teamOf[m.ID]
	switch {
	case m.ID == "":
		return faultAt("id", "missing; every member needs an id")
	case isEntrant:
		return faultAt("id", "%.60q is already the id of players[%d]", m.ID, entrant)
	case taken:
		return faultAt("id", "%.60s is already in %.60s, and nobody can be in two teams", m.label(), c.Players[earlier].label())
	case m.Joined < 0 || m.Joined > MaxRounds+1:
		return badRound("joined", m.Joined)
	case m.Left < 0 || m.Left > MaxRounds+1:
		return badRound("left", m.Left)
	case len(c.teamOf) == MaxPlayers:
		return faultAt("", "a league has at most %d members of teams", MaxPlayers)
	}
	of := &c.Players[team]
	c.teamOf[m.ID], c.members.index[m.ID] = team, len(c.members.Players)
	c.members.Players = append(c.members.Players, Player{
		ID: m.ID, Name: m.Name, Faction: m.Faction, Lot: m.Lot, Joined: max(m.Joined, of.Joined),
		Dropped: of.Dropped || m.Left != 0, Disqualified: of.Disqualified || m.Disqualified, NoShow: of.NoShow, StandIn: of.StandIn,
	})
	return nil
}

// isMember reports whether an id is that of a member of some team.
func (s *seating) isMember(id string) bool {
	_, member := s.teamOf[id]
	return member
}

// amongMembers reports whether a friendly is between members of squads, and so counts only in the table of players.
func (c *checker) amongMembers(friendly *Game) bool {
	return c.Teams.Boards() > 0 && len(friendly.Seats) > 0 && c.isMember(friendly.Seats[0].Player)
}
