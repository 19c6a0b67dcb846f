package main

import (
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"os"
)

// exitUnreadable is the status of a file command that could not read a file.
const exitUnreadable = 2

// fileArguments is the "[--json] FILE..." of every command that works on files.
type fileArguments struct {
	JSON  bool     `help:"Print one line of JSON for each file."`
	Files []string `arg:"" name:"file" help:"The files to read; - is standard input."`
}

// fileJob is what one command does with each file. T is its answer, and is
// what --json prints.
type fileJob[T any] struct {
	maxBytes int64
	// answer is given the file's path as it was typed, and its content.
	answer func(path string, data []byte) (T, error)
	// text words an answer for people; name is what to call the file.
	text func(name string, answer T) string
	// fails, if set, marks an answer that makes the command exit with status 1.
	fails func(answer T) bool
}

// run answers every file in order. One that cannot be read does not stop the rest.
func (job fileJob[T]) run(args fileArguments, out *console) error {
	status := 0
	for _, path := range args.Files {
		fileStatus, err := job.runFile(path, args.JSON, out)
		if err != nil {
			return fmt.Errorf("cannot write the answer: %w", err)
		}
		status = max(status, fileStatus)
	}
	if status != 0 {
		return exitError(status)
	}
	return nil
}

func (job fileJob[T]) runFile(path string, asJSON bool, out *console) (status int, err error) {
	name := path
	if path == "-" {
		name = "standard input"
	}
	var answer T
	data, cause := readLimited(path, out.stdin, job.maxBytes)
	if cause == nil {
		answer, cause = job.answer(path, data)
	}

	switch {
	case cause != nil && asJSON:
		return exitUnreadable, printJSON(out.stdout, map[string]string{"error": name + ": " + cause.Error()})
	case cause != nil:
		_, err = fmt.Fprintf(out.stderr, "%s: %v\n", name, cause)
		return exitUnreadable, err
	case asJSON:
		err = printJSON(out.stdout, answer)
	default:
		_, err = io.WriteString(out.stdout, job.text(name, answer))
	}
	if job.fails != nil && job.fails(answer) {
		status = exitFailure
	}
	return status, err
}

func printJSON[T any](w io.Writer, value T) error { return json.NewEncoder(w).Encode(value) }

func readLimited(path string, stdin io.Reader, maxBytes int64) ([]byte, error) {
	source := stdin
	if path != "-" {
		file, err := os.Open(path)
		if err != nil {
			return nil, withoutPath(err)
		}
		defer func() { _ = file.Close() }()
		source = file
	}
	data, err := io.ReadAll(io.LimitReader(source, maxBytes+1))
	if err != nil {
		return nil, withoutPath(err)
	}
	if int64(len(data)) > maxBytes {
		return nil, fmt.Errorf("larger than the limit of %d MB", maxBytes>>20)
	}
	return data, nil
}

// withoutPath keeps only the cause, since the file is named once already.
func withoutPath(err error) error {
	if pathErr, ok := errors.AsType[*fs.PathError](err); ok {
		return pathErr.Err
	}
	return err
}
