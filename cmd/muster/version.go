package main

import (
	"fmt"
	"runtime"

	"github.com/muster/muster/internal/version"
)

type versionCommand struct{}

func (versionCommand) Run(out *console) error {
	_, err := fmt.Fprintf(out.stdout, "muster %s %s/%s %s\n", version.Name(), runtime.GOOS, runtime.GOARCH, runtime.Version())
	return err
}
