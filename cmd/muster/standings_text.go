package main

import (
	"fmt"
	"strings"
	"text/tabwriter"

	"github.com/muster/muster/league"
	"github.com/muster/muster/scoring"
)

func (c *standingsCommand) text(name string, r ranking) string {
	var text strings.Builder
	fmt.Fprintf(&text, "%s: standings", name)
	if c.Table != scoring.GameTrack {
		fmt.Fprintf(&text, " (%s)", c.Table)
	}
	if c.Round != nil {
		fmt.Fprintf(&text, " after round %d", *c.Round)
	}
	names, tiebreaks := playerNames(r.file.Players), r.table.Tiebreaks()
	text.WriteString("\n" + aligned(standingsCells(r, names, tiebreaks)))
	leavers, _ := r.file.EarlyLeavers() // The file has been ranked, so it is valid.
	for _, id := range leavers {
		fmt.Fprintf(&text, "  %s left before half-way, so their games count for nobody.\n", names[id])
	}
	for _, tiebreak := range tiebreaks {
		fmt.Fprintf(&text, "  %s: %s. %s\n", tiebreak, r.system.Label(tiebreak), r.system.Description(tiebreak))
	}
	text.WriteString(groupsText(r.Groups, names))
	for _, explanation := range r.Explanations {
		text.WriteString(explanationText(explanation, r.system, names))
	}
	return text.String() + warText(r.War) + prizesText(r.Prizes, names)
}

func groupsText(groups []league.GroupTable, names map[string]string) string {
	var text strings.Builder
	for _, group := range groups {
		var cells strings.Builder
		fmt.Fprintf(&cells, "  %s\tPlayer\tPoints\tW-D-L\tByes\n", group.Name)
		for _, row := range group.Rows {
			fmt.Fprintf(&cells, "  %d\t%s\t%s\t%d-%d-%d\t%d\n", row.Rank, names[row.Player], row.Points, row.Wins, row.Draws, row.Losses, row.Byes)
		}
		text.WriteString("\n" + aligned(cells.String()))
	}
	return text.String()
}

func warText(war []league.SideTotal) string {
	if len(war) == 0 {
		return ""
	}
	var cells strings.Builder
	cells.WriteString("  Side\tPlayers\tPoints\tW-D-L against another side\n")
	for _, total := range war {
		fmt.Fprintf(&cells, "  %s\t%d\t%s\t%d-%d-%d\n", printable(total.Side), total.Players, total.Points, total.Wins, total.Draws, total.Losses)
	}
	return "\n" + aligned(cells.String())
}

func prizesText(prizes []league.Prize, names map[string]string) string {
	if len(prizes) == 0 {
		return ""
	}
	var cells strings.Builder
	for _, prize := range prizes {
		winner, joint := names[prize.Winner], "tied: "
		for _, id := range prize.Tied {
			winner, joint = winner+joint+names[id], ", "
		}
		fmt.Fprintf(&cells, "  %s\t%s\t%s\n", printable(prize.Title), winner, printable(prize.Note))
	}
	return "\n" + aligned(cells.String())
}

func standingsCells(r ranking, names map[string]string, tiebreaks []scoring.Tiebreak) string {
	var cells strings.Builder
	cells.WriteString("  Rank\tPlayer\tPoints\tW-D-L\tByes\t")
	for _, tiebreak := range tiebreaks {
		fmt.Fprintf(&cells, "%s\t", tiebreak)
	}
	columns := r.system.Columns(tiebreaks)
	for _, figure := range columns {
		fmt.Fprintf(&cells, "%s\t", figure.Key)
	}
	cells.WriteString("Against the row above\n")
	dropped := map[string]string{}
	for _, player := range r.file.Players {
		if player.Disqualified {
			dropped[player.ID] = " (disqualified)"
		} else if player.Dropped {
			dropped[player.ID] = " (dropped)"
		}
	}
	for i, row := range r.Standings {
		fmt.Fprintf(&cells, "  %d\t%s%s\t%s\t%d-%d-%d\t%d\t",
			row.Rank, names[row.Player], dropped[row.Player], row.Points, row.Wins, row.Draws, row.Losses, row.Byes)
		for _, tiebreak := range tiebreaks {
			fmt.Fprintf(&cells, "%s\t", row.Tiebreak(tiebreak))
		}
		for _, figure := range columns {
			fmt.Fprintf(&cells, "%d\t", row.Values[figure.Key])
		}
		// Fewer points speak for themselves.
		if i > 0 && row.Points >= r.Standings[i-1].Points {
			explanation, _ := r.table.Explain(row.Player)
			cells.WriteString(explanation.Above.Reason)
		}
		cells.WriteString("\n")
	}
	return cells.String()
}

// aligned turns tab-separated cells into columns.
func aligned(cells string) string {
	var columns, text strings.Builder
	writer := tabwriter.NewWriter(&columns, 0, 0, 2, ' ', 0)
	_, _ = writer.Write([]byte(cells)) // A strings.Builder does not fail.
	_ = writer.Flush()
	for line := range strings.Lines(columns.String()) {
		text.WriteString(strings.TrimRight(line, " \n") + "\n")
	}
	return text.String()
}

func explanationText(e scoring.Explanation, system scoring.System, names map[string]string) string {
	var text strings.Builder
	fmt.Fprintf(&text, "\n  %s\n    Points\n%s", names[e.Player], sharesText(e.Points, names))
	for _, working := range e.Tiebreaks {
		fmt.Fprintf(&text, "    %s: %s\n%s", system.Label(working.Tiebreak), working.Value, sharesText(working.Shares, names))
	}
	for _, step := range []*scoring.Separation{e.Above, e.Below} {
		if step != nil {
			fmt.Fprintf(&text, "    Against %s: %s\n", names[step.Player], step.Reason)
		}
	}
	return text.String()
}

func sharesText(shares []scoring.Share, names map[string]string) string {
	var text strings.Builder
	for _, share := range shares {
		when, source, remark := fmt.Sprintf("round %d", share.Round), names[share.Opponent], ""
		switch {
		case share.Note != "":
			source = printable(share.Note)
			if share.Opponent != "" {
				source += " (" + names[share.Opponent] + ")"
			}
			if share.Round == 0 {
				when = "season"
			}
		case share.Credit:
			source = "late credit"
		case share.Opponent == "":
			source = "bye"
		case share.Round == 0:
			when = "not met"
		case share.Cut:
			remark = " (left out)"
		}
		fmt.Fprintf(&text, "      %s, %s: %s%s\n", when, source, share.Value, remark)
	}
	return text.String()
}
