// Command build makes the tracker's WebAssembly module, which is committed so that go run
// and go install are the whole set-up. With -check it only fails if that is out of date.
package main

import (
	"bytes"
	"compress/gzip"
	"context"
	"errors"
	"flag"
	"fmt"
	"io"
	"log"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
)

// mostBytes is what a phone may be asked to fetch.
const mostBytes = 3_500_000

func main() {
	check := flag.Bool("check", false, "change nothing, and fail if anything would change")
	flag.Parse()
	if err := run(context.Background(), *check); err != nil {
		log.Fatal(err)
	}
}

func run(ctx context.Context, check bool) error {
	described, err := goCommand(ctx, nil, "list", "-m", "-f", "{{.GoVersion}} {{.Dir}}")
	if err != nil {
		return err
	}
	version, root, _ := strings.Cut(described, " ")
	// Whatever could change the bytes is fixed: the toolchain is the one that go.mod names, and GOFLAGS is not heeded.
	env := []string{"GOTOOLCHAIN=go" + version, "GOOS=js", "GOARCH=wasm", "GOFLAGS=-mod=readonly", "GOWORK=off", "GOWASM=", "GOEXPERIMENT=", "GOFIPS140=off", "CGO_ENABLED=0"}
	goroot, err := goCommand(ctx, env, "env", "GOROOT")
	if err != nil {
		return err
	}
	scratch, err := os.MkdirTemp("", "muster-board")
	if err != nil {
		return err
	}
	defer os.RemoveAll(scratch)
	module := filepath.Join(scratch, "board.wasm")
	if _, err := goCommand(ctx, env, "build", "-C", root, "-trimpath", "-buildvcs=false", "-ldflags=-s -w -buildid=", "-o", module, "./internal/web/board/wasm"); err != nil {
		return err
	}
	static := filepath.Join(root, "internal", "web", "assets", "static")
	return errors.Join(
		place(module, filepath.Join(static, "board.wasm.gz"), check),
		place(filepath.Join(goroot, "lib", "wasm", "wasm_exec.js"), filepath.Join(static, "vendor", "wasm_exec.js"), check),
		place(filepath.Join(goroot, "LICENSE"), filepath.Join(static, "vendor", "go-LICENSE.md"), check))
}

func goCommand(ctx context.Context, env []string, args ...string) (string, error) {
	cmd := exec.CommandContext(ctx, "go", args...) //nolint:gosec // the arguments are this program's own
	cmd.Env, cmd.Stderr = append(os.Environ(), env...), os.Stderr
	out, err := cmd.Output()
	if err != nil {
		return "", fmt.Errorf("go %s: %w", args[0], err)
	}
	return strings.TrimSpace(string(out)), nil
}

// place copies a file, compressed if its new name says so, unless the copy is already there.
func place(from, to string, check bool) error {
	content, err := os.ReadFile(from)
	if err != nil {
		return err
	}
	zipped := filepath.Ext(to) == ".gz"
	if present, err := read(to, zipped); err == nil && bytes.Equal(present, content) {
		return nil
	}
	if check {
		return fmt.Errorf("%s is out of date", to)
	}
	if zipped {
		var buffer bytes.Buffer
		zipper, _ := gzip.NewWriterLevel(&buffer, gzip.BestCompression) // the level is valid, and writes to memory cannot fail
		_, _ = zipper.Write(content)
		_ = zipper.Close()
		content = buffer.Bytes()
	}
	if len(content) > mostBytes {
		return fmt.Errorf("%s would have %d bytes, and may have %d", to, len(content), mostBytes)
	}
	return os.WriteFile(to, content, 0o644) //nolint:gosec // a source file, which anyone may read
}

func read(name string, zipped bool) ([]byte, error) {
	content, err := os.ReadFile(name)
	if err != nil || !zipped {
		return content, err
	}
	reader, err := gzip.NewReader(bytes.NewReader(content))
	if err != nil {
		return nil, err
	}
	return io.ReadAll(reader)
}
