package main

import (
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/muster/muster/internal/testkit"
)

func TestRecoverPrintsALinkForAnAccount(t *testing.T) {
	address := testkit.SQLite(t)
	var out strings.Builder
	screen := &console{stdout: &out, stderr: &out}
	require.Zero(t, run(t.Context(), []string{"token", "create", "--database", address, "--email", "pat@example.com"}, screen), &out)

	out.Reset()
	args := []string{"recover", "--database", address, "--email", "pat@example.com", "--base-url", "https://league.example.com"}
	require.Zero(t, run(t.Context(), args, screen), &out)
	assert.Regexp(t, `^New password for pat@example.com .*\nhttps://league.example.com/recover/\w+\n$`, out.String())
}

func TestRecoverNamesAMissingDatabaseAndMakesNone(t *testing.T) {
	address := testkit.SQLite(t)
	var out strings.Builder
	args := []string{"recover", "--database", address, "--email", "pat@example.com"}
	assert.Equal(t, exitFailure, run(t.Context(), args, &console{stdout: &out, stderr: &out}))
	assert.Contains(t, out.String(), "there is no file "+address)
	assert.NoFileExists(t, address)
}

func TestRecoverDoesNotEchoThePasswordOfAWrongURL(t *testing.T) {
	var out strings.Builder
	args := []string{"recover", "--database", "mysql://shop:hunter2@127.0.0.1/muster", "--email", "pat@example.com"}
	assert.Equal(t, exitFailure, run(t.Context(), args, &console{stdout: &out, stderr: &out}))
	assert.NotContains(t, out.String(), "hunter2")
}
