package server

import (
	"context"
	"fmt"
	"io"
	"net"

	"github.com/muster/muster/internal/app"
)

// greet says where the server is and, until it has an owner, how to become that.
// It does not use the log, because the set-up link is a secret.
func greet(ctx context.Context, config Config, a *app.App, listening net.Addr) error {
	token, err := a.Accounts.BeginSetup(ctx)
	if err != nil {
		return fmt.Errorf("make the set-up link: %w", err)
	}
	greeting := fmt.Sprintf("Muster is at %s (listening on %s).\n", a.Links, listening)
	if a.Links.LocalOnly() {
		greeting += "That address works only on this computer. For phones, start with --lan or --base-url.\n"
	}
	first := a.Links.String()
	if token != "" {
		first = a.Links.Setup(token)
		greeting += fmt.Sprintf("\nOpen this link to create the owner's account. It works once:\n\n    %s\n\n", first)
	}
	if _, err := io.WriteString(config.Out, greeting); err != nil {
		return err
	}
	if config.Started != nil {
		config.Started(first)
	}
	return nil
}
