package main

import (
	"context"
	"io"
	"log/slog"
	"time"

	"github.com/muster/muster/internal/server"
)

type databaseFlag struct {
	Database string `env:"MUSTER_DATABASE" default:"muster.db" placeholder:"PATH_OR_URL" help:"A SQLite file (${default}), or a postgres:// URL."`
}

type addressFlags struct {
	Listen  string `env:"MUSTER_LISTEN" default:"127.0.0.1:8080" placeholder:"ADDR" help:"The host and port to listen on (${default}). Port 0 takes any that is free."`
	LAN     bool   `env:"MUSTER_LAN" name:"lan" help:"Listen on the local network too, so that phones can reach the server."`
	BaseURL string `env:"MUSTER_BASE_URL" placeholder:"URL" help:"The public address that links and QR codes name."`
}

type logFlags struct {
	LogLevel  slog.Level `env:"MUSTER_LOG_LEVEL" default:"info" placeholder:"LEVEL" help:"debug, info (the default), warn or error."`
	LogFormat string     `env:"MUSTER_LOG_FORMAT" default:"text" enum:"text,json" placeholder:"FORMAT" help:"text (the default) or json."`
}

func (f logFlags) logger(to io.Writer) *slog.Logger {
	options := &slog.HandlerOptions{Level: f.LogLevel}
	if f.LogFormat == "json" {
		return slog.New(slog.NewJSONHandler(to, options))
	}
	return slog.New(slog.NewTextHandler(to, options))
}

type serveCommand struct {
	addressFlags
	databaseFlag
	Tick time.Duration `env:"MUSTER_TICK" default:"1s" placeholder:"DURATION" help:"How often due work is looked for (${default})."`
	logFlags
}

func (c *serveCommand) Run(ctx context.Context, out *console) error {
	return server.Run(ctx, server.Config{
		Listen:   c.Listen,
		LAN:      c.LAN,
		BaseURL:  c.BaseURL,
		Database: c.Database,
		Tick:     c.Tick,
		Out:      out.stdout,
		Log:      c.logger(out.stderr),
	})
}
