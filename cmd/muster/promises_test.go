package main

import (
	"fmt"
	"os"
	"path/filepath"
	"reflect"
	"slices"
	"strings"
	"testing"

	"github.com/alecthomas/kong"
	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/muster/muster/internal/testkit/promised"
)

func TestCommandsKeepTheirPromises(t *testing.T) {
	const record = "testdata/commands.txt"
	change, _ := promised.List(t, record, describeCommands(kong.Must(&commands{})))
	change.Hold(t)
	assert.FileExists(t, record)
}

// describeCommands returns a line for each thing that a script can rely on.
func describeCommands(parser *kong.Kong) (lines []string) {
	for _, command := range parser.Model.Leaves(false) {
		var required []string
		describe := func(name string, value *kong.Value) {
			if value.Required {
				required = append(required, name)
			}
			for _, fact := range describeValue(value) {
				lines = append(lines, command.Path()+" "+name+" "+fact)
			}
		}
		for _, flag := range slices.Concat(command.AllFlags(false)...) {
			if flag != parser.Model.HelpFlag {
				describe("--"+flag.Name, flag.Value)
			}
		}
		for i, argument := range command.Positional {
			describe(fmt.Sprint("#", i+1), argument)
		}
		// These share a line, because one more of them breaks every script.
		slices.Sort(required)
		lines = append(lines, fmt.Sprint(command.Path(), " requires ", required))
	}
	return lines
}

func describeValue(value *kong.Value) []string {
	t := value.Target.Type()
	if t.Kind() == reflect.Pointer {
		t = t.Elem()
	}
	kind := t.String()
	if t.Kind() == reflect.String {
		kind = "string"
	}
	facts := []string{"takes " + kind, fmt.Sprintf("defaults to %q", value.Default)}
	for _, variable := range value.Tag.Envs {
		facts = append(facts, "reads "+variable)
	}
	if value.Tag.Short != 0 {
		facts = append(facts, "is also -"+string(value.Tag.Short))
	}
	if value.Enum == "" {
		return append(facts, "is not limited to a list")
	}
	for _, word := range value.EnumSlice() {
		facts = append(facts, "accepts "+word)
	}
	return facts
}

func TestEachKindOfBreakInACommandIsCaught(t *testing.T) {
	const format = `enum:"text,json" default:"text" env:"FORMAT" short:"f"`
	field := func(name string, zero any, tag string) reflect.StructField {
		return reflect.StructField{Name: name, Type: reflect.TypeOf(zero), Tag: reflect.StructTag(tag)}
	}
	// A changed field takes the place of its namesake.
	describe := func(command string, changed reflect.StructField) []string {
		fields := []reflect.StructField{field("Format", "", format), field("Title", "", ""), field("File", "", `arg:"" optional:""`)}
		fields = append(slices.DeleteFunc(fields, func(f reflect.StructField) bool { return f.Name == changed.Name }), changed)
		grammar := reflect.StructOf([]reflect.StructField{{Name: command, Type: reflect.StructOf(fields), Tag: `cmd:""`}})
		return describeCommands(kong.Must(reflect.New(grammar).Interface()))
	}
	same := field("Title", "", "")
	reformatted := func(from, to string) []string {
		return describe("Show", field("Format", "", strings.Replace(format, from, to, 1)))
	}
	record := filepath.Join(t.TempDir(), "commands.txt")
	require.NoError(t, os.WriteFile(record, []byte(strings.Join(describe("Show", same), "\n")), 0o644))

	for broken, now := range map[string][]string{
		"show #1 takes string":                  describe("Print", same),
		"show --title takes string":             describe("Show", field("Title", "", `name:"heading"`)),
		"show --format takes string":            describe("Show", field("Format", false, "")),
		"show --format accepts json":            reformatted(",json", ""),
		`show --format defaults to "text"`:      reformatted(`default:"text"`, `default:"json"`),
		"show --format reads FORMAT":            reformatted("FORMAT", "FORM"),
		"show --format is also -f":              reformatted(`short:"f"`, ""),
		"show --title is not limited to a list": describe("Show", field("Title", "", `enum:",a" default:""`)),
		"show requires []":                      describe("Show", field("Owner", "", `required:""`)),
	} {
		change, _ := promised.List(t, record, now)
		assert.Contains(t, change.Broken, broken)
	}
	for _, now := range [][]string{
		describe("Show", field("Owner", "", "")),
		describe("Show", field("Title", "", `help:"Reworded."`)),
		describe("Show", field("Other", "", `arg:"" optional:""`)),
		reformatted(",json", ",json,csv"),
	} {
		change, _ := promised.List(t, record, now)
		assert.Empty(t, change.Broken)
	}
}
