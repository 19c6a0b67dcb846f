package main

import (
	"fmt"
	"strings"

	"github.com/muster/muster/rules"
	"github.com/muster/muster/rules/battle"
)

type verifyCommand struct {
	fileArguments
}

// Run exits with 1 if a log is contradicted, and with 2 if one cannot be read.
func (c *verifyCommand) Run(out *console) error {
	return fileJob[verified]{
		maxBytes: battle.MaxBytes,
		answer:   verifyLog,
		text:     verificationText,
		fails:    func(v verified) bool { return v.Verdict == battle.Contradicted },
	}.run(c.fileArguments, out)
}

// verified is a verification, which is all that --json prints, and the line of
// each event of a log in the notation.
type verified struct {
	battle.Verification
	lines []int
}

func verifyLog(_ string, data []byte) (verified, error) {
	log, err := battle.Read(data)
	if err != nil {
		return verified{}, err
	}
	verification, err := rules.Verify(log)
	return verified{verification, battle.EventLines(data)}, battle.Locate(data, err)
}

// at names an event by its line, where it has one.
func (v verified) at(event *int) string {
	if event != nil && *event < len(v.lines) {
		return fmt.Sprintf(" at line %d", v.lines[*event])
	}
	return atEvent(event)
}

func verificationText(name string, v verified) string {
	var text strings.Builder
	fmt.Fprintf(&text, "%s: %s\n", name, v.Verdict)
	for _, f := range v.Findings {
		fmt.Fprintf(&text, "  %s%s (%s): %s\n", f.Severity, v.at(f.Event), f.Rule, f.Message)
	}
	for _, u := range v.Unchecked {
		fmt.Fprintf(&text, "  unchecked%s (%s): %s\n", v.at(u.Event), u.Rule, u.Message)
	}
	return text.String()
}

func atEvent(event *int) string {
	if event == nil {
		return ""
	}
	return fmt.Sprintf(" at events[%d]", *event)
}
