package main

import (
	"fmt"
	"math"
	"strings"

	"github.com/muster/muster/rules"
	"github.com/muster/muster/rules/battle"
)

type oddsCommand struct {
	fileArguments
}

// Run exits with 2 if a log cannot be read. One that is contradicted still has odds.
func (c *oddsCommand) Run(out *console) error {
	return fileJob[battle.Odds]{maxBytes: battle.MaxBytes, answer: logOdds, text: oddsText}.run(c.fileArguments, out)
}

func logOdds(_ string, data []byte) (battle.Odds, error) {
	log, err := battle.Read(data)
	if err != nil {
		return battle.Odds{}, err
	}
	odds, err := rules.Odds(log)
	return odds, battle.Locate(data, err)
}

func oddsText(name string, odds battle.Odds) string {
	var text strings.Builder
	if len(odds.Attacks) == 0 {
		return name + ": no attacks\n"
	}
	fmt.Fprintf(&text, "%s:\n", name)
	for i := range odds.Attacks {
		writeAttackOdds(&text, &odds.Attacks[i])
	}
	for _, luck := range odds.Luck {
		if luck.Dice > 0 {
			fmt.Fprintf(&text, "  luck of %s: hit with %d of %d dice, against %.1f on average\n", luck.Side, luck.Hits, luck.Dice, luck.Expected)
		}
	}
	return text.String()
}

// barWidth is the length of the bar for a certainty.
const barWidth = 40

func writeAttackOdds(text *strings.Builder, attack *battle.AttackOdds) {
	fmt.Fprintf(text, "  events[%d]: %s attacks %s, for %.2f damage on average\n", attack.Event, attack.Unit, attack.Target, attack.Mean)
	if attack.Caveat != "" {
		fmt.Fprintf(text, "    (%s)\n", attack.Caveat)
	}
	for damage, p := range attack.Damage {
		reported := attack.Claimed != nil && min(*attack.Claimed, len(attack.Damage)-1) == damage
		if p == 0 && !reported {
			continue
		}
		bar := strings.Repeat("#", int(math.Round(p*barWidth)))
		if reported {
			bar = strings.TrimSpace(bar + " (reported)")
		}
		fmt.Fprintln(text, strings.TrimRight(fmt.Sprintf("    %3d %6s  %s", damage, percent(p), bar), " "))
	}
}

// percent never rounds a chance to an impossibility or a certainty.
func percent(p float64) string {
	switch {
	case p > 0 && p < 0.001:
		return "<0.1%"
	case p > 0.999 && p < 1:
		return ">99.9%"
	default:
		return fmt.Sprintf("%.1f%%", 100*p)
	}
}
