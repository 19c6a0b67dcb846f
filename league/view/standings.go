package view

import (
	"slices"

	"github.com/muster/muster/league"
	"github.com/muster/muster/scoring"
)

// Standings ranks every player of a league on its final games. Callers share one
// cached value, and must not change it.
type Standings struct {
	Rows      []Standing         `json:"standings"`
	Tiebreaks []scoring.Tiebreak `json:"tiebreak_order"`
	Table     scoring.Track      `json:"table" doc:"Which points these are: game, hobby or overall; or players, for the members of squads."`
	Tables    []scoring.Track    `json:"tables" doc:"The league's tables. It has all three once it has hobby points."`
	Status    league.Status      `json:"status"`
	Round     int                `json:"round" doc:"The last round that counts: the one asked for, or the last paired."`
	Pending   int                `json:"pending" doc:"Games that are paired and not yet final."`
	Champions []string           `json:"champions" doc:"Who holds this table's title on the prize list, or those tied for it, once the bracket is won or the league has finished. Groups with no cut have a title each."`
	StandIns  []StandIn          `json:"stand_ins" doc:"They play to even the field, and are not ranked."`
	War       []league.SideTotal `json:"war,omitempty" doc:"Each side's total against the others, the most points first. It takes two sides."`
	Groups    []GroupStandings   `json:"groups,omitempty" doc:"The game table of each group, if the league has any."`
	// Divided is [league.File.Divided], in the game table.
	Divided bool `json:"-"`
	// Revision changes whenever anything in the league does.
	Revision string `json:"-"`
}

// Standing is one player's line in the standings.
type Standing struct {
	scoring.Row
	Name      string   `json:"name"`
	Faction   string   `json:"faction,omitempty"`
	Side      string   `json:"side,omitempty"`
	Members   []string `json:"members,omitempty" doc:"The names of a team's members."`
	Team      string   `json:"team,omitempty" doc:"In the table of players, the name of their squad."`
	Pending   int      `json:"pending" doc:"This player's games that are not yet final."`
	Movement  int      `json:"movement" doc:"Places gained since the round before; negative if lost."`
	Dropped   bool     `json:"dropped"`
	Omitted   bool     `json:"omitted,omitempty" doc:"Whether the player left a round robin before half-way, so that their games count for nobody."`
	Group     int      `json:"group,omitempty" doc:"From 1, in the game table of a league with groups."`
	GroupRank int      `json:"group_rank,omitempty" doc:"The rank within that group."`
	Bracket   string   `json:"bracket,omitempty" doc:"The furthest stage of the bracket that the player reached, such as Semi-finals, or Winner."`
}

// Title is what the table's champion is called.
func (s Standings) Title() string {
	titles := league.Titles(s.Tables)
	return titles[max(0, slices.IndexFunc(titles, func(t league.Title) bool { return t.Table == s.Table }))].Name
}

// TitleOf is what one of the table's Champions is called.
func (s Standings) TitleOf(row Standing) string {
	if s.Divided && row.Group > 0 {
		return league.GroupTitle(row.Group)
	}
	return s.Title()
}

// Honour is a title, with the names of those who hold it or are tied for it.
type Honour struct {
	Title string
	Names []string
}

// Honours gives the table's Champions by their titles.
func (s Standings) Honours() (honours []Honour) {
	rows := slices.DeleteFunc(slices.Clone(s.Rows), func(row Standing) bool { return !slices.Contains(s.Champions, row.Player) })
	if s.Divided {
		slices.SortStableFunc(rows, func(a, b Standing) int { return a.Group - b.Group })
	}
	for _, row := range rows {
		if title := s.TitleOf(row); len(honours) == 0 || honours[len(honours)-1].Title != title {
			honours = append(honours, Honour{Title: title})
		}
		last := &honours[len(honours)-1]
		last.Names = append(last.Names, row.Name)
	}
	return honours
}

// StandIn is a player who is left out of the ranking.
type StandIn struct {
	Player string `json:"player"`
	Name   string `json:"name"`
}

// ExplainedStanding is one line of the standings with the working behind it.
type ExplainedStanding struct {
	Standing    Standing            `json:"standing"`
	Round       int                 `json:"round" doc:"The last round that counts."`
	Table       scoring.Track       `json:"table"`
	Explanation scoring.Explanation `json:"explanation"`
	Names       map[string]string   `json:"names" doc:"The name of each player in the explanation, by id."`

	Arithmetic map[scoring.Tiebreak]string `json:"arithmetic" doc:"Each tiebreak that adds or averages shares, written out with rounded figures."`
}
