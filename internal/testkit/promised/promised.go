// Package promised holds code to a committed record of what other programs may
// rely on. A test that imports it takes the flags -update and -force.
package promised

import (
	"flag"
	"fmt"
	"os"
	"slices"
	"strings"
	"testing"

	"github.com/stretchr/testify/require"
)

var (
	update = flag.Bool("update", false, "record new promises, unless an old one is broken")
	force  = flag.Bool("force", false, "with -update, record broken promises too")
)

// Change is how the code differs from a record.
type Change struct {
	// Path is the record's file.
	Path string
	// Now is what the record would say of the present code. Empty means no file.
	Now []byte
	// Broken has a line for each promise that the code no longer keeps.
	Broken []string
}

// Hold fails the test if a promise is broken, and under -update rewrites the record if none is.
func (c Change) Hold(tb testing.TB) {
	tb.Helper()
	if err := c.settle(*update, *force); err != nil {
		tb.Error(err)
	}
}

func (c Change) settle(update, force bool) error {
	switch {
	case len(c.Broken) > 0 && (!update || !force):
		return fmt.Errorf("BROKEN PROMISE in %s:\n%s\nRestore these. Only if none was ever released, record the break with -update -force",
			c.Path, strings.Join(c.Broken, "\n"))
	case !update:
		return nil
	case len(c.Now) == 0:
		return os.Remove(c.Path)
	}
	return os.WriteFile(c.Path, c.Now, 0o644)
}

// Updating reports whether the test was run with -update.
func Updating() bool { return *update }

// List compares a record that has a promise on each line with the lines that
// are true now. It also returns those that the record lacks.
func List(tb testing.TB, path string, now []string) (change Change, added []string) {
	tb.Helper()
	text, err := os.ReadFile(path)
	if !os.IsNotExist(err) {
		require.NoError(tb, err)
	}
	recorded := strings.FieldsFunc(string(text), func(r rune) bool { return r == '\n' || r == '\r' })
	change = Change{Path: path, Broken: without(recorded, now)}
	for _, line := range slices.Sorted(slices.Values(now)) {
		change.Now = fmt.Appendln(change.Now, line)
	}
	return change, without(now, recorded)
}

func without(lines, others []string) []string {
	return slices.DeleteFunc(slices.Clone(lines), func(line string) bool { return slices.Contains(others, line) })
}
