package league

import (
	"cmp"
	"slices"

	"github.com/muster/muster/scoring"
)

// TeamPlay is how the members of a team take part.
type TeamPlay string

// The ways for a team to play. A league of individuals has neither.
const (
	// Doubles has the members share one seat.
	Doubles TeamPlay = "doubles"
	// Squads has each member play a game of their own, and those games decide the round.
	Squads TeamPlay = "squads"
)

// SquadDecider is what wins a round between two squads.
type SquadDecider string

// A squad needs more games won, or more points by [TeamRules.Margin].
const (
	ByGames  SquadDecider = "games"
	ByPoints SquadDecider = "points"
)

// The sizes of a team.
const (
	MinTeamSize = 2
	MaxTeamSize = 8
)

// TeamRules make a league's entrants teams. A team is paired and ranked as a player is.
type TeamRules struct {
	Play      TeamPlay        `json:"play,omitempty" doc:"doubles: a team shares one seat. squads: each member plays a game, and those add up. Empty for individuals."`
	Size      int             `json:"size,omitempty" doc:"How many of a team play in a round, from 2 to 8. It is 2 by default for doubles, and squads need it."`
	DecidedBy SquadDecider    `json:"decided_by,omitempty" doc:"What wins a round of squads: games or points. By default points if the scoring has a margin table, and otherwise games."`
	Margin    *scoring.Points `json:"margin,omitempty" doc:"The least lead in points that wins a round of squads. On the 20-0 scale it is 4, 6, 6, 8, 10 and 12 by default for squads of 3 to 8; otherwise any lead wins."`
	Points    *scoring.Scheme `json:"points,omitempty" doc:"What a squad earns for a round. By default 2 for a win or a bye, and 1 for a draw."`
}

// On reports whether the league's entrants are teams.
func (t TeamRules) On() bool { return t.Play != "" }

// ShareSeat reports whether a team's members sit in one seat together.
func (t TeamRules) ShareSeat() bool { return t.Play == Doubles }

// Fielded is how many members make a full team.
func (t TeamRules) Fielded() int { return cmp.Or(t.Size, MinTeamSize) }

// Boards is how many games make up a round between two teams, or 0 if they play just one.
func (t TeamRules) Boards() int {
	if t.Play != Squads {
		return 0
	}
	return t.Fielded()
}

// Row gives the number under which a match is paired if it is played at a table. Only squads,
// who take a row of tables for each number, have one that differs. It is 0 for no table.
func (t TeamRules) Row(table int) int {
	size := max(t.Boards(), 1)
	return (table + size - 1) / size
}

// MostMembers is how many a team may have at once. A squad has room for a reserve for each place.
func (t TeamRules) MostMembers() int { return t.Fielded() + t.Boards() }

// Decider gives what wins a round of squads under a scoring system.
func (t TeamRules) Decider(system scoring.System) SquadDecider {
	if len(system.Margins) > 0 {
		return cmp.Or(t.DecidedBy, ByPoints)
	}
	return cmp.Or(t.DecidedBy, ByGames)
}

// WinningLead gives the least lead in points that wins a round of squads. With 0, any lead does.
func (t TeamRules) WinningLead(system scoring.System) scoring.Points {
	if t.Margin != nil {
		return *t.Margin
	}
	if !slices.ContainsFunc(system.Margins, func(m scoring.Margin) bool { return m.Ahead == 20*scoring.Point && m.Behind == 0 }) {
		return 0
	}
	return map[int]scoring.Points{3: 4, 4: 6, 5: 6, 6: 8, 7: 10, 8: 12}[t.Size] * scoring.Point
}

// Ranking gives the system and the points by which entrants are ranked, in a league whose games are scored by those
// given. Only squads differ: they earn for the round, their score is what decided it, and their figures are sums.
func (t TeamRules) Ranking(system scoring.System, points scoring.Scheme) (scoring.System, scoring.Scheme) {
	if t.Boards() == 0 {
		return system, points
	}
	summed := scoring.System{Name: system.Name, Total: "Games won", Floor: system.Floor, Figures: slices.Clone(system.Figures)}
	if t.Decider(system) == ByPoints {
		summed.Total = "Game points"
	}
	for i := range summed.Figures {
		figure := &summed.Figures[i]
		figure.InTotal, figure.Max = false, min(figure.Max*t.Boards(), scoring.MaxFigure)
		figure.Bye = min(figure.Bye*t.Boards(), figure.Max)
	}
	return summed, *cmp.Or(t.Points, &scoring.Scheme{Win: 2 * scoring.Point, Draw: scoring.Point, Bye: 2 * scoring.Point})
}

// AsRanked returns the settings with the scoring and the points of [TeamRules.Ranking], for describing the standings.
func (s Settings) AsRanked() Settings {
	s.Scoring, s.Points = s.Teams.Ranking(s.Scoring, s.Points)
	return s
}

// Check gives the first fault of the rules by themselves, or nil.
func (t TeamRules) Check() *FileError {
	switch {
	case t.On() && t.Play != Doubles && t.Play != Squads:
		return faultAt("teams.play", "%.40q is not a way for teams to play; choose doubles or squads", t.Play)
	case !t.On() && t != TeamRules{}:
		return faultAt("teams.play", "say whether the teams play as doubles or as squads")
	case t.Play == Squads && t.Size == 0:
		return faultAt("teams.size", "say how many of a squad play in each round")
	case t.Fielded() < MinTeamSize || t.Fielded() > MaxTeamSize:
		return faultAt("teams.size", "a team has %d to %d members, not %d", MinTeamSize, MaxTeamSize, t.Size)
	case t.ShareSeat() && t != TeamRules{Play: t.Play, Size: t.Size}:
		return faultAt("teams", "doubles play one game, which is scored like any other; decided_by, margin and points are for squads")
	}
	return t.checkSums()
}

func (t TeamRules) checkSums() *FileError {
	switch {
	case t.DecidedBy != "" && t.DecidedBy != ByGames && t.DecidedBy != ByPoints:
		return faultAt("teams.decided_by", "%.40q cannot decide a round; choose games or points", t.DecidedBy)
	case t.Margin != nil && (*t.Margin < 0 || *t.Margin > scoring.MaxPoints):
		return faultAt("teams.margin", "must be between 0 and %s, not %s", scoring.MaxPoints, *t.Margin)
	case t.Points != nil && t.Points.Validate() != nil:
		return faultAt("teams.points", "%s", t.Points.Validate())
	}
	return nil
}
