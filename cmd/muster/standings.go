package main

import (
	"fmt"

	"github.com/muster/muster/league"
	"github.com/muster/muster/league/view"
	"github.com/muster/muster/scoring"
)

type standingsCommand struct {
	fileArguments
	Round   *int          `placeholder:"N" help:"Rank as things stood after this round."`
	Table   scoring.Track `default:"game" enum:"game,hobby,overall,players" help:"Rank by game, hobby or overall points, or rank the players of squads."`
	Prizes  bool          `help:"List who wins each prize, over the whole league."`
	Explain []string      `placeholder:"ID" sep:"none" help:"Show each opponent's share of this player's values. May be repeated."`
}

// ranking is a league's standings. JSON leaves out what only the text needs.
type ranking struct {
	Standings    []scoring.Row         `json:"standings"`
	Groups       []league.GroupTable   `json:"groups,omitempty"`
	Explanations []scoring.Explanation `json:"explanations,omitempty"`
	War          []league.SideTotal    `json:"war,omitempty"`
	Prizes       []league.Prize        `json:"prizes,omitempty"`

	table *scoring.Table
	file  *league.File
	// system is the one by which the table is ranked.
	system scoring.System
}

// Run exits with 2 if a file cannot be read.
func (c *standingsCommand) Run(out *console) error {
	return fileJob[ranking]{maxBytes: maxLeagueBytes, answer: c.rank, text: c.text}.run(c.fileArguments, out)
}

func (c *standingsCommand) rank(_ string, data []byte) (ranking, error) {
	last := league.MaxRounds
	if c.Round != nil {
		last = *c.Round
	}
	if last < 0 || last > league.MaxRounds {
		return ranking{}, fmt.Errorf("--round must be between 0 and %d, not %d", league.MaxRounds, last)
	}
	file, err := league.ParseFile(data)
	if err != nil {
		return ranking{}, err
	}
	track := c.Table
	if track == view.PlayersTable {
		if file, err = file.OfMembers(); err != nil {
			return ranking{}, fmt.Errorf("--table: %w", err)
		}
		track = scoring.GameTrack
	}
	table, err := file.TrackTable(track, last)
	if err != nil {
		return ranking{}, err
	}
	answer := ranking{Standings: table.Rows, table: table, file: file}
	answer.system, _ = file.Teams.Ranking(file.Scoring, file.Points)
	if answer.War, err = file.War(last); err != nil {
		return ranking{}, err
	}
	if c.Table == scoring.GameTrack {
		if answer.Groups, err = file.GroupTables(last); err != nil {
			return ranking{}, err
		}
	}
	for _, id := range c.Explain {
		explanation, ranked := table.Explain(id)
		if !ranked {
			return ranking{}, fmt.Errorf("--explain: no ranked player has the id %.60q", id)
		}
		answer.Explanations = append(answer.Explanations, explanation)
	}
	if c.Prizes {
		answer.Prizes, err = file.PrizeList()
	}
	return answer, err
}
