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
	return fileJob[battle.Verification]{
		maxBytes: battle.MaxBytes,
		answer:   verifyLog,
		text:     verificationText,
		fails:    func(v battle.Verification) bool { return v.Verdict == battle.Contradicted },
	}.run(c.fileArguments, out)
}

func verifyLog(_ string, data []byte) (battle.Verification, error) {
	log, err := battle.Read(data)
	if err != nil {
		return battle.Verification{}, err
	}
	verification, err := rules.Verify(log)
	return verification, battle.Locate(data, err)
}

func verificationText(name string, v battle.Verification) string {
	var text strings.Builder
	fmt.Fprintf(&text, "%s: %s\n", name, v.Verdict)
	for _, f := range v.Findings {
		fmt.Fprintf(&text, "  %s%s (%s): %s\n", f.Severity, atEvent(f.Event), f.Rule, f.Message)
	}
	for _, u := range v.Unchecked {
		fmt.Fprintf(&text, "  unchecked%s (%s): %s\n", atEvent(u.Event), u.Rule, u.Message)
	}
	return text.String()
}

func atEvent(event *int) string {
	if event == nil {
		return ""
	}
	return fmt.Sprintf(" at events[%d]", *event)
}
