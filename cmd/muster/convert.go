package main

import (
	"encoding/json"
	"fmt"

	"github.com/muster/muster/rules/battle"
)

type convertCommand struct {
	To   string `help:"The format to write: json, text, or other for the one that the file is not in." enum:"other,json,text" default:"other"`
	File string `arg:"" help:"The log to read; - is standard input."`
}

// Run prints the log, or exits with 2 if it cannot be read.
func (c *convertCommand) Run(out *console) error {
	return fileJob[string]{
		maxBytes: battle.MaxBytes,
		answer:   c.convert,
		text:     func(_, converted string) string { return converted },
	}.run(fileArguments{Files: []string{c.File}}, out)
}

func (c *convertCommand) convert(_ string, data []byte) (string, error) {
	log, err := battle.Read(data)
	if err != nil {
		return "", err
	}
	if c.To == "text" || c.To == "other" && battle.IsJSON(data) {
		return string(battle.FormatText(log)), nil
	}
	text, err := json.MarshalIndent(log, "", "  ")
	if err != nil {
		return "", fmt.Errorf("cannot write the log as JSON: %w", err)
	}
	return string(text) + "\n", nil
}
